web: gunicorn -c python:referee.web.settings --bind 0.0.0.0:$PORT --workers ${WEB_CONCURRENCY:-2} 'referee.web:create_app()'
