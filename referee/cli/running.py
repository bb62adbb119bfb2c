"""Runs a command, and turns whatever stops it into a message and an exit code."""

import sys
import traceback
from argparse import Namespace
from collections.abc import Sequence

from referee.cli import flags, terminal
from referee.cli.arguments import parse
from referee.cli.terminal import Exit, UsageError
from referee.engine.faults import Refusal
from referee.text.languages import translated
from referee.wire.exchange import problem_reply
from referee.wire.problems import status_of


def run(argv: Sequence[str] | None) -> Exit:
    if sys.stdout is None:
        terminal.complain("Standard output is closed.")
        return Exit.OUTPUT_CLOSED
    try:
        try:
            return _run_command(parse(argv))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # The reader closed the pipe early, as `head` does.
        terminal.discard_output(sys.stdout)
        return Exit.OUTPUT_CLOSED
    except OSError as error:
        terminal.discard_output(sys.stdout)
        terminal.complain(f"Cannot write the answer: {error.strerror or error}.")
        return Exit.CANNOT_WRITE
    except Exception:  # Python would exit with 1, which here means that the game has an error.
        for line in traceback.format_exc().splitlines():
            terminal.complain(line)
        return Exit.OUR_FAULT


def _run_command(arguments: Namespace) -> Exit:
    """Run the command, and report bad input."""
    try:
        outcome: Exit = arguments.run(arguments)
    except Refusal as refusal:
        if arguments.json:
            problem = problem_reply(status_of(refusal), refusal.faults, arguments.lang)
            terminal.print_bytes(problem.body + b"\n")
        for message in flags.messages(refusal, arguments):
            terminal.complain(message)
        return Exit.BAD_INPUT
    except UsageError as error:
        terminal.complain(translated(error.message, arguments.lang))
        return error.exit
    return outcome
