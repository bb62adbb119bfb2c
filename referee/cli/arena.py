"""`referee arena`: let bots play each other, and print how each did."""

import runpy
import sys
import traceback
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import NoReturn, cast

from referee.api import bot_arena
from referee.api.bot_arena import ArenaEntry
from referee.api.match import Bot, BotFunction, Seat
from referee.cli import terminal
from referee.cli.columns import Columns
from referee.cli.play import rules_from_flags
from referee.cli.requests import print_answer
from referee.cli.terminal import Exit, Shown, UsageError
from referee.engine.faults import Refusal
from referee.engine.state import MAX_NAME_LENGTH
from referee.match.bots import BOTS
from referee.match.move import Move
from referee.text.phrases import either, say
from referee.wire.handlers import seed_of
from referee.wire.language import speaking

# Leaves room for the number that tells equal names apart.
_MAX_LABEL_LENGTH = MAX_NAME_LENGTH - len(" (10)")


def arena(arguments: Namespace) -> Exit:
    import click  # No other command needs it, and importing it would slow them all.

    arguments.typed = True
    if not 2 <= len(arguments.bot_names) <= 10:
        raise UsageError("Name 2 to 10 bots, as in: referee arena careful random mybot.py:play")
    rules, seed = rules_from_flags(arguments), seed_of(vars(arguments))
    games = bot_arena.games_played(arguments.games, len(arguments.bot_names))
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr), speaking(arguments.lang):
        loaded = [_bot(name, seed) for name in arguments.bot_names]
        bots = dict(zip(_labels(arguments.bot_names), loaded, strict=True))
        with click.progressbar(length=games, file=sys.stderr, hidden=not at_terminal) as bar:
            try:
                entries = bot_arena.arena(
                    bots, rules, games=arguments.games, seed=seed, progress=bar.update
                )
            except Refusal as refusal:
                fault = refusal.faults[0]
                if fault.code != "illegal_choice":  # The rules are at fault, and not a bot.
                    raise
                raise UsageError(f"{fault.message} {_how_to_repeat(seed)}") from None
    print_answer(arguments, {"seed": seed, "bots": entries}, lambda _: _table(entries, seed))
    return Exit.FINE


def _labels(names: Sequence[str]) -> Iterator[str]:
    """Yield a name of its own for each seat, without the folder that a bot's file is in."""
    times = Counter[str]()
    for name in names:
        label = Path(name).name[-_MAX_LABEL_LENGTH:]
        times[label] += 1
        yield label if times[label] == 1 else f"{label} ({times[label]})"


def _bot(name: str, seed: int) -> Bot:
    """Return a built-in bot's name as it is, or load the function named as FILE:FUNCTION."""
    if name in BOTS:
        return cast(Bot, name)
    file, _, function_name = name.rpartition(":")
    if not file or not function_name.isidentifier():
        choices = either([*BOTS, "FILE:FUNCTION"])
        raise UsageError(f"There is no bot {name!r}. Name {choices}, as in mybot.py:play.")
    defined = _run_file(file)
    function = defined.get(function_name)
    if not callable(function):
        raise UsageError(f"{file} has no function named {function_name}.")
    return _with_errors_reported(name, function, seed)


def _run_file(file: str) -> dict[str, object]:
    """Run a Python file, and return the names that it defines."""
    terminal.read(file)  # Only for its clear error if the file cannot be read.
    # As with `python FILE`, it may import the files beside it.
    sys.path.insert(0, str(Path(file).resolve().parent))
    try:
        return runpy.run_path(file)
    except (Exception, SystemExit) as error:
        _report(error, f"{file} could not be loaded.")


def _with_errors_reported(name: str, function: BotFunction, seed: int) -> BotFunction:
    def bot(seat: Seat) -> Move:
        try:
            return function(seat)
        except (Exception, SystemExit) as error:
            _report(error, f"The bot {name} failed. {_how_to_repeat(seed)}")

    return bot


def _how_to_repeat(seed: int) -> str:
    return f"Repeat these games with --seed {seed}."


def _report(error: BaseException, conclusion: str) -> NoReturn:
    """Show an error in the user's own code, leaving out the referee's part of the traceback."""
    details = traceback.TracebackException.from_exception(error)
    ours = (__file__, "<frozen runpy>", runpy.__file__)
    details.stack[:] = [frame for frame in details.stack if frame.filename not in ours]
    for line in "".join(details.format()).splitlines():
        terminal.complain(line)
    raise UsageError(conclusion) from None


def _table(entries: Sequence[ArenaEntry], seed: int) -> Iterator[Shown]:
    heading = ("", say("Wins"), say("Points per round"), say("95% margin"))
    rows = [
        (
            entry.name,
            entry.wins,
            f"{entry.mean_points:.2f}",
            "?" if entry.margin is None else f"± {entry.margin:.2f}",
        )
        for entry in entries
    ]
    yield Columns([heading, *rows], right=(1, 2, 3))
    yield say(
        "{games} games, with every bot dealt the same cards. Repeat them with --seed {seed}.",
        games=entries[0].games,
        seed=seed,
    )
