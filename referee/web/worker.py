"""gunicorn's gevent worker, changed to send each answer in one piece."""

from typing import Any

from gunicorn.workers.ggevent import GeventWorker


class _Gathering:
    """A socket that keeps what is written to it, and is the real one in everything else."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self.pieces: list[bytes] = []
        self.sendall = self.pieces.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)


class Worker(GeventWorker):
    """A proxy cannot retry a request once it has the headers, so they never leave alone."""

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        gathering: Any = _Gathering(sock)
        try:
            return super().handle_request(listener_name, req, gathering, addr)
        finally:
            sock.sendall(b"".join(gathering.pieces))
