"""The commands that call an operation: where the request comes from, and how to exit."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any

from referee.cli import display, shorthand, terminal
from referee.cli.shorthand import RULE_FLAGS, TABLE_FLAGS, Json, refuse_flags
from referee.cli.terminal import Exit, UsageError
from referee.engine.words import listing
from referee.files.writing import write_csv
from referee.scoring.report import Report
from referee.wire import codec
from referee.wire.operations.check import AUDIT, SCORE_ROUND, SCORE_SHEET
from referee.wire.operations.junior import AUDIT_JUNIOR, DEAL_JUNIOR, RESOLVE_JUNIOR_TURN
from referee.wire.operations.operation import File
from referee.wire.operations.play import ADVISE, DEAL, RESOLVE_TURN
from referee.wire.operations.reference import LIST_VARIANTS

_FROM_FILE = "the file says that"
_VERDICTS = {"consistent": Exit.FINE, "inconsistent": Exit.FINDINGS, "undetermined": Exit.OPEN}


def _request(data: bytes) -> Json:
    request = codec.decode(data)
    if not isinstance(request, dict):
        raise UsageError("The file must hold one JSON object, in curly braces.")
    return request


def _print(arguments: Namespace, answer: Any, describe: Callable[[Any], Iterable[str]]) -> None:
    if arguments.json:
        terminal.print_json(answer)
    else:
        terminal.show(describe(answer))


def _with_flags(request: Json, arguments: Namespace, *names: str) -> Json:
    given = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    return {**request, **given}


def resolve(arguments: Namespace) -> Exit:
    if arguments.rows is not None:
        request = shorthand.turn(arguments)
    elif len(arguments.words) > 1 or re.search("=[0-9]+$", "".join(arguments.words)):
        raise UsageError("Give the table with --rows, or name one file.")
    else:
        refuse_flags(arguments, [*RULE_FLAGS, *TABLE_FLAGS, "choose"], _FROM_FILE)
        request = _request(terminal.read(next(iter(arguments.words), None)))
    if arguments.auto_choice:
        request["auto_choice"] = True
    operation = RESOLVE_JUNIOR_TURN if "play" in request else RESOLVE_TURN
    turn, told = operation(request), 0
    while turn.pending and not arguments.json and sys.stdin.isatty():
        terminal.show(display.turn(turn, told))
        told, options = len(turn.steps), display.options_by_answer(turn.pending)
        if (answer := terminal.ask("Which one?", sorted(options, key=int))) is None:
            return Exit.OPEN
        if "play" in request:
            request["play"] = options[answer].choice
        else:
            request["choices"] = [*(request.get("choices") or ()), options[answer].choice]
        terminal.show([""])
        turn = operation(request)
    _print(arguments, turn, lambda turn: display.turn(turn, told))
    if turn.pending and not arguments.json:
        by_flag = arguments.rows is not None and turn.pending.kind == "row"
        how = f"--choose {turn.pending.player}=ROW" if by_flag else "a choice in the request"
        terminal.show([f"Answer with {how}, or run this at a terminal to be asked."])
    return Exit.OPEN if turn.pending else Exit.FINE


def deal(arguments: Namespace) -> Exit:
    if len(arguments.words) > 1:
        request = shorthand.deal(arguments)
    else:
        refuse_flags(
            arguments, [*RULE_FLAGS, "picks", "junior"], f"{_FROM_FILE}; or give two names"
        )
        request = _request(terminal.read(next(iter(arguments.words), None)))
    rules = request.get("rules")
    named = {*request, *(rules if isinstance(rules, dict) else ())}
    is_junior = named & {"deck", "mode", "winner", "animals", "deck_size"}
    operation = DEAL_JUNIOR if is_junior else DEAL
    dealt = operation(_with_flags(request, arguments, "seed"))
    _print(arguments, dealt, display.deal)
    return Exit.FINE if dealt.state else Exit.OPEN


def audit(arguments: Namespace) -> Exit:
    record = _request(terminal.read(arguments.file))
    operation = AUDIT_JUNIOR if record.get("game") == "junior" else AUDIT
    report: Report = operation(record)
    _print(arguments, report, display.report)
    return _VERDICTS[report.verdict]


def score(arguments: Namespace) -> Exit:
    if arguments.json and arguments.csv:
        raise UsageError("Choose --json or --csv, not both.")
    if arguments.charset and not codec.is_charset(arguments.charset):
        raise UsageError(f"The charset {arguments.charset!r} is not known.")
    data = terminal.read(arguments.file)
    is_json = (arguments.file or "").lower().endswith(".json") or _is_json(data)
    body = _request(data) if is_json else File(data, arguments.charset)
    if isinstance(body, dict) and "piles" in body:
        refuse_flags(arguments, [*RULE_FLAGS, "notation"], _FROM_FILE)
        report: Report = SCORE_ROUND(body)
    else:
        settings = _with_flags(shorthand.rules(arguments), arguments, "notation")
        query = {k: v if isinstance(v, list) else [str(v)] for k, v in settings.items()}
        report = SCORE_SHEET(body, query)
    if arguments.csv:
        terminal.print_bytes(write_csv(report))
    else:
        _print(arguments, report, display.report)
    return _VERDICTS[report.verdict]


def _is_json(data: bytes) -> bool:
    return data.decode(json.detect_encoding(data), "ignore").lstrip().startswith(("{", "[{"))


def advise(arguments: Namespace) -> Exit:
    if arguments.rows is None:
        refuse_flags(arguments, [*RULE_FLAGS, *TABLE_FLAGS, "hand", "players", "seen"], _FROM_FILE)
        request = _request(terminal.read(arguments.file))
    elif arguments.file:
        raise UsageError("Give the table with --rows or in a file, not both.")
    else:
        request = shorthand.advice(arguments)
    advice = ADVISE(_with_flags(request, arguments, "seed", "samples"))
    _print(arguments, advice, display.advice)
    return Exit.FINE


def variants(arguments: Namespace) -> Exit:
    catalogue = LIST_VARIANTS()
    ways = {way["id"]: way for way in [catalogue["classic"], *catalogue["variants"]]}
    if arguments.id is None:
        _print(arguments, catalogue, lambda _: display.variants(ways.values()))
    elif arguments.id in ways:
        _print(arguments, ways[arguments.id], display.variant)
    else:
        raise UsageError(f"There is no {arguments.id!r}; choose {listing(ways, 'or')}.")
    return Exit.FINE
