"""Searching a turn part by part finds what searching it whole does, with less work."""

from random import Random

import pytest

from referee.audit.search import frontier, turn_parts
from referee.wire.operations.check import AUDIT
from tests.support.calls import call
from tests.support.games import COMBINATIONS, play_game


def in_one_part(game, turn, _):
    return turn_parts.TurnInParts(game, turn, [turn.plays])


def carelessly_kept(variants, players, seed):
    """Choices are left out, moved to another player or changed, and tables are not all noted."""
    rules = {"variants": variants, "round_count": 1, "hand_size": 4, "row_length": 3}
    record, random = play_game(rules, players, seed).record(), Random(seed)
    for turn in record["rounds"][0]["turns"]:
        turn["choices"] = [choice for choice in turn["choices"] if random.random() < 0.3]
        if random.random() < 0.3:
            player = random.choice(record["players"])
            turn["choices"].append({"player": player, "row": random.randint(1, 4)})
        if random.random() < 0.7:
            del turn["claimed"]
    return record


@pytest.mark.parametrize("variants", [one for one in COMBINATIONS if "nifty" in one], ids="+".join)
def test_the_report_is_the_same(variants, monkeypatch):
    records = [carelessly_kept(variants, 3, seed) for seed in range(6)]
    by_parts = [call(AUDIT, record) for record in records]
    monkeypatch.setattr(frontier, "TurnInParts", in_one_part)
    assert [call(AUDIT, record) for record in records] == by_parts


def test_branches_share_the_work_on_their_parts(monkeypatch):
    rules = {"variants": ["nifty"], "round_count": 1, "hand_size": 2, "row_length": 2}
    record, played = play_game(rules, 7, seed=6).record(), []
    [turn] = record["rounds"][0]["turns"]
    del turn["choices"]

    def advance(game, position, plays, *rest, real=turn_parts.advance):
        played.extend(plays)
        return real(game, position, plays, *rest)

    monkeypatch.setattr(turn_parts, "advance", advance)
    assert call(AUDIT, record)["verdict"] == "consistent"
    # Each of seven players has two orders, and a whole turn places 14 cards.
    assert 0 < len(played) < 2**7 * 14
