"""Declares every command with its flags, and parses the command line."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from importlib.metadata import version
from itertools import pairwise
from typing import Any, get_args

from referee.cli import arena, checks, commands, play, serve
from referee.cli.terminal import Exit
from referee.cli.variant_flags import USES
from referee.engine.faults import Refusal
from referee.junior.modes import MODES
from referee.match.bots import BOTS
from referee.scoring.sheet import Notation
from referee.text.languages import ENGLISH, LANGUAGES
from referee.wire.language import AUTO, asked_for

_EXITS_HELP = (
    "Exits with 0 if all is fine, 1 for findings, 2 for bad input, 3 if something is still open."
)
_EXAMPLE_ROWS = '--rows "12 14 15/37/43 44/58 61"'
_LANGUAGE_HELP = f"{', '.join(LANGUAGES)}, or {AUTO} for the locale's; default {ENGLISH}"
_FILE_HELP = "a JSON file; standard input if left out"


class _Parser(ArgumentParser):
    def _print_message(self, message: str, file: Any = None) -> None:
        """Print the help, and raise if that fails. argparse would hide it, and exit with 0."""
        if file is sys.stdout:
            file.write(message)
        else:
            super()._print_message(message, file)


def parse(argv: Sequence[str] | None) -> Namespace:
    top = _Parser(prog="referee", description="A rules referee for 6 nimmt!", epilog=_EXITS_HELP)
    top.add_argument("--version", action="version", version=version("referee"))
    subparsers = top.add_subparsers(metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[Namespace], Exit], summary: str, example: str
    ) -> ArgumentParser:
        """Add a command with the flags that all have, and return its parser."""
        parser = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=f"example:\n  referee {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # A new flag could otherwise break a script's abbreviation.
        )
        # A command sets `typed` if its input comes from flags and not from a file, and
        # `typed_request` if it builds a request from them. Errors then name the flags.
        parser.set_defaults(run=run, json=False, lang=ENGLISH, typed=False, typed_request=None)
        if run is not serve.serve:
            parser.add_argument("--json", action="store_true", help="print the API's answer")
            parser.add_argument("--lang", type=_language, default=ENGLISH, help=_LANGUAGE_HELP)
        return parser

    resolve = command(
        "resolve", commands.resolve, "Resolve a turn.", f"{_EXAMPLE_ROWS} Ann=21 Bob=26"
    )
    resolve.add_argument("words", nargs="*", metavar="FILE | [NAME=]CARD", help=_FILE_HELP)
    _add_table_flags(resolve)
    resolve.add_argument(
        "--choose",
        action="append",
        metavar="[NAME=]ROW",
        help="a row, or with no name the answer to the next question",
    )
    _add_junior_flag(resolve, 'play Junior, as in --rows "pony goat+duck/-/mouse/-" rabbit')
    resolve.add_argument("--auto-choice", action="store_true", help="take each first option")
    _add_rule_flags(resolve)
    _add_variant_flags(resolve)

    deal = command("deal", commands.deal, "Deal a round.", "Ann Bob Cat --seed 6")
    deal.add_argument(
        "words", nargs="*", metavar="FILE | NAME", help=f"two or more names, or {_FILE_HELP}"
    )
    deal.add_argument("--seed", type=int, help="the same seed gives the same deal")
    deal.add_argument("--picks", metavar="CARDS", help='a draft so far, such as "9 14 3"')
    _add_junior_flag(deal, "deal Junior")
    _add_rule_flags(deal)

    example = "friday.xlsx saturday.txt"
    check = command("check", checks.check, "Check the games in any files.", example)
    check.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a sheet, workbook, BG Stats export, typed game or record; standard input if left out",
    )
    _add_sheet_flags(check)

    audit = command("audit", checks.audit, "Audit a game record.", "christmas.json")
    audit.add_argument("file", nargs="?", help="JSON or a typed game; standard input if left out")

    score = command("score", checks.score, "Check a score sheet, or count piles.", "sheet.csv")
    score.add_argument("file", nargs="?", help="a file of one game; standard input if left out")
    score.add_argument("--csv", action="store_true", help="print the cleaned sheet")
    _add_sheet_flags(score)

    example = f'{_EXAMPLE_ROWS} --hand "3 17 45" --players 4'
    advise = command("advise", commands.advise, "Rank the cards in a hand.", example)
    advise.add_argument("file", nargs="?", help=_FILE_HELP)
    _add_table_flags(advise)
    advise.add_argument("--hand", metavar="CARDS", help="your cards")
    advise.add_argument("--players", type=int, metavar="COUNT", help="how many play")
    advise.add_argument("--seen", metavar="CARDS", help="other cards known to be gone")
    advise.add_argument("--seed", type=int, help="default 0")
    advise.add_argument("--samples", type=int, help="playouts per card")
    _add_rule_flags(advise)

    game = command("play", play.play, "Play a game against bots.", "--players 4 --bot strong")
    game.add_argument("name", nargs="?", help="yours")
    game.add_argument("--players", type=int, default=4, metavar="COUNT", help="with you; default 4")
    game.add_argument("--bot", choices=list(BOTS), default="careful", help="default careful")
    game.add_argument("--seed", type=int, help="the same seed gives the same deals")
    _add_junior_flag(game, "play Junior")
    _add_rule_flags(game)

    bots = command("arena", arena.arena, "Compare bots.", "careful random mybot.py:play")
    bots.add_argument(
        "bot_names", nargs="+", metavar="BOT", help=f"{', '.join(BOTS)}, or FILE:FUNCTION"
    )
    bots.add_argument("--games", type=int, default=100, metavar="COUNT", help="default 100")
    bots.add_argument("--seed", type=int, help="the same seed gives the same games")
    _add_junior_flag(bots, "play Junior")
    _add_rule_flags(bots)

    variants = command("variants", commands.variants, "List the ways to play.", "professional")
    variants.add_argument("id", nargs="?", help="print this one's whole rules")

    server = command("serve", serve.serve, "Serve the API and the table page.", "--host 0.0.0.0")
    server.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in")
    server.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    server.add_argument("--workers", type=int, default=2, help="processes; default 2")

    words = list(sys.argv[1:] if argv is None else argv)
    # Only a command's own parser accepts flags between the names and cards.
    if words and words[0] in subparsers.choices:
        name, *rest = words
        return subparsers.choices[name].parse_intermixed_args(_with_junior_mode(name, rest))
    return top.parse_args(words)


def _with_junior_mode(command: str, words: list[str]) -> list[str]:
    """Give a bare `--junior` its default mode, so that it cannot swallow the next file or card.

    `deal` is left alone. There a mistyped mode must be refused, or it would become a player.
    """
    if command == "deal":
        return words
    return [
        "--junior=basic" if word == "--junior" and following not in MODES else word
        for word, following in pairwise([*words, ""])
    ]


def _language(tag: str) -> str:
    """Return our language for the value of `--lang`."""
    # As in gettext, the first of these variables that is set names the locale's languages.
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    locales = next(filter(None, settings), "").split(":")
    spoken = [re.split("[.@]", locale)[0] for locale in locales]  # de_DE.UTF-8 gives de_DE.
    try:
        return asked_for([tag], spoken)
    except Refusal:
        raise ArgumentTypeError(f"choose {', '.join(LANGUAGES)} or {AUTO}") from None


def _add_junior_flag(parser: ArgumentParser, help: str) -> None:
    parser.add_argument("--junior", nargs="?", const="basic", choices=list(MODES), help=help)


def _add_sheet_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--notation", choices=get_args(Notation), help="what the numbers count")
    parser.add_argument("--charset", help="a text file's encoding, if it is an unusual one")
    _add_junior_flag(parser, "the sheet is of Junior, where most cards win")
    parser.add_argument("--winner", choices=("most", "fewest"), help="who wins in Junior")
    _add_rule_flags(parser)


def _add_table_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--rows", help="the rows, with / between them, in place of a file")
    parser.add_argument("--marker", metavar="ROW", help='such as 2, or "2 up" for mountain')
    parser.add_argument("--turns-played", type=int, metavar="COUNT", help="in this round")


def _add_variant_flags(parser: ArgumentParser) -> None:
    special = parser.add_argument_group("special_cards")
    special.add_argument("--special", action="append", metavar="NAME=USE", help="; ".join(USES))
    special.add_argument("--stops", metavar="ROWS", help="the blocked rows, such as 1,2")
    special.add_argument("--sevens", metavar="ROWS", help="the rows that hold one more card")
    special.add_argument("--points", action="append", metavar="NAME=N", help="so far in this round")
    x_nimmt = parser.add_argument_group("x_nimmt")
    x_nimmt.add_argument("--x-row", action="append", metavar="NAME=CARDS", help="as it lies")
    x_nimmt.add_argument("--x-card", action="append", metavar="NAME=CARD", help="for the X row")


def _add_rule_flags(parser: ArgumentParser) -> None:
    rules = parser.add_argument_group("rules, where no file gives them")
    rules.add_argument(
        "--variants", action="append", metavar="ID,ID", help="see `referee variants`"
    )
    for setting in "target", "round-count", "hand-size", "row-length":
        rules.add_argument(f"--{setting}", type=int, metavar="N")
    rules.add_argument("--end-when", metavar="at_target|above_target")
    rules.add_argument("--scoring", metavar="bullheads|cards")
