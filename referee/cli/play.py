"""`referee play`. As the reference client, it knows the game only through the public API."""

from argparse import Namespace
from collections.abc import Iterator

import referee
from referee.cli import display, shorthand, terminal
from referee.cli.requests import refuse_flags
from referee.cli.terminal import Exit, Shown, UsageError
from referee.phrases import joined, say
from referee.words.languages import translated


def play(arguments: Namespace) -> Exit:
    if arguments.json:
        raise UsageError("--json cannot be used here: a game is played at the terminal.")
    language = arguments.lang
    you = arguments.name or translated(say("Guest"), language)
    bots = {f"Bot {number}": arguments.bot for number in range(1, min(arguments.players, 33))}
    rules: referee.Rules | referee.JuniorRules = referee.Rules(**shorthand.rules(arguments))
    if arguments.junior:
        refuse_flags(arguments, shorthand.RULE_FLAGS, "Junior has no such setting")
        rules = referee.JuniorRules(arguments.junior)
    arguments.typed = True
    match = referee.Match([you, *bots], rules, seed=arguments.seed, bots=bots, language=language)
    while True:
        public, private = match.public(), match.private(you)
        terminal.show(_table(public), language)
        if public.game_over:
            terminal.show([display.ending(public.winners)], language)
            return Exit.FINE
        options = _by_answer(private)
        terminal.show(_seat(private, options), language)
        if (answer := terminal.ask(public.text or "", options, language)) is None:
            return Exit.OPEN
        match.play(private.options[options[answer]].move)


def _by_answer(private: referee.Private) -> dict[str, int]:
    """What to type for each option: its cards or its row where that tells them apart."""
    moves = [option.move for option in private.options]
    named = [
        move.cards or [move.pick or move.first or move.x_card or move.row or 0] for move in moves
    ]
    words = [" ".join(map(str, numbers)) for numbers in named]
    if len(set(words)) < len(words) or "0" in words:
        words = [str(number) for number in range(1, len(moves) + 1)]
    return {word: index for index, word in enumerate(words)}


def _table(public: referee.Public) -> Iterator[Shown]:
    yield from ("", *(step.text for step in public.steps), "")
    yield say("Round {round}", round=public.round)
    yield from display.table(public.rows, public.marker, public.specials, public.x_rows)
    yield display.standings(public.standings)
    for player, cards in public.revealed.items():
        yield say("{player} has played {cards}.", player=player, cards=display.cards(cards))
    yield from (note.message for note in public.notes)


def _seat(private: referee.Private, options: dict[str, int]) -> Iterator[Shown]:
    if private.hand:
        yield say("Your hand: {cards}", cards=display.cards(private.hand))
    if private.special_cards:
        yield say("Your special cards: {cards}", cards=display.special_cards(private.special_cards))
    move = private.options[0].move
    if move.pick:
        yield display.cards(options)
    elif not move.cards:  # The hand is list enough.
        for answer, index in options.items():
            yield display.indented(joined(") ", [answer, private.options[index].text]))
