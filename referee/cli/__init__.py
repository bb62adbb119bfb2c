"""The `referee` command. Nothing heavy is imported before Ctrl-C is taken care of."""

import os
import signal

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    # Raised in the middle of an import, a KeyboardInterrupt can be lost or become another error.
    raises = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if raises:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    from referee.cli.running import run

    try:
        if raises:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
