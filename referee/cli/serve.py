"""The command `serve`, which runs the API and the table page."""

import sys
from argparse import Namespace
from contextlib import suppress

from referee.cli.terminal import Exit, UsageError

# A browser cannot open the address that means "every interface".
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(arguments: Namespace) -> Exit:
    # Imported here, so that the other commands start without Flask.
    import segno

    from referee.web import server

    if arguments.workers < 1 or not 0 <= arguments.port <= 65535:
        raise UsageError("--workers is at least 1, and --port runs from 0 to 65535.")
    try:
        listener = server.listen(arguments.host, arguments.port)
    except (OSError, TypeError) as error:
        place = f"{arguments.host}, port {arguments.port}"
        raise UsageError(
            f"Cannot listen on {place}: {error}. Try another --port or --host."
        ) from None
    host, port = listener.getsockname()[:2]
    here = server.url(_LOOPBACK_FOR.get(host, host), port)
    print(f"The referee is at {here} (API docs: {here}/docs). Ctrl+C stops it.")
    if phones := [server.url(address, port) for address in server.addresses_for_phones(host)]:
        print(f"Phones on the same network: {' or '.join(phones)}")
        # A terminal that cannot print block characters gets no QR code.
        with suppress(UnicodeEncodeError):
            segno.make_qr(phones[0]).terminal(compact=True, border=2)
    sys.stdout.flush()
    server.serve(listener, arguments.workers)
    return Exit.FINE
