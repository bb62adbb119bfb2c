"""A static host on loopback, which can publish anew, lose files and go away."""

import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread

from tests.support.servers import ROOT

PYODIDE = ROOT / ".venv/node_modules/pyodide"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Host:
    """Serves `files` under `path`. It lets nothing be cached, so only the site itself can."""

    def __init__(self, files, path="/games/six%20nimmt/", types=TYPES):
        self.files, self.path, self.types = dict(files), path, types
        self.asked = []
        self.is_reachable = True
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, self.path.partition("?")[0]
        if not host.is_reachable:
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        host.asked.append(path)
        name = path.removeprefix(host.path) or "index.html"
        if path.startswith(host.path) and name in host.files:
            kind = host.types.get(PurePosixPath(name).suffix, "application/octet-stream")
            self._send(200, {"Content-Type": kind}, host.files[name])
        elif path == "/":
            self._send(302, {"Location": host.path})
        else:
            self._send(404, {})

    def _send(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in {**headers, "Cache-Control": "no-store"}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", len(body))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
