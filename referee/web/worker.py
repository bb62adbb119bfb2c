"""gunicorn's gevent worker, with the request log and one error in our format."""

from typing import Any

from gunicorn.workers.ggevent import GeventWorker

from referee.web.log import with_request_log
from referee.web.threads import switch_threads_often


class Worker(GeventWorker):
    def load_wsgi(self) -> None:
        super().load_wsgi()
        app: Any = self.wsgi
        self.wsgi: Any = with_request_log(app)
        switch_threads_often()
