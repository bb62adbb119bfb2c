"""gunicorn's settings, for `referee serve` and `gunicorn -c python:referee.web.settings` alike."""

from typing import Any

# A slow caller would block a sync worker, or one thread of a threaded worker. gevent can wait for
# many of them at once.
worker_class = "referee.web.worker.Worker"
worker_connections = 1000
# Seconds for a request's headers to arrive, also on a connection that was kept alive.
keepalive = 5
graceful_timeout = 20
# Otherwise any caller on this machine, or behind its proxy, could move the routes by SCRIPT_NAME.
forwarder_headers = ""
control_socket_disable = True


def post_request(worker: Any, request: Any, environ: dict[str, Any], response: Any) -> None:
    """Finish a request; gunicorn calls this after each one."""
    # This module is also loaded on Windows, which has no gevent.
    import gevent

    if response is not None and response.should_close():
        with gevent.Timeout(keepalive, exception=False):
            _discard(environ["wsgi.input"])
    _yield_to_other_callers()


def _yield_to_other_callers() -> None:
    """Let every other connection that is ready have its turn.

    gevent switches only when it must wait. So without this, a caller who always has more to send
    would have the worker to itself.
    """
    import gevent

    # Not zero: gevent may come back from that without having looked at the other connections.
    gevent.sleep(1e-6)


def _discard(body: Any) -> None:
    """Read the rest of a refused body before its connection closes.

    Many clients send everything before they read, and closing on them would lose them the answer.
    gunicorn does this itself only for a connection that stays open.
    """
    from gunicorn.http.errors import ParseException

    try:
        while body.read(64 * 1024):
            _yield_to_other_callers()
    except (OSError, ParseException):
        return  # The caller has gone, or its chunks are garbled.
