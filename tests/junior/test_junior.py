"""Junior's rules and rulings, worked out from the rulebook's text."""

from collections import Counter

import pytest

from referee.wire.operations.junior import AUDIT_JUNIOR, DEAL_JUNIOR, RESOLVE_JUNIOR_TURN
from tests.support.calls import call, findings, refused
from tests.support.contract import validator
from tests.support.games import MODES, junior_record, play_junior

TWO = ["Ann", "Bob"]
BOX_2020 = ["zebu", "holstein", "water_buffalo", "wagyu", "bison", "galloway"]
FIVE_ANIMALS = "pony+goat rabbit+duck+mouse"


def cards(text):
    return [card.split("+") for card in text.split()]


def request(rows, card, row=None, player="Ann", mode="basic", rules=None, **state):
    table = [cards(text) for text in rows.split("/")]
    return {
        "state": {"rules": {"mode": mode, **(rules or {})}, "rows": table, **state},
        "play": {"player": player, "card": card.split("+"), "row": row},
    }


def play(*args, **kwargs):
    answer = call(RESOLVE_JUNIOR_TURN, request(*args, **kwargs))
    validator("JuniorTurn").validate(answer)
    return answer


def offered(answer):
    return [(option["choice"]["row"], option["points"]) for option in answer["pending"]["options"]]


def test_the_only_row_that_gains_an_animal_is_taken_without_asking():
    [step] = play("goat/goat/duck/goat", "goat")["steps"]
    assert (step["row"], step["rule"], step["chosen_by"]) == (3, "placed", None)


def test_one_new_animal_is_enough():
    assert offered(play("goat+duck/goat/duck/duck+goat", "goat+duck")) == [(2, 0), (3, 0)]


def test_a_card_that_adds_nothing_goes_anywhere():
    assert offered(play("goat/goat/goat/goat", "goat")) == [(1, 0), (2, 0), (3, 0), (4, 0)]


def test_the_sixth_animal_takes_the_row_with_the_card_just_played():
    answer = play(f"{FIVE_ANIMALS}///", "chicken", 1)
    assert answer["steps"][0]["rule"] == "complete_row"
    assert (answer["state"]["rows"][0], answer["penalties"]) == ([], {"Ann": 3})


@pytest.mark.parametrize(("winner", "order"), [("most", [2, 1, 3, 4]), ("fewest", [1, 3, 4, 2])])
def test_the_best_row_for_the_player_comes_first(winner, order):
    answer = play(f"/{FIVE_ANIMALS}//", "chicken", mode="advanced", rules={"winner": winner})
    assert [row for row, _ in offered(answer)] == order


def test_pro_matches_only_a_rows_last_card():
    answer = play("goat duck/duck goat+pony/mouse/rabbit", "goat", mode="pro")
    assert answer["steps"][0]["row"] == 2


def test_pro_takes_the_five_before_a_sixth_card():
    answer = play("goat goat goat goat goat/duck/duck/duck", "goat+pony", mode="pro")
    assert (answer["steps"][0]["rule"], answer["penalties"]) == ("full_row", {"Ann": 5})
    assert answer["state"]["rows"][0] == [["goat", "pony"]]


def test_pro_lets_a_card_that_matches_nothing_take_any_row_even_if_another_would_match():
    state = {"mode": "pro", "hands": {"Ann": cards("pony duck goat")}}
    rows = "goat goat/duck/duck duck duck/duck"
    assert offered(play(rows, "pony", **state)) == [(2, 1), (4, 1), (1, 2), (3, 3)]
    assert play(rows, "pony", 3, **state)["steps"][0]["rule"] == "no_row"


def test_the_player_draws_while_the_pile_lasts():
    state = {"mode": "advanced", "hands": {"Ann": cards("goat+duck pony pony")}}
    after = play("///", "duck+goat", 1, draw_pile=cards("mouse rabbit"), **state)["state"]
    assert (after["hands"], after["draw_pile"]) == ({"Ann": cards("pony pony mouse")}, [["rabbit"]])
    after = play("///", "pony", 1, draw_pile=[], **state)["state"]
    assert after["hands"] == {"Ann": cards("goat+duck pony")}
    assert play("///", "pony", 1, **state)["state"]["hands"] == {}


def test_the_last_card_ends_the_game_and_the_table_scores_for_nobody():
    state = {"players": TWO, "turns_played": 51, "scores": {"Ann": 9, "Bob": 9}}
    answer = play(f"{FIVE_ANIMALS}///", "goat", 2, player="Bob", **state)
    assert (answer["game_over"], answer["winners"], answer["next_player"]) == (True, TWO, None)


def test_in_basic_an_empty_pile_is_the_end():
    answer = play("///", "goat", 1, players=TWO, draw_pile=cards("goat"))
    assert (answer["game_over"], answer["next_player"]) == (True, None)
    again = {"state": answer["state"], "play": {"player": "Bob", "card": ["goat"]}}
    assert refused(RESOLVE_JUNIOR_TURN, again) == [("game_over", "/state/draw_pile")]


def test_any_card_of_the_boxs_animals_is_accepted():
    answer = play("///", "zebu+bison+holstein", 4, rules={"animals": BOX_2020})
    assert answer["state"]["rows"][3] == [["zebu", "bison", "holstein"]]


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (request("goat///", "goat", 1), ("illegal_choice", "/play/row")),
        (request("goat/duck/duck/duck", "goat", 2, mode="pro"), ("illegal_choice", "/play/row")),
        (
            request("///", "goat", rules={"deck_size": 1}, draw_pile=cards("goat goat")),
            ("inconsistent_state", "/state/draw_pile"),
        ),
        (request("///", "zebu"), ("card_not_in_deck", "/play/card/0")),
        (request("///", "goat+goat"), ("invalid_field", "/play/card")),
        (request("///", "goat", draw_pile=cards("duck goat")), ("card_not_in_hand", "/play/card")),
        (request("///", "goat", players=TWO, turns_played=1), ("out_of_turn", "/play/player")),
        (request("///", "goat", players=list("ABCDEF")), ("player_count", "/state/players")),
        (request("///", "goat", turns_played=52), ("game_over", "/state/turns_played")),
        (request("///", "goat", mode="pro", turns_played=48), ("game_over", "/state/turns_played")),
        (request("goat/goat/goat/", "goat", mode="pro"), ("inconsistent_state", "/state/rows/3")),
        (request(f"{FIVE_ANIMALS} chicken///", "goat"), ("inconsistent_state", "/state/rows/0")),
        (
            request("goat " * 6 + "/goat/goat/goat", "goat", mode="pro"),
            ("row_too_long", "/state/rows/0"),
        ),
        (
            request("///", "goat", mode="advanced", hands={"Ann": cards("duck duck pony")}),
            ("card_not_in_hand", "/play/card"),
        ),
        (
            request("///", "goat", turns_played=3, draw_pile=cards("goat")),
            ("inconsistent_state", "/state/draw_pile"),
        ),
    ],
)
def test_an_impossible_turn(body, fault):
    assert refused(RESOLVE_JUNIOR_TURN, body) == [fault]


def test_our_deck_spreads_the_animals_evenly():
    deck = call(DEAL_JUNIOR, {"players": TWO, "rules": {"animals": BOX_2020}})["state"]["draw_pile"]
    assert Counter(map(len, deck)) == {1: 42, 2: 6, 3: 4}
    for animal in BOX_2020:
        assert Counter(len(card) for card in deck if animal in card) == {1: 7, 2: 2, 3: 2}


def test_a_callers_own_deck_sets_the_deck_size():
    deck = cards("goat duck pony+mouse")
    state = call(DEAL_JUNIOR, {"players": TWO, "deck": deck})["state"]
    assert (state["rules"]["deck_size"], sorted(state["draw_pile"])) == (3, sorted(deck))
    too_few = {"players": TWO, "deck": deck, "rules": {"mode": "pro"}}
    assert refused(DEAL_JUNIOR, too_few) == [("player_count", "/players")]


@pytest.mark.parametrize("player_count", [2, 5])
@pytest.mark.parametrize("mode", MODES)
def test_a_whole_game_keeps_every_card_and_audits_as_true(mode, player_count):
    game = play_junior({"mode": mode}, player_count, seed=player_count)
    assert len(game.turns) == (48 if mode == "pro" else 52)
    for turn in game.turns:
        state = turn.answer["state"]
        groups = [*state["rows"], *state["hands"].values(), state["draw_pile"]]
        assert sum(map(len, groups)) + sum(state["scores"].values()) == 52
    scores = game.ending["state"]["scores"]
    best = (min if mode == "pro" else max)(scores.values())
    assert game.ending["winners"] == [player for player in scores if scores[player] == best]
    report = call(AUDIT_JUNIOR, junior_record(game))
    validator("JuniorReport").validate(report)
    assert (report["verdict"], report["scores"]) == ("consistent", scores)


def test_an_audit_stops_at_a_broken_rule():
    turns = [{"player": player, "card": ["goat"], "row": 1} for player in [*TWO, "Ann"]]
    report = call(AUDIT_JUNIOR, {"format": 1, "game": "junior", "players": TWO, "turns": turns})
    assert findings(report, "pointer", "turn") == [("illegal_choice", "/turns/1/row", 2)]
    assert report["scores"] is None


def test_an_audit_finds_a_wrong_count_and_a_turn_too_many():
    record = junior_record(play_junior({}, 2, seed=1))
    true = dict(record["claimed"]["scores"])
    record["claimed"]["scores"]["Bob"] += 1
    record["turns"].append(record["turns"][0])
    report = call(AUDIT_JUNIOR, record)
    assert findings(report, "turn", "expected") == [
        ("game_over", 53, None),
        ("wrong_score", None, true["Bob"]),
    ]
    assert report["scores"] == true
