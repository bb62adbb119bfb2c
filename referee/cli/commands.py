"""The commands `resolve`, `deal`, `advise` and `variants`."""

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

# A request to deal that has any of these fields is for Junior.
_JUNIOR_FIELDS = {"deck", "mode", "winner", "animals", "deck_size"}


def resolve(arguments: Namespace) -> Exit:
    """Resolve a turn. At a terminal, ask for each choice that the turn still needs."""
    request = _turn_request(arguments)
    turn = _with_unnamed_choices(arguments, request)
    steps_shown = 0
    while turn.pending and not arguments.json and terminal.is_interactive():
        terminal.show(display.turn(turn, steps_shown), arguments.lang)
        steps_shown = len(turn.steps)
        options = display.options_by_answer(turn.pending)
        answer = terminal.ask(say("Which one?"), sorted(options, key=int), arguments.lang)
        if answer is None:
            return Exit.OPEN
        terminal.show([""])
        turn = _resolved(arguments, request, options[answer])
    print_answer(arguments, turn, lambda turn: display.turn(turn, steps_shown))
    if turn.pending and not arguments.json:
        terminal.show([_how_to_answer(arguments, turn.pending)], arguments.lang)
    return Exit.OPEN if turn.pending else Exit.FINE


def _typed(arguments: Namespace, request: Json) -> Json:
    """Remember that the request was typed as flags, so that its errors name them. Return it."""
    arguments.typed, arguments.typed_request = True, request
    return request


def _turn_request(arguments: Namespace) -> Json:
    """Build the request from `--rows` and the cards, or else read it from a file."""
    name = next(iter(arguments.words), None)
    if arguments.rows is not None:
        request = _typed(arguments, shorthand.turn(arguments))
    elif len(arguments.words) > 1 or (name and _is_a_play(name)):
        raise UsageError("Give the table with --rows, or name one file.")
    else:
        flags = [*RULE_FLAGS, *TABLE_FLAGS, *variant_flags.FLAGS, "choose", "junior"]
        refuse_flags(arguments, flags, FROM_FILE)
        request = as_request(terminal.read(name))
    return {**request, "auto_choice": True} if arguments.auto_choice else request


def _is_a_play(word: str) -> bool:
    """Tell whether a word is a played card, such as `45` or `Ann=45`, and not a file's name."""
    return bool(re.fullmatch("(.*=)?[0-9]{1,9}", word)) and not os.path.exists(word)


def _resolved(
    arguments: Namespace, request: Json, chosen: Option[Any, Any] | None = None
) -> Resolution[Any, Any, Any]:
    """Resolve the turn. If an option was `chosen`, add it to the request first."""
    is_junior = "play" in request
    if chosen and is_junior:
        request["play"] = chosen.choice
    elif chosen:
        request["choices"] = [*(request.get("choices") or ()), chosen.choice]
    operation = RESOLVE_JUNIOR_TURN if is_junior else RESOLVE_TURN
    turn: Resolution[Any, Any, Any] = operation(request, None, arguments.lang)
    return turn


def _with_unnamed_choices(arguments: Namespace, request: Json) -> Resolution[Any, Any, Any]:
    """Resolve the turn, answering its questions in order with each `--choose` that has no name."""
    answers = [] if "play" in request else shorthand.unnamed_choices(arguments)
    # Automatic choices must wait until the typed ones are used, or they would answer everything.
    auto_choice = bool(answers) and request.pop("auto_choice", False)
    turn = _resolved(arguments, request)
    for answer in answers:
        options = display.options_by_answer(turn.pending) if turn.pending else {}
        rows = map(str, range(1, len(request["state"]["rows"]) + 1))
        if turn.pending and turn.pending.kind == "row" and answer not in options and answer in rows:
            # The row exists but is not on offer. Send it anyway, so that the rules say why not.
            other = turn.pending.options[0]
            options[answer] = replace(other, choice=replace(other.choice, row=int(answer)))
        if answer not in options:
            raise UsageError(_not_an_option(answer, sorted(options)))
        turn = _resolved(arguments, request, options[answer])
    return _resolved(arguments, {**request, "auto_choice": True}) if auto_choice else turn


def _not_an_option(answer: str, options: list[str]) -> Phrase:
    flag = f"--choose {answer[:40]}"
    if options:
        return say("{flag}: it must be {options}.", flag=flag, options=either(options))
    return say("{flag}: nobody has to choose.", flag=flag)


def _how_to_answer(arguments: Namespace, pending: Pending[Any, Any]) -> Phrase:
    if not arguments.typed:
        return say("Answer with a choice in the request, or run this at a terminal to be asked.")
    flag = f"--choose {next(iter(display.options_by_answer(pending)))}"
    return say(
        "Answer with a flag such as {flag}, or run this at a terminal to be asked.",
        flag=flag,
    )


def deal(arguments: Namespace) -> Exit:
    """Deal a round for the names given. A single word is a file, since a game needs two names."""
    if len(arguments.words) > 1:
        request = _typed(arguments, shorthand.deal(arguments))
    else:
        refuse_flags(arguments, [*RULE_FLAGS, "picks", "junior"], f"{FROM_FILE}; or give two names")
        request = as_request(terminal.read(next(iter(arguments.words), None)))
    rules = request.get("rules")
    fields = {*request, *(rules if isinstance(rules, dict) else ())}
    operation = DEAL_JUNIOR if fields & _JUNIOR_FIELDS else DEAL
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
        request = _typed(arguments, shorthand.advice(arguments))
    advice = ADVISE({**request, **given(arguments, "seed", "samples")}, None, arguments.lang)
    print_answer(arguments, advice, display.advice)
    return Exit.FINE


def variants(arguments: Namespace) -> Exit:
    """List the ways to play, or print the whole rules of one."""
    catalogue = LIST_VARIANTS(None, None, arguments.lang)
    ways = {way["id"]: way for way in [catalogue["classic"], *catalogue["variants"]]}
    if arguments.id is None:
        print_answer(arguments, catalogue, lambda _: display.variants(ways.values()))
    elif arguments.id in ways:
        print_answer(arguments, ways[arguments.id], display.variant)
    else:
        raise UsageError(f"There is no {arguments.id!r}; choose {either(ways)}.")
    return Exit.FINE
