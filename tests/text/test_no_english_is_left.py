"""Across random games, refusals and audits of every way to play, only the sentences change."""

import copy
import re
from random import Random

import pytest

from referee import Refusal
from referee.text.languages import CATALOGUES
from referee.wire.operations.check import AUDIT
from referee.wire.operations.junior import AUDIT_JUNIOR, RESOLVE_JUNIOR_TURN
from referee.wire.operations.match import PLAY_MOVE
from referee.wire.operations.play import ADVISE, RESOLVE_TURN
from referee.wire.operations.reference import LIST_VARIANTS
from tests.support.calls import call
from tests.support.games import MODES, junior_record, play_game, play_junior
from tests.support.matches import WAYS, answers

SENTENCES = {"text", "message", "name", "summary", "source", "rulings", "marker_name"}
SENTENCES |= {"how_to_play", "tips", "common_mistakes"}
# Words of our English that none of the other languages has.
ENGLISH = re.compile(
    r"\b(the|is|of|row|card|cards|takes|with|round|turn|bullheads?|must|cannot|goes|plays|"
    r"pile of|hand of|chooses|gives)\b|\w's\b",
    re.IGNORECASE,
)


def with_a_wrong_number(body, random):
    def numbers(value):
        if isinstance(value, dict | list):
            for key in list(value) if isinstance(value, dict) else range(len(value)):
                yield from [(value, key)] if type(value[key]) is int else numbers(value[key])

    body = copy.deepcopy(body)
    holder, key = random.choice(list(numbers(body)))
    holder[key] = random.choice([holder[key] + 1, random.randint(1, 4), random.randint(1, 104)])
    return body


def requests(way):
    random, rules = Random(way), WAYS[way]["rules"]
    if way in MODES:
        game = play_junior(rules, 3, seed=1)
        true = [(RESOLVE_JUNIOR_TURN, turn.request) for turn in game.turns]
        true += [(AUDIT_JUNIOR, junior_record(game))] * 5
    else:
        game = play_game(rules, 3, seed=1)
        true = [(RESOLVE_TURN, {**turn.request, "choices": []}) for turn in game.turns[:10]]
        true += [(AUDIT, game.record())] * 15
        true += [
            (ADVISE, {"state": t.request["state"], "player": "Ann", "samples": 9})
            for t in game.turns[:4]
        ]
    played = [(answer, move) for answer, move in answers(WAYS[way]) if move]
    true += [(PLAY_MOVE, {"match": answer["match"], "move": move}) for answer, move in played[:30]]
    return true + [(operation, with_a_wrong_number(body, random)) for operation, body in true]


def answer(operation, body, language):
    try:
        return call(operation, body, lang=language)
    except Refusal as refusal:
        # A broken schema is for developers, and stays English.
        faults = [vars(fault) for fault in refusal.faults if fault.code != "invalid_field"]
        return {"errors": faults}


def sentences_that_differ(english, other, key=None):
    if isinstance(english, dict):
        assert english.keys() == other.keys()
        for name in english:
            yield from sentences_that_differ(english[name], other[name], name)
    elif isinstance(english, list):
        for pair in zip(english, other, strict=True):
            yield from sentences_that_differ(*pair, key)
    elif key in SENTENCES and english:
        yield other
    else:
        assert english == other, key


@pytest.mark.parametrize("way", [*WAYS, "catalogue"])
def test_no_english_is_left(way):
    sentences = set()
    for operation, body in [(LIST_VARIANTS, None)] if way == "catalogue" else requests(way):
        english = answer(operation, body, "en")
        for language in CATALOGUES:
            sentences |= set(sentences_that_differ(english, answer(operation, body, language)))
    assert len(sentences) > 60
    assert [sentence for sentence in sentences if ENGLISH.search(sentence)] == []


@pytest.mark.parametrize(
    ("language", "zero", "one", "two"),
    [
        ("nb", "0 hornkyr", "1 hornku", "2 hornkyr"),
        ("de", "0 Hornochsen", "1 Hornochse", "2 Hornochsen"),
        ("fr", "0 tête de bœuf", "1 tête de bœuf", "2 têtes de bœuf"),
    ],
)
def test_plurals_are_the_languages_own(language, zero, one, two):
    state = {
        "rules": {"variants": ["hand"], "hand_size": 2},
        "players": ["Ann", "Bob"],
        "turns_played": 2,
    }
    state |= {"rows": [[12, 13], [50], [60], [70]], "hands": {"Ann": [3], "Bob": [4]}}
    request = {
        "state": state,
        "plays": [{"player": "Ann", "card": 3}],
        "choices": [{"player": "Ann", "row": 1}],
    }
    options = call(RESOLVE_TURN, request, lang=language)["pending"]["options"]
    assert [option["text"].partition("(")[2][:-1] for option in options] == [two, one, one, zero]
