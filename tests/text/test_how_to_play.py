"""Every way to play is taught, and the examples in its paragraphs are what the referee does."""

import re

import pytest

from referee import Refusal
from referee.text.languages import CATALOGUES
from referee.wire.operations.play import DEAL
from referee.wire.operations.reference import LIST_VARIANTS
from tests.support.calls import call, plays, resolve

TEXTS = ("how_to_play", "tips", "common_mistakes")


def ways(language="en"):
    catalogue = call(LIST_VARIANTS, lang=language)
    return {way["id"]: way for way in [catalogue["classic"], *catalogue["variants"]]}


def rules_of(way):
    return " ".join(ways()[way]["how_to_play"])


def test_no_way_to_play_lacks_its_rules():
    assert [id for id, way in ways().items() if len(way["how_to_play"]) < 2] == []
    assert len({tuple(way["how_to_play"]) for way in ways().values()}) == len(ways())
    classic = ways()["classic"]
    assert (len(classic["tips"]), len(classic["common_mistakes"])) == (5, 3)


def test_the_rules_say_what_is_only_reported_or_our_ruling():
    for id, way in ways().items():
        is_reported = way["sourcing"] == "reported"
        assert not is_reported or "only at second hand" in rules_of(id), id
        # The classic game's rulings are about settings, which its paragraphs leave out.
        has_rulings = way["rulings"] and id != "classic"
        assert not has_rulings or "our own ruling" in rules_of(id).lower(), id


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_translation_keeps_every_number(language):
    for english, other in zip(ways().values(), ways(language).values(), strict=True):
        for field in english.keys() & TEXTS:
            for original, translation in zip(english[field], other[field], strict=True):
                assert translation != original
                assert set(re.findall(r"\d+", translation)) == set(re.findall(r"\d+", original))


def test_the_example_in_professional():
    assert "a 43 goes behind the 40, and a 48 in front of the 50" in rules_of("professional")
    rows = [[30, 40], [50, 60], [1], [90]]
    for card, after in (43, [[30, 40, 43], [50, 60]]), (48, [[30, 40], [48, 50, 60]]):
        assert resolve(rows, plays(Ann=card), "professional")["state"]["rows"][:2] == after


def test_the_example_in_mountain_climbing():
    assert "a 44 follows the 40, but a 45 follows the 50" in rules_of("mountain")
    rows, marker = [[1], [2], [40], [50]], {"row": 4, "direction": "up"}
    for card, after in (44, [[40, 44], [50]]), (45, [[40], [50, 45]]):
        turn = resolve(rows, plays(Ann=card), "mountain", marker=marker)
        assert turn["state"]["rows"][2:] == after


def test_the_example_in_nifty():
    assert "even Ann's 90 is placed before Bob's cards" in rules_of("nifty")
    choices = [{"player": "Ann", "first": 5}, {"player": "Bob", "first": 20}]
    played = plays(Ann=[5, 90], Bob=[20, 30])
    turn = resolve([[1], [2], [3], [4]], played, "nifty", choices=choices)
    assert [step["card"] for step in turn["steps"]] == [5, 90, 20, 30]


def test_the_example_with_twins():
    assert "a row with seven bullheads costs each of them four points" in rules_of("double")
    rows = [[1, 2, 3, 4, 10], [50], [60], [70]]
    assert resolve(rows, plays(Ann=12, Bob=12), "double")["penalties"] == {"Ann": 4, "Bob": 4}


def test_the_example_in_tactics():
    assert "three use 1 to 34" in rules_of("tactics")
    state = call(DEAL, {"players": ["A", "B", "C"], "rules": {"variants": ["tactics"]}})["state"]
    dealt = [card for cards in [*state["rows"], *state["hands"].values()] for card in cards]
    assert sorted(dealt) == list(range(1, 35))


@pytest.mark.parametrize(("card", "row"), [(3, 4), (95, 1)], ids=["only card", "full row"])
def test_a_shift_that_only_we_forbid_is_refused_as_our_ruling(card, row):
    choice = {"player": "Ann", "special": {"kind": "shift", "card": card, "row": row}}
    rows = [[10, 22, 31, 47, 55], [3], [70], [90, 95]]
    with pytest.raises(Refusal, match="That is our own ruling: AMIGO's rules allow any card"):
        resolve(rows, plays(Ann=71), "special_cards", choices=[choice])
