"""The `referee` command."""

import os
import sys
from collections.abc import Sequence

from referee.cli import terminal
from referee.cli.arguments import parse
from referee.cli.terminal import Exit, UsageError
from referee.engine.faults import Refusal
from referee.wire.problems import problem, status_of


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(argv)
    try:
        outcome: Exit = arguments.run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        if arguments.json:
            terminal.print_json(problem(status_of(refusal), refusal.faults))
        for fault in refusal.faults:
            terminal.complain(str(fault))
        return Exit.BAD_INPUT
    except UsageError as error:
        terminal.complain(str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:  # Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.INTERRUPTED
    return outcome
