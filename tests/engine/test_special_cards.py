"""Each pair of special cards that can meet, worked out by the rulebook and our rulings."""

from itertools import combinations_with_replacement

import pytest

from referee import Refusal
from referee.wire.operations.check import AUDIT
from referee.wire.operations.play import DEAL, RESOLVE_TURN
from tests.support.calls import call, findings, plays, refused, resolve, turn_request

KINDS = ["fifth_row", "seven", "insert", "replace", "shift", "stop", "positive"]
# Row 1 is full and costs 3 + 5 + 1 + 1 + 7 = 17; the others cost 1, 3 and 5.
FULL, ROW_2, ROW_3, ROW_4 = ROWS = [[10, 22, 31, 47, 55], [3], [70], [90, 95]]


def use(player, text):
    """Such as "shift card=22 row=3"."""
    kind, *named = text.split()
    special = {"kind": kind, **{k: int(v) for k, v in (word.split("=") for word in named)}}
    return {"player": player, "special": special}


def meeting(ann, bob):
    """Each is a card and a use. Ann's card is the lower."""
    uses = [use("Ann", ann[1]), use("Bob", bob[1])]
    return turn_request(ROWS, plays(Ann=ann[0], Bob=bob[0]), "special_cards", choices=uses)


def after(rows, ann=0, bob=0, stops=(), sevens=()):
    return rows, {"Ann": ann, "Bob": bob}, list(stops), list(sevens)


ALLOWED = [
    ((2, "fifth_row"), (57, "seven row=1"), after([[*FULL, 57], *ROWS[1:], [2]], sevens=[1])),
    # With five rows the whole row goes, the 55 and Bob's own 25 too.
    ((2, "fifth_row"), (25, "insert row=1"), after([*ROWS[1:], [2]], bob=19)),
    ((2, "fifth_row"), (96, "replace card=57"), after([*ROWS[1:], [2]], bob=18)),
    (
        (2, "fifth_row"),
        (57, "shift card=22 row=5"),
        after([[10, 31, 47, 55, 57], *ROWS[1:], [2, 22]]),
    ),
    ((4, "fifth_row"), (5, "stop row=5"), after([FULL, [3, 5], ROW_3, ROW_4, [4]], stops=[5])),
    # 17 + 3 for the 60, which may be the card named.
    ((2, "fifth_row"), (60, "positive card=60"), after([*ROWS[1:], [2]], bob=14)),
    (
        (57, "seven row=1"),
        (71, "seven row=3"),
        after([[*FULL, 57], ROW_2, [70, 71], ROW_4], sevens=[1, 3]),
    ),
    (
        (4, "seven row=1"),
        (25, "insert row=1"),
        after([[10, 22, 25, 31, 47, 55], [3, 4], ROW_3, ROW_4], sevens=[1]),
    ),
    ((57, "seven row=1"), (96, "replace card=58"), after([[58], *ROWS[1:]], bob=18)),
    (
        (4, "seven row=1"),
        (71, "shift card=95 row=1"),
        after([[*FULL, 95], [3, 4], [70, 71], [90]], sevens=[1]),
    ),
    (
        (57, "seven row=1"),
        (58, "stop row=1"),
        after([[*FULL, 57], [3, 58], ROW_3, ROW_4], stops=[1], sevens=[1]),
    ),
    ((57, "seven row=1"), (58, "positive card=55"), after([[58], *ROWS[1:]], bob=4)),
    # Ann takes 10, 22, 25, 31 and 47, and Bob goes in front of the 55 that is left.
    ((25, "insert row=1"), (26, "insert row=1"), after([[26, 55], *ROWS[1:]], ann=12)),
    (
        (60, "insert row=3"),
        (96, "replace card=71"),
        after([FULL, ROW_2, [60, 70, 71], ROW_4]),
    ),
    (
        (60, "insert row=3"),
        (61, "shift card=70 row=2"),
        after([FULL, [3, 70], [60, 61], ROW_4]),
    ),
    (
        (56, "stop row=1"),
        (60, "insert row=3"),
        after([FULL, [3, 56], [60, 70], ROW_4], stops=[1]),
    ),
    # Bob's 2 fits nowhere and takes the row of the 70: 1 + 3, less twice 3, but never below 0.
    ((1, "insert row=3"), (2, "positive card=70"), after([FULL, ROW_2, [2], ROW_4])),
    (
        (57, "replace card=75"),
        (58, "replace card=74"),
        after([[74], ROW_2, [70, 75], ROW_4], bob=17),
    ),
    (
        (4, "replace card=71"),
        (57, "shift card=47 row=3"),
        after([[10, 22, 31, 55, 57], ROW_2, [47, 70, 71], ROW_4]),
    ),
    (
        (4, "stop row=1"),
        (96, "replace card=57"),
        after([FULL, [3, 4, 57], ROW_3, ROW_4], stops=[1]),
    ),
    (
        (56, "replace card=71"),
        (57, "positive card=22"),
        after([[57], ROW_2, [70, 71], ROW_4], bob=7),
    ),
    (
        (57, "shift card=22 row=3"),
        (58, "shift card=10 row=3"),
        after([[31, 47, 55, 57, 58], ROW_2, [10, 22, 70], ROW_4]),
    ),
    (
        (57, "shift card=22 row=3"),
        (58, "stop row=1"),
        after([[10, 31, 47, 55, 57], [3, 58], [22, 70], ROW_4], stops=[1]),
    ),
    # The row now holds 10, 31, 47, 55 and 57: 13, less twice 3.
    (
        (57, "shift card=22 row=3"),
        (58, "positive card=10"),
        after([[58], ROW_2, [22, 70], ROW_4], bob=7),
    ),
    (
        (57, "stop row=1"),
        (71, "stop row=3"),
        after([FULL, [3, 57, 71], ROW_3, ROW_4], stops=[1, 3]),
    ),
    # The take frees row 3.
    ((4, "stop row=3"), (71, "positive card=55"), after([[71], [3, 4], ROW_3, ROW_4], bob=3)),
    ((2, "positive card=3"), (57, "positive card=47"), after([[57], [2], ROW_3, ROW_4], bob=15)),
]

FORBIDDEN = [
    ((2, "fifth_row"), (4, "fifth_row"), "There are five rows already."),
    ((4, "seven row=1"), (5, "seven row=1"), "Row 1 has a “7 nimmt!” already."),
    ((4, "stop row=1"), (5, "seven row=1"), "Row 1 is blocked."),
    ((4, "stop row=1"), (5, "stop row=1"), "Row 1 is blocked."),
    ((4, "stop row=1"), (25, "insert row=1"), "Row 1 is blocked."),
    ((4, "stop row=1"), (5, "shift card=22 row=3"), "Row 1 is blocked."),
    ((4, "stop row=3"), (5, "shift card=22 row=3"), "Row 3 is blocked."),
    ((4, "stop row=1"), (57, "positive card=55"), "can be used only when cards are taken."),
    ((4, "seven row=1"), (57, "positive card=55"), "can be used only when cards are taken."),
    ((4, "none"), (57, "positive card=57"), "The 57 is not among the cards to be taken."),
    ((4, "none"), (57, "positive card=70"), "The 70 is not among the cards to be taken."),
    ((4, "none"), (71, "insert row=3"), "it must go in front or inside."),
    ((4, "none"), (71, "shift card=90 row=1"), "Row 1 is full"),
    ((4, "none"), (71, "shift card=22 row=1"), "must move to another."),
    ((4, "none"), (71, "shift card=23 row=3"), "The 23 is not in any row."),
    ((4, "none"), (71, "replace card=71"), "Choose another card from the hand."),
    ((4, "none"), (71, "stop row=5"), "There is no row 5."),
    ((4, "none"), (71, "stop"), "needs a row, but no card."),
    ((4, "none"), (71, "none row=1"), "needs neither a row nor a card"),
]


def test_every_pair_of_kinds_meets_in_a_case():
    met = {frozenset(use.split()[0] for _, use in case[:2]) for case in ALLOWED + FORBIDDEN}
    assert met >= set(map(frozenset, combinations_with_replacement(KINDS, 2)))


@pytest.mark.parametrize(("ann", "bob", "expected"), ALLOWED, ids=lambda part: str(part[1])[:20])
def test_two_special_cards(ann, bob, expected):
    answer = call(RESOLVE_TURN, meeting(ann, bob))
    state, specials = answer["state"], answer["state"]["specials"]
    assert (state["rows"], answer["penalties"], specials["stops"], specials["sevens"]) == expected


@pytest.mark.parametrize(("ann", "bob", "rule"), FORBIDDEN, ids=lambda part: str(part[1])[:20])
def test_a_forbidden_use_is_told_its_rule(client, ann, bob, rule):
    response = client.post("/v1/turns/resolve", json=meeting(ann, bob))
    [error] = response.json["errors"]
    assert (response.status_code, error["code"]) == (409, "illegal_choice")
    assert error["pointer"] == "/choices/1/special"
    assert rule in error["message"]


def test_a_seven_moves_up_with_its_row():
    answer = resolve([*ROWS, [2]], plays(Ann=57), "special_cards", specials={"sevens": [3]})
    assert (answer["state"]["rows"][1], answer["state"]["specials"]["sevens"]) == (ROW_3, [2])


def test_a_step_names_the_blocked_row_and_the_special_card():
    [step] = resolve(ROWS, plays(Ann=57), "special_cards", choices=[use("Ann", "stop row=1")])[
        "steps"
    ]
    assert step["text"] == (
        "Ann uses “Stop”. Row 1 is blocked. Ann's 57 is closest to the 3 in row 2 and goes at the "
        "end. It may not follow the 55, because row 1 is blocked. It cannot follow the higher 70."
    )
    assert step["reason"]["special"] == {"kind": "stop", "row": 1}
    assert step["reason"]["barred"][0] == {"row": 1, "card": 55, "why": "blocked"}


def test_only_a_player_whose_special_cards_are_shown_is_asked_and_offered_every_legal_use():
    specials = {"hands": {"Bob": ["insert", "positive", "insert"]}}
    pending = resolve(ROWS, plays(Ann=4, Bob=71), "special_cards", specials=specials)["pending"]
    assert (pending["player"], pending["kind"]) == ("Bob", "special")
    assert [option["choice"]["special"] for option in pending["options"]] == [
        {"kind": "none"},
        {"kind": "insert", "row": 4},
    ]


def test_a_special_card_must_be_held_and_a_replacement_must_be_free():
    request = meeting((4, "none"), (71, "replace card=72"))
    request["state"]["specials"] = {"hands": {"Bob": ["stop"]}}
    assert refused(RESOLVE_TURN, request) == [("illegal_choice", "/choices/1/special")]
    request["state"] |= {"specials": None, "taken": {"Ann": [72]}}
    assert refused(RESOLVE_TURN, request) == [("duplicate_card", "/choices")]


def test_a_taker_may_exchange_and_an_empty_pile_is_made_from_the_discards():
    specials = {"hands": {"Ann": ["stop"]}, "draw_pile": [], "discards": ["shift"], "seed": 1}
    request = turn_request(ROWS, plays(Ann=57), "special_cards", specials=specials)
    request["choices"] = [use("Ann", "none")]
    options = call(RESOLVE_TURN, request)["pending"]["options"]
    assert [option["choice"]["exchange"] for option in options] == ["none", "stop"]
    request["choices"].append(options[1]["choice"])
    specials = call(RESOLVE_TURN, request)["state"]["specials"]
    assert sorted(specials["hands"]["Ann"] + specials["draw_pile"]) == ["shift", "stop"]
    assert (len(specials["hands"]["Ann"]), specials["discards"]) == (1, [])


@pytest.mark.parametrize(("held", "each"), [(0, 3), (1, 2), (2, 1), (3, 0)])
def test_the_second_round_gives_as_many_special_cards_as_all_can_get(held, each):
    """Of 28, eight players who kept so many each leave 28, 20, 12 or 4."""
    rules = {"variants": ["special_cards"]}
    state = call(DEAL, {"players": list("ABCDEFGH"), "rules": rules, "seed": 1})["state"]
    hands = {player: hand[:held] for player, hand in state["specials"]["hands"].items()}
    state |= {"turns_played": 12, "hands": {}, "specials": {"hands": hands, "draw_pile": []}}
    dealt = call(DEAL, {"previous": state, "seed": 1})["state"]["specials"]["hands"]
    assert {player: hand[:held] for player, hand in dealt.items()} == hands
    assert {len(hand) for hand in dealt.values()} == {held + each}


def test_an_audit_never_infers_a_special_card():
    turn = {
        "plays": plays(Ann=57, Bob=96),
        "claimed": {"rows": [FULL, [3, 57], ROW_3, [90, 95, 96]]},
    }
    recorded = {"rows": ROWS, "turns_played": 5, "specials": {"hands": {"Ann": ["stop"]}}}
    record = {"format": 1, "players": ["Ann", "Bob"], "rules": {"variants": ["special_cards"]}}
    report = call(AUDIT, {**record, "rounds": [{**recorded, "turns": [turn]}]})
    assert findings(report)[0] == ("wrong_rows",)
    turn["choices"] = [use("Ann", "stop row=1")]
    report = call(AUDIT, {**record, "rounds": [{**recorded, "turns": [turn]}]})
    assert report["verdict"] != "inconsistent"


@pytest.mark.parametrize(
    ("variant", "state", "fault"),
    [
        ("tactics", {"specials": {}}, ("inconsistent_state", "/state/specials")),
        ("tactics", {"x_rows": {}}, ("inconsistent_state", "/state/x_rows")),
        ("tactics", {"rows": [*ROWS, [2]]}, ("inconsistent_state", "/state/rows")),
        ("special_cards", {"rows": ROWS[1:]}, ("inconsistent_state", "/state/rows")),
        ("special_cards", {"rows": [[*FULL, 56], *ROWS[1:]]}, ("row_too_long", "/state/rows/0")),
        (
            "special_cards",
            {"specials": {"stops": [1, 2, 3]}},
            ("inconsistent_state", "/state/specials/stops"),
        ),
        (
            "special_cards",
            {"specials": {"sevens": [5]}},
            ("inconsistent_state", "/state/specials/sevens/0"),
        ),
        (
            "special_cards",
            {"specials": {"discards": ["stop"] * 5}},
            ("duplicate_card", "/state/specials"),
        ),
    ],
)
def test_an_impossible_state(variant, state, fault):
    request = turn_request(ROWS, plays(Ann=4), variant)
    request["state"] |= state
    assert refused(RESOLVE_TURN, request) == [fault]


def test_the_state_of_a_released_variant_gains_no_field():
    answer = resolve(ROWS, plays(Ann=2))
    assert not {"specials", "x_rows"} & set(answer["state"])
    assert answer["pending"]["options"][0]["choice"] == {"player": "Ann", "card": 2, "row": 2}


@pytest.mark.parametrize(
    ("state", "choices", "rule"),
    [
        ({"turns_played": 11}, [use("Ann", "replace card=71")], "Ann has no cards left."),
        ({"specials": {"hands": {"Bob": ["stop"] * 4}}}, [use("Ann", "stop row=1")], "holds no"),
        ({}, [use("Ann", "seven row=1"), use("Ann", "stop row=2")], "at most one special card"),
        ({}, [{"player": "Ann", "exchange": "stop"}], "only after taking cards"),
    ],
)
def test_what_else_is_told_its_rule(state, choices, rule):
    with pytest.raises(Refusal, match=rule):
        resolve(ROWS, plays(Ann=4), "special_cards", choices=choices, **state)


def test_every_option_can_be_sent_back_even_if_the_hand_is_unknown():
    state = {
        "specials": {"hands": {"Ann": ["replace", "shift", "positive"]}},
        "taken": {"Bob": [11]},
    }
    for option in resolve(ROWS, plays(Ann=57), "special_cards", **state)["pending"]["options"]:
        answer = resolve(ROWS, plays(Ann=57), "special_cards", choices=[option["choice"]], **state)
        assert answer["penalties"]["Ann"] == option["points"]


def test_with_five_rows_an_option_lists_the_players_own_card():
    option = resolve([*ROWS, [4]], plays(Ann=2), "special_cards")["pending"]["options"][0]
    assert (option["taken"], option["points"]) == ([4, 2], 2)


def audit(*rounds, **more):
    record = {"format": 1, "players": ["Ann", "Bob"], "rules": {"variants": ["special_cards"]}}
    return call(AUDIT, {**record, "rounds": rounds, **more})


def test_a_pile_does_not_give_the_points_of_a_player_who_used_a_positive():
    turn = {"plays": plays(Ann=57, Bob=96), "choices": [use("Ann", "positive card=55")]}
    turn["claimed"] = {"penalties": {"Ann": -3}}  # Her points so far are not recorded.
    piles = {"Ann": FULL, "Bob": [20]}
    report = audit({"rows": ROWS, "turns_played": 11, "turns": [turn], "piles": piles})
    assert report["verdict"] == "undetermined"
    assert report["rounds"][0]["penalties"] == {"Ann": None, "Bob": 3}


@pytest.mark.parametrize(
    ("recorded", "code"),
    [
        ({"piles": {"Ann": [55, 10], "Bob": [55]}}, "duplicate_card"),
        (
            {"piles": {"Ann": FULL, "Bob": []}, "claimed": {"penalties": {"Ann": 50}}},
            "wrong_penalty",
        ),
    ],
)
def test_piles_that_no_special_card_explains(recorded, code):
    assert findings(audit(recorded))[0] == (code,)
