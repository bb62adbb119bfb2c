"""The commands for playing: where the request comes from, and how to exit."""

import os
import re
from argparse import Namespace
from dataclasses import replace
from typing import Any

from referee.cli import display, shorthand, terminal, variant_flags
from referee.cli.requests import FROM_FILE, Json, as_request, given, print_answer, refuse_flags
from referee.cli.shorthand import RULE_FLAGS, TABLE_FLAGS
from referee.cli.terminal import Exit, UsageError
from referee.narration.answers import Option, Pending, Resolution
from referee.text.phrases import Phrase, either, say
from referee.wire.operations.junior import DEAL_JUNIOR, RESOLVE_JUNIOR_TURN
from referee.wire.operations.play import ADVISE, DEAL, RESOLVE_TURN
from referee.wire.operations.reference import LIST_VARIANTS


def resolve(arguments: Namespace) -> Exit:
    request = _turn_request(arguments)
    turn, told = _with_unnamed_choices(arguments, request), 0
    while turn.pending and not arguments.json and terminal.is_interactive():
        terminal.show(display.turn(turn, told), arguments.lang)
        told, options = len(turn.steps), display.options_by_answer(turn.pending)
        answer = terminal.ask(say("Which one?"), sorted(options, key=int), arguments.lang)
        if answer is None:
            return Exit.OPEN
        terminal.show([""])
        turn = _resolved(arguments, request, options[answer])
    print_answer(arguments, turn, lambda turn: display.turn(turn, told))
    if turn.pending and not arguments.json:
        terminal.show([_how_to_answer(arguments, turn.pending)], arguments.lang)
    return Exit.OPEN if turn.pending else Exit.FINE


def _turn_request(arguments: Namespace) -> Json:
    name = next(iter(arguments.words), None)
    if arguments.rows is not None:
        arguments.typed = True
        request = shorthand.turn(arguments)
    elif len(arguments.words) > 1 or (name and _is_a_play(name)):
        raise UsageError("Give the table with --rows, or name one file.")
    else:
        flags = [*RULE_FLAGS, *TABLE_FLAGS, *variant_flags.FLAGS, "choose", "junior"]
        refuse_flags(arguments, flags, FROM_FILE)
        request = as_request(terminal.read(name))
    return {**request, "auto_choice": True} if arguments.auto_choice else request


def _is_a_play(word: str) -> bool:
    return bool(re.fullmatch("(.*=)?[0-9]{1,9}", word)) and not os.path.exists(word)


def _resolved(
    arguments: Namespace, request: Json, chosen: Option[Any, Any] | None = None
) -> Resolution[Any, Any, Any]:
    """The turn, after writing one more choice into the request."""
    is_junior = "play" in request
    if chosen and is_junior:
        request["play"] = chosen.choice
    elif chosen:
        request["choices"] = [*(request.get("choices") or ()), chosen.choice]
    operation = RESOLVE_JUNIOR_TURN if is_junior else RESOLVE_TURN
    turn: Resolution[Any, Any, Any] = operation(request, None, arguments.lang)
    return turn


def _with_unnamed_choices(arguments: Namespace, request: Json) -> Resolution[Any, Any, Any]:
    """`--choose 2` answers for whoever is asked."""
    answers = [] if "play" in request else shorthand.unnamed_choices(arguments)
    auto_choice = bool(answers) and request.pop("auto_choice", False)
    turn = _resolved(arguments, request)
    for answer in answers:
        options = display.options_by_answer(turn.pending) if turn.pending else {}
        rows = map(str, range(1, len(request["state"]["rows"]) + 1))
        if turn.pending and turn.pending.kind == "row" and answer not in options and answer in rows:
            # The rules say why this row may not be chosen.
            other = turn.pending.options[0]
            options[answer] = replace(other, choice=replace(other.choice, row=int(answer)))
        if answer not in options:
            cause = f"it must be {either(sorted(options))}" if options else "nobody has to choose"
            raise UsageError(f"--choose {answer[:40]}: {cause}.")
        turn = _resolved(arguments, request, options[answer])
    return _resolved(arguments, {**request, "auto_choice": True}) if auto_choice else turn


def _how_to_answer(arguments: Namespace, pending: Pending[Any, Any]) -> Phrase:
    if not arguments.typed:
        return say("Answer with a choice in the request, or run this at a terminal to be asked.")
    flag = f"--choose {next(iter(display.options_by_answer(pending)))}"
    return say(
        "Answer with a flag such as {flag}, or run this at a terminal to be asked.",
        flag=flag,
    )


def deal(arguments: Namespace) -> Exit:
    if len(arguments.words) > 1:
        arguments.typed = True
        request = shorthand.deal(arguments)
    else:
        refuse_flags(arguments, [*RULE_FLAGS, "picks", "junior"], f"{FROM_FILE}; or give two names")
        request = as_request(terminal.read(next(iter(arguments.words), None)))
    rules = request.get("rules")
    named = {*request, *(rules if isinstance(rules, dict) else ())}
    is_junior = named & {"deck", "mode", "winner", "animals", "deck_size"}
    operation = DEAL_JUNIOR if is_junior else DEAL
    dealt = operation({**request, **given(arguments, "seed")}, None, arguments.lang)
    print_answer(arguments, dealt, display.deal)
    return Exit.FINE if dealt.state else Exit.OPEN


def advise(arguments: Namespace) -> Exit:
    if arguments.rows is None:
        refuse_flags(arguments, [*RULE_FLAGS, *TABLE_FLAGS, "hand", "players", "seen"], FROM_FILE)
        request = as_request(terminal.read(arguments.file))
    elif arguments.file:
        raise UsageError("Give the table with --rows or in a file, not both.")
    else:
        arguments.typed = True
        request = shorthand.advice(arguments)
    advice = ADVISE({**request, **given(arguments, "seed", "samples")}, None, arguments.lang)
    print_answer(arguments, advice, display.advice)
    return Exit.FINE


def variants(arguments: Namespace) -> Exit:
    catalogue = LIST_VARIANTS(None, None, arguments.lang)
    ways = {way["id"]: way for way in [catalogue["classic"], *catalogue["variants"]]}
    if arguments.id is None:
        print_answer(arguments, catalogue, lambda _: display.variants(ways.values()))
    elif arguments.id in ways:
        print_answer(arguments, ways[arguments.id], display.variant)
    else:
        raise UsageError(f"There is no {arguments.id!r}; choose {either(ways)}.")
    return Exit.FINE
