"""Turns a request that is typed as flags into the JSON that a file would hold."""

import re
from argparse import Namespace
from dataclasses import fields
from unicodedata import normalize

from referee.cli import variant_flags
from referee.cli.requests import Json, given, refuse_flags
from referee.cli.terminal import UsageError
from referee.cli.values import ANIMALS, cards, pair, split_cards, unreadable
from referee.engine.state import Rules
from referee.junior.cards import ANIMALS_2009, ANIMALS_2020, named
from referee.text.languages import translated
from referee.text.phrases import say
from referee.wire.fields import MAX_NAMES

RULE_FLAGS = tuple(field.name for field in fields(Rules))
TABLE_FLAGS = ("marker", "turns_played")

_NOT_IN_JUNIOR = "Junior has no such setting"


def rules(arguments: Namespace) -> Json:
    typed = given(arguments, *RULE_FLAGS)
    if "variants" in typed:
        typed["variants"] = ",".join(typed["variants"]).replace(",", " ").split()
    return typed


def _rows(text: str) -> list[str]:
    text = normalize("NFKC", text)  # A full-width slash is a slash.
    if "/" not in text:
        words = split_cards(text)
        example = "/".join(words) if 3 <= len(words) <= 5 else "12 14/37/43 44/58"
        flag = f'--rows "{example[:60]}"'
        raise UsageError(say("Rows are separated by /, as in {example}.", example=flag))
    return text.split("/")


def _state(arguments: Namespace) -> Json:
    marker = None
    if arguments.marker:
        row, _, direction = arguments.marker.strip().replace(",", " ").partition(" ")
        marker = {"row": next(iter(cards(row, "--marker")), None), "direction": direction or None}
    return {
        "rules": rules(arguments),
        "rows": [cards(row, "--rows") for row in _rows(arguments.rows)],
        "turns_played": arguments.turns_played,
        "marker": marker,
    }


def _players(arguments: Namespace) -> list[tuple[str, str]]:
    """Return each word's player and card. A card without a name is played by "Player 1", etc."""
    if not arguments.words:
        raise UsageError(say("Also give the cards that are played, such as 45 or Ann=45."))
    pairs = [pair(word, "goat" if arguments.junior else "45") for word in arguments.words]
    return [
        (name or translated(say("Player {number}", number=number), arguments.lang), card)
        for number, (name, card) in enumerate(pairs, 1)
    ]


def unnamed_choices(arguments: Namespace) -> list[str]:
    return [word.strip() for word in arguments.choose or () if "=" not in word]


def turn(arguments: Namespace) -> Json:
    if arguments.junior:
        return _junior_turn(arguments)
    for word in arguments.words:
        if not re.search("[=0-9]", word) and word.lower() not in ANIMALS:
            raise UsageError(unreadable(word, "45"))
    state, played = _state(arguments), _players(arguments)
    rows = [pair(word, "2") for word in arguments.choose or () if "=" in word]
    request = {
        "state": state,
        "plays": [
            {"player": who, "card": card} for who, text in played for card in cards(text, who)
        ],
        "choices": [
            {"player": who, "row": row} for who, text in rows for row in cards(text, "--choose")
        ],
    }
    return variant_flags.with_flags(request, arguments)


def _junior_turn(arguments: Namespace) -> Json:
    refuse_flags(arguments, [*RULE_FLAGS, *variant_flags.FLAGS, "marker"], _NOT_IN_JUNIOR)
    [(player, text), *others] = _players(arguments)
    played, chosen = _animal_cards(text, arguments.lang), arguments.choose or []
    if others or len(played) != 1 or len(chosen) > 1 or arguments.auto_choice:
        raise UsageError(
            say("In Junior, a turn is one card, such as goat+duck, and at most one row.")
        )
    chooser, row = pair(chosen[0], "2") if chosen else (player, "")
    if chooser not in ("", player) or len(rows_chosen := cards(row, "--choose")) > 1:
        raise UsageError(
            say("In this turn only {player} chooses, and only one row.", player=player)
        )
    rows = [_animal_cards(row, arguments.lang) for row in _rows(arguments.rows)]
    shown = {animal for row in [*rows, played] for card in row for animal in card}
    animals = max(ANIMALS_2009, ANIMALS_2020, key=lambda box: len(shown.intersection(box)))
    return {
        "state": {
            "rules": {"mode": arguments.junior, "animals": animals},
            "rows": rows,
            "turns_played": arguments.turns_played,
        },
        "play": {"player": player, "card": played[0], "row": next(iter(rows_chosen), None)},
    }


def _animal_cards(text: str, language: str) -> list[list[str]]:
    """Read Junior cards: `pony goat+duck` is two, and `-` none. Animals go by id or by name."""
    ids = {translated(named([animal]), language).casefold(): animal for animal in ANIMALS}
    text = re.sub(r" *\+ *", "+", text.casefold().replace(",", " "))
    text = re.sub(rf"\b({'|'.join(map(re.escape, ids))})\b", lambda name: ids[name[0]], text)
    return [word.split("+") for word in text.split() if word != "-"]


def deal(arguments: Namespace) -> Json:
    if arguments.junior:
        refuse_flags(arguments, [*RULE_FLAGS, "picks"], _NOT_IN_JUNIOR)
        return {"players": arguments.words, "rules": {"mode": arguments.junior}}
    picks = cards(arguments.picks, "--picks")
    return {"players": arguments.words, "rules": rules(arguments), "picks": picks}


def advice(arguments: Namespace) -> Json:
    if arguments.hand is None or not 0 < (arguments.players or 0) <= MAX_NAMES:
        raise UsageError("With --rows, also give your --hand and the number of --players.")
    others = (say("Seat {number}", number=seat) for seat in range(2, arguments.players + 1))
    players = translated([say("Your seat"), *others], arguments.lang)
    hands = {players[0]: cards(arguments.hand, "--hand")}
    return {
        "state": {**_state(arguments), "players": players, "hands": hands},
        "player": players[0],
        "seen": cards(arguments.seen, "--seen"),
    }
