"""Every allowed combination from the deal to the winners, with every state sent back as JSON."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.wire.operations.play import DEAL, RESOLVE_TURN
from tests.support.calls import call, refused
from tests.support.contract import validator
from tests.support.games import COMBINATIONS, most_players, play_game
from tests.support.naive import heads


def cards_in(state):
    groups = [*state["rows"], *state["hands"].values(), *state["taken"].values()]
    groups += state.get("x_rows", {}).values()
    return Counter(card for group in groups for card in group)


def check_special_cards(state):
    """Four of each kind are always somewhere."""
    specials = state["specials"]
    out = ["stop"] * len(specials["stops"]) + ["seven"] * len(specials["sevens"])
    out += ["fifth_row"] * (len(state["rows"]) - 4)
    groups = [out, *specials["hands"].values(), specials["draw_pile"], specials["discards"]]
    assert list(Counter(kind for group in groups for kind in group).values()) == [4] * 7


def check_rows(state):
    variants, marker = state["rules"]["variants"], state["marker"]
    for number, row in enumerate(state["rows"], 1):
        cow = "jumping_cow" in variants and marker["row"] == number
        seven = number in state.get("specials", {}).get("sevens", ())
        longest = number + 1 if "x_nimmt" in variants else state["rules"]["row_length"]
        assert 1 <= len(set(row)) <= longest - cow + seven
        assert "mountain" in variants or row == sorted(row)


def check_points(before, answer):
    after = answer["state"]
    variants = after["rules"]["variants"]
    worth = heads if after["rules"]["scoring"] == "bullheads" else len
    due = {p: worth(after["taken"][p]) - worth(before["taken"][p]) for p in after["players"]}
    if "hand" in variants and answer["game_over"]:
        due = {player: points + 2 * worth(after["hands"][player]) for player, points in due.items()}
    if "x_nimmt" in variants:
        in_hand = {p: worth(after["hands"][p]) * answer["round_over"] for p in due}
        due = {player: 2 * points + in_hand[player] for player, points in due.items()}
        assert answer["round_over"] == (not all(after["hands"].values()))
    for step in answer["steps"]:
        if (special := step["reason"].get("special", {})).get("kind") == "positive":
            player, so_far = step["player"], before["specials"]["points"][step["player"]]
            due[player] = max(0, so_far + due[player] - 2 * worth([special["card"]])) - so_far
    for step, twin in zip(answer["steps"], answer["steps"][1:], strict=False):
        if twin["rule"] == "twin" and twin["card"] == step["card"]:
            whole = worth(step["taken"])
            due[step["player"]] -= whole // 2
            due[twin["player"]] += whole - whole // 2
    assert answer["penalties"] == due
    assert after["scores"] == {player: before["scores"][player] + due[player] for player in due}


def check_steps_animate(before, answer):
    rows, marker = list(before["rows"]), before["marker"]
    for step in answer["steps"]:
        if step["table"]:
            rows = step["table"]["rows"]
        else:
            rows[step["row"] - 1], marker = step["row_after"], step["marker"]
        assert f"{step['player']}'s {step['card']} " in step["text"] or step["rule"] == "exchange"
    assert (rows, marker) == (answer["state"]["rows"], answer["state"]["marker"])


def check_order_is_irrelevant(request, answer):
    if "hand" not in answer["state"]["rules"]["variants"]:
        backwards = {**request, "plays": request["plays"][::-1]}
        assert call(RESOLVE_TURN, backwards) == answer
    backwards = {**request, "choices": request["choices"][::-1]}
    assert call(RESOLVE_TURN, backwards) == answer


def check_ending(game):
    ending = game.ending
    scores, rules = ending["state"]["scores"], ending["state"]["rules"]
    assert ending["winners"] == [p for p in game.players if scores[p] == min(scores.values())]
    fixed = rules["round_count"]
    if "tournament" in rules["variants"] or "hand" in rules["variants"]:
        fixed = 1 if "hand" in rules["variants"] else len(game.players)
    if {"special_cards", "x_nimmt"} & {*rules["variants"]}:
        fixed = 2
    if fixed:
        assert len(game.rounds) == fixed
    else:
        limit = rules["target"] + (rules["end_when"] == "above_target")
        assert max(game.rounds[-1][0].request["state"]["scores"].values()) < limit
        assert max(scores.values()) >= limit
    assert refused(DEAL, {"previous": ending["state"]})[0][0] == "game_over"
    validator("Turn").validate(ending)


def check_game(game):
    for turn in game.turns:
        before, after = turn.request["state"], turn.answer["state"]
        assert cards_in(after) == cards_in(before)
        check_rows(after)
        if "specials" in after:
            check_special_cards(after)
        check_points(before, turn.answer)
        check_steps_animate(before, turn.answer)
        check_order_is_irrelevant(turn.request, turn.answer)
    check_ending(game)


def test_the_combinations_are_those_of_the_rules():
    deal, placement = 1 + 3, 1 + 4
    without_play, with_nifty, with_open, alone = deal * placement, deal * placement, placement, 5
    assert len(COMBINATIONS) == without_play + with_nifty + with_open + alone


@pytest.mark.parametrize("table", ["smallest", "largest"])
@pytest.mark.parametrize("variants", COMBINATIONS, ids="+".join)
def test_a_whole_game(variants, table):
    player_count = 2 if table == "smallest" else most_players(variants)
    check_game(play_game({"variants": variants}, player_count, COMBINATIONS.index(variants)))


@settings(max_examples=150)
@given(st.data())
def test_a_whole_game_with_house_settings(data):
    variants = data.draw(st.sampled_from(COMBINATIONS))
    rules = {
        "variants": variants,
        "target": data.draw(st.integers(1, 20)),
        "end_when": data.draw(st.sampled_from(["at_target", "above_target"])),
        "round_count": data.draw(st.none() | st.integers(1, 3)),
        "hand_size": data.draw(st.integers(1, 5)) * (2 if "nifty" in variants else 1),
        "row_length": data.draw(st.integers(2, 5 if "hand" in variants else 9)),
        "scoring": data.draw(st.sampled_from(["bullheads", "cards"])),
    }
    if "x_nimmt" in variants:
        del rules["row_length"]
    if "professional" in variants:  # Short hands may never take a row there, and never end.
        rules["round_count"] = rules["round_count"] or 2
    player_count = data.draw(st.integers(2, most_players(variants)))
    check_game(play_game(rules, player_count, data.draw(st.integers(0, 1000))))
