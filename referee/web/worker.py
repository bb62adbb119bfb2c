"""gunicorn's gevent worker, with our log and with a problem document for an overlong address."""

import logging
import sys
from contextlib import suppress
from typing import Any

from gunicorn.http.errors import LimitRequestLine
from gunicorn.workers.ggevent import GeventWorker

from referee.web.log import with_request_log
from referee.web.log_writer import LogWriter
from referee.web.threads import switch_threads_often
from referee.wire.exchange import error_reply


class Worker(GeventWorker):
    def load_wsgi(self) -> None:
        """Load the application, and set this process up for serving it."""
        super().load_wsgi()
        app: Any = self.wsgi
        self.wsgi: Any = with_request_log(app)
        errors: Any = LogWriter(sys.stderr)
        logging.basicConfig(stream=errors, format="%(message)s")
        for handler in self.log.error_log.handlers:
            if isinstance(handler, logging.StreamHandler) and handler.stream is sys.stderr:
                handler.setStream(errors)
        switch_threads_often()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer an overlong address with a problem document, where gunicorn would send HTML."""
        if not isinstance(exc, LimitRequestLine):
            super().handle_error(req, client, addr, exc)
            return
        message = f"A request line has at most {self.cfg.limit_request_line:,} bytes."
        reply = error_reply(422, message)
        headers = [*reply.headers, ("Content-Length", len(reply.body)), ("Connection", "close")]
        head = "HTTP/1.1 422 Unprocessable Entity\r\n"
        head += "".join(f"{name}: {value}\r\n" for name, value in headers)
        with suppress(ConnectionError):  # The caller has gone already.
            client.sendall(f"{head}\r\n".encode() + reply.body)
