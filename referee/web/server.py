"""Running the service: gunicorn, or waitress where gunicorn cannot run."""

import socket
import sys
from collections.abc import Iterator
from ipaddress import ip_address
from typing import Any

import ifaddr

from referee.web import settings
from referee.web.app import create_app


def listen(host: str, port: int) -> socket.socket:
    """Open the server's socket. Doing this first makes a port that is in use one plain error."""
    return socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def addresses_for_phones(host: str) -> list[str]:
    """List the addresses at which other devices can reach `host`, home networks first."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [host]
    reachable = [a for a in map(ip_address, _interface_addresses()) if a.version == bound.version]
    usable = [str(a) for a in reachable if not a.is_loopback and not a.is_link_local]
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")))


def _interface_addresses() -> Iterator[str]:
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            yield address.ip if isinstance(address.ip, str) else address.ip[0]


def serve(listener: socket.socket, workers: int) -> None:
    if sys.platform == "win32":
        from referee.web import windows

        windows.serve(listener)
    else:
        _serve_with_gunicorn(listener, workers)


def _serve_with_gunicorn(listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    chosen = {**vars(settings), "bind": f"fd://{listener.detach()}", "workers": workers}

    class Application(BaseApplication):
        def load_config(self) -> None:
            for name in chosen.keys() & self.cfg.settings.keys():
                self.cfg.set(name, chosen[name])

        def load(self) -> Any:
            return create_app()

    Application().run()
