"""gunicorn's settings, for `referee serve` and `gunicorn -c python:referee.web.settings` alike."""

# Idle connections block sync workers, and half-sent bodies block threads; gevent holds.
worker_class = "referee.web.worker.Worker"
worker_connections = 1000
# Seconds for a request's headers to arrive, also on a connection that was kept alive.
keepalive = 5
graceful_timeout = 20
# Else any caller on this machine, or behind its proxy, could move the routes with SCRIPT_NAME.
forwarder_headers = ""
control_socket_disable = True
