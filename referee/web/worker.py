"""gunicorn's gevent worker, changed to be fair to its callers and safe behind a proxy."""

import sys
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from referee.web.log import with_request_log


class _Gathering:
    """A socket that keeps what is written to it, and is the real one in everything else."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self.pieces: list[bytes] = []
        self.sendall = self.pieces.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


class Worker(GeventWorker):
    def load_wsgi(self) -> None:
        super().load_wsgi()
        app: Any = self.wsgi
        self.wsgi: Any = with_request_log(app)
        # While a long request runs, a short one waits this long for the GIL at each read and write.
        sys.setswitchinterval(0.001)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        gathering: Any = _Gathering(sock)
        try:
            return super().handle_request(listener_name, req, gathering, addr)
        finally:
            # A proxy cannot retry once it has the headers, so they never leave without the body.
            sock.sendall(b"".join(gathering.pieces))
            gevent.sleep(0)  # Else a caller who always has the next request ready starves the rest.
