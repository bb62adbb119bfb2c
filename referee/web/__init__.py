"""The HTTP service. Its WSGI entry point is `referee.web:create_app()`."""

from referee.web.app import create_app

__all__ = ["create_app"]
