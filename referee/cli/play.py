"""`referee play`: a game against bots. Like any client, it uses only the public `Match`."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import referee
from referee import Move
from referee.cli import display, shorthand, terminal
from referee.cli.columns import Columns
from referee.cli.requests import refuse_flags
from referee.cli.terminal import Exit, Shown, UsageError
from referee.text.languages import translated
from referee.text.phrases import joined, say


def play(arguments: Namespace) -> Exit:
    if arguments.json or not 2 <= arguments.players <= 10:
        raise UsageError("A game at the terminal has 2 to 10 --players, and no --json.")
    language, arguments.typed = arguments.lang, True
    you = arguments.name or translated(say("Guest"), language)
    bots = {f"Bot {number}": arguments.bot for number in range(1, arguments.players)}
    rules = rules_from_flags(arguments)
    match = referee.Match([you, *bots], rules, seed=arguments.seed, bots=bots, language=language)
    terminal.show([say("Ctrl-C leaves the game.")], language)
    while not match.game_over:
        terminal.show([*_table(match.public()), *_seat(match.private(you))], language)
        if not _make_a_move(match, you, language):
            return Exit.OPEN
    terminal.show([*_table(match.public()), display.ending(match.winners)], language)
    return Exit.FINE


def rules_from_flags(arguments: Namespace) -> referee.Rules | referee.JuniorRules:
    if not arguments.junior:
        return referee.Rules(**shorthand.rules(arguments))
    refuse_flags(arguments, shorthand.RULE_FLAGS, "Junior has no such setting")
    return referee.JuniorRules(arguments.junior)


def _make_a_move(match: referee.Match, you: str, language: str) -> bool:
    """Ask until the person makes a legal move, and play it. Return False if they stop answering."""
    private, question = match.private(you), match.public().text or ""
    first, by_answer = private.options[0].move, _by_answer(private)
    if not (first.cards or first.pick):
        if answer := terminal.ask(question, by_answer, language):
            match.play(by_answer[answer].move)
        return answer is not None
    while (typed := terminal.prompt(question, language)) is not None:
        cards = [int(number) for number in re.findall("[0-9]{1,3}", typed)]
        if not cards or not all(1 <= card <= 104 for card in cards):
            terminal.show([say("Type a card's number.")], language)
            continue
        try:
            match.play(Move(you, cards=cards) if first.cards else Move(you, pick=cards[0]))
        except referee.Refusal as refusal:
            terminal.show(fault.message for fault in refusal.faults)
        else:
            return True
    return False


def _by_answer(private: referee.Private) -> dict[str, Any]:
    """Map each answer that can be typed to its option.

    The answer is the option's row or card if that tells all the options apart, or else 1, 2, 3.
    """
    moves = [option.move for option in private.options]
    named = [move.first or move.x_card or move.row for move in moves]
    numbers = named if all(named) and len(set(named)) == len(named) else range(1, len(named) + 1)
    return dict(zip(map(str, numbers), private.options, strict=True))


def _table(public: referee.Public) -> Iterator[Shown]:
    yield from ("", *(step.text for step in public.steps), *(n.message for n in public.notes), "")
    yield say("Round {round}", round=public.round)
    yield from display.table(public.rows, public.marker, public.specials, public.x_rows)
    hands, piles = public.hand_sizes, public.pile_sizes
    seats = [(s.player, s.score, hands[s.player], piles[s.player]) for s in public.standings]
    yield Columns([("", say("Points"), say("In hand"), say("In pile")), *seats], right=(1, 2, 3))
    for player, cards in public.revealed.items():
        yield display.indented(joined(": ", [player, display.cards(cards)]))
    if public.face_up:
        yield say("Face up: {cards}", cards=display.cards(public.face_up))


def _seat(private: referee.Private) -> Iterator[Shown]:
    if private.hand:
        yield say("Your hand: {cards}", cards=display.cards(private.hand))
    if private.special_cards:
        yield say("Your special cards: {cards}", cards=display.special_cards(private.special_cards))
    for answer, option in _by_answer(private).items():
        if not (option.move.cards or option.move.pick):  # The hand already lists those.
            yield display.indented(joined(") ", [answer, option.text]))
