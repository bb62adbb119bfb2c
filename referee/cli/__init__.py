"""The `referee` command."""

import os
import signal

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    # A KeyboardInterrupt in the middle of an import can be lost, or become another error. So until
    # the referee is imported, Ctrl-C exits at once.
    ctrl_c_raises = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if ctrl_c_raises:
        signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    from referee.cli.running import run

    try:
        if ctrl_c_raises:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
