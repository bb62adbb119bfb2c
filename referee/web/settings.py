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
    """Read the rest of a refused body before the connection closes.

    Many clients send their whole body before they read, and would miss the answer if the connection
    closed first. gunicorn does this itself only for a connection that stays open.
    """
    if response is None or not response.should_close():
        return
    # This module is also loaded on Windows, which has neither of these.
    import gevent
    from gunicorn.http.errors import ParseException

    with gevent.Timeout(keepalive, exception=False):
        try:
            while environ["wsgi.input"].read(64 * 1024):
                gevent.sleep(0)  # Yield, or a fast sender would keep other callers out.
        except (OSError, ParseException):
            return  # The caller has gone, or its chunks are garbled.
