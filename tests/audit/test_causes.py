"""A cause is one that a person could have made, and is found without recorded choices too."""

import json
from random import Random

import pytest

from referee.wire.operations.check import AUDIT
from tests.support.calls import DATA, call, findings, plays
from tests.support.games import play_game
from tests.support.naive import heads


def sample(name):
    return json.loads((DATA / "records" / f"{name}.json").read_bytes())


def test_a_swap_is_named_without_recorded_choices_and_the_points_stay_unknown():
    report = call(AUDIT, sample("swap-no-choices"))
    assert findings(report, "player", "likely_cause", "actual", "expected") == [
        ("wrong_penalty", "Ann", "scores_swapped", 0, 21),
        ("wrong_penalty", "Bob", "scores_swapped", 21, 0),
    ]
    assert report["scores"] is None


def test_a_slip_that_nobody_makes_is_no_cause():
    assert findings(call(AUDIT, sample("unlikely-cause")), "likely_cause") == [("wrong_rows", None)]


# Ann's 5 fits nowhere. The rows cost 6, 8, 10 and 12, and hold two, three, four and five cards.
ROWS = [[11, 12], [22, 23, 25], [30, 31, 33, 34], [41, 42, 44, 45, 50]]


def low_card(in_turn=None, **claims):
    turn = {"plays": plays(Ann=5, Bob=13), "claimed": {"penalties": in_turn}}
    recorded = {"rows": ROWS, "turns_played": 9, "turns": [turn]}
    return {"format": 1, "players": ["Ann", "Bob"], "rounds": [recorded], **claims}


def test_points_swapped_in_one_turn():
    assert findings(call(AUDIT, low_card({"Ann": 0, "Bob": 10})), "player", "likely_cause") == [
        ("wrong_penalty", "Ann", "scores_swapped"),
        ("wrong_penalty", "Bob", "scores_swapped"),
    ]


@pytest.mark.parametrize(
    ("written", "cause", "true"),
    [(8, "took_own_card", 7), (1, "counted_cards", None), (9, None, None)],
)
def test_a_miscount_without_the_choice(written, cause, true):
    """The 2 is worth 1, and takes one card worth 2, 3, 5 or 7."""
    turns = [{"plays": plays(Ann=2, Bob=60)}]
    recorded = {"rows": [[15], [20], [33], [55]], "turns": turns}
    recorded["claimed"] = {"penalties": {"Ann": written, "Bob": 0}}
    record = {"format": 1, "players": ["Ann", "Bob"], "rules": {"hand_size": 1}}
    [finding] = call(AUDIT, {**record, "rounds": [recorded]})["findings"]
    assert (finding["likely_cause"], finding["expected"]) == (cause, true)


def slipped(slip, game, random):
    """The game's one round without its choices, with one slip in its points; and whose it is."""
    record = {**game.record(), "claimed": None}
    [recorded] = record["rounds"]
    recorded["turns"] = [{"plays": turn["plays"]} for turn in recorded["turns"]]
    points = recorded["claimed"]["penalties"]
    takes = [step for turn in game.turns for step in turn.answer["steps"] if step["taken"]]
    take = random.choice(takes)
    player = take["player"]
    if slip == "scores_swapped":
        other = min(points, key=points.get) if points[player] > min(points.values()) else player
        points[player], points[other] = points[other], points[player]
        return record, {player, other}
    pile = game.ending["state"]["taken"][player]
    points[player] = (
        len(pile) if slip == "counted_cards" else points[player] + heads([take["card"]])
    )
    return record, {player}


@pytest.mark.parametrize("slip", ["scores_swapped", "counted_cards", "took_own_card"])
def test_in_random_rounds_a_cause_is_found_and_blames_no_one_else(slip):
    named = 0
    for seed in range(20):
        record, culprits = slipped(slip, play_game({"round_count": 1}, 3, seed), Random(seed))
        report = call(AUDIT, record)
        blamed = {f["player"] for f in report["findings"] if f["likely_cause"]}
        named += blamed == culprits
        assert blamed <= culprits
    assert named


def test_twins_piles_may_be_as_they_were_taken():
    assert call(AUDIT, sample("double-piles"))["findings"] == []


def test_a_pile_that_is_neither_as_taken_nor_evened_out_is_still_wrong():
    record = sample("double-piles")
    record["rounds"][0]["piles"]["Bob"] = [55]
    assert ("wrong_penalty", "Bob") in findings(call(AUDIT, record), "player")


@pytest.mark.parametrize("kept", ["turns claimed", "turns", "claimed", ""])
@pytest.mark.parametrize("variant", ["double", "special_cards"])
def test_a_true_game_with_the_piles_of_its_states_is_never_inconsistent(variant, kept):
    for seed in range(3):
        game = play_game({"variants": [variant], "target": 20, "hand_size": 6}, 7, seed)
        record = game.record()
        for recorded, turns in zip(record["rounds"], game.rounds, strict=True):
            recorded["piles"] = turns[-1].answer["state"]["taken"]
            for part in {"turns", "claimed"} - set(kept.split()):
                del recorded[part]
        report = call(AUDIT, record)
        assert report["verdict"] != "inconsistent", report["findings"]


def with_special_cards(rows, *turns):
    rounds = [{"rows": rows, "turns": list(turns)}]
    rules = {"variants": ["special_cards"]}
    return {"format": 1, "rules": rules, "players": ["Ann", "Bob"], "rounds": rounds}


@pytest.mark.parametrize(
    ("row_4", "fifth", "cause"),
    [([60, 72], [70, 75], "seat_order"), ([60], [72, 70, 75], None)],
)
def test_slips_are_named_beside_a_fifth_row(row_4, fifth, cause):
    """The 72 and the 75 both belong behind the 70."""
    opening = {
        "plays": plays(Ann=70, Bob=11),
        "choices": [{"player": "Ann", "special": {"kind": "fifth_row"}}],
    }
    rows = [[10, 11], [20], [30], row_4, fifth]
    slipped = {"plays": plays(Ann=75, Bob=72), "claimed": {"rows": rows}}
    report = call(AUDIT, with_special_cards([[10], [20], [30], [60]], opening, slipped))
    assert findings(report, "turn", "likely_cause") == [("wrong_rows", 2, cause)]


def test_a_card_in_the_wrong_row_is_named_with_special_cards_too():
    turn = {"plays": plays(Ann=35, Bob=11), "claimed": {"rows": [[10, 11], [20, 35], [30], [60]]}}
    report = call(AUDIT, with_special_cards([[10], [20], [30], [60]], turn))
    assert findings(report, "likely_cause") == [("wrong_rows", "wrong_row")]


@pytest.mark.parametrize("variant", ["special_cards", "x_nimmt"])
@pytest.mark.parametrize("seed", range(5))
def test_any_card_in_a_wrong_row_is_found_in_the_boxes_that_change_the_table(variant, seed):
    random, true = Random(seed), play_game({"variants": [variant], "round_count": 1}, 4, seed)
    for number in range(1, len(true.rounds[0]) + 1):
        record = true.record()
        source, target = random.sample(
            record["rounds"][0]["turns"][number - 1]["claimed"]["rows"], 2
        )
        target.append(source.pop())
        assert findings(call(AUDIT, record), "round", "turn") == [("wrong_rows", 1, number)]
