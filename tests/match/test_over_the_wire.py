"""One loop plays every game, and the referee takes nothing on trust."""

import copy
import json
from dataclasses import replace
from random import Random

import pytest

from referee import Refusal
from referee.wire import matches
from referee.wire.operations.check import AUDIT
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.match import PLAY_MOVE, START_MATCH
from referee.wire.operations.play import DEAL
from tests.support.calls import DATA, call, refused
from tests.support.contract import validator
from tests.support.matches import WAYS, answers

TWO = {"players": ["Ann", "Bob"], "seed": 6}


def audited(record):
    return call(AUDIT_JUNIOR if record["game"] == "junior" else AUDIT, record)


def move(answer, player, index=0):
    chosen = answer["private"][player]["options"][index]["move"]
    return call(PLAY_MOVE, {"match": answer["match"], "move": chosen})


@pytest.mark.parametrize("bots", [{}, {"Ann": "random", "Cat": "careful"}], ids=["people", "bots"])
@pytest.mark.parametrize("way", WAYS)
def test_a_match_ends_in_a_true_record_and_tells_every_step_once(way, bots):
    played = [answer for answer, _ in answers({**WAYS[way], "bots": bots})]
    *before, last = played
    for answer in played[:3] + played[-2:]:
        validator("Match").validate(answer)
    assert all(answer["record"] is None for answer in before)
    assert not bots.keys() & {name for answer in played for name in answer["public"]["waiting_for"]}
    report = audited(last["record"])
    assert (report["verdict"], report["findings"], report["game_over"]) == ("consistent", [], True)
    assert (report["scores"], report["winners"]) == (
        last["public"]["scores"],
        last["public"]["winners"],
    )
    told = [step["text"] for answer in played for step in answer["public"]["steps"]]
    turns = [turn for line in report["rounds"] for turn in line["turns"]]
    assert told == [step["text"] for turn in turns for step in turn["steps"]]


def test_a_match_deals_what_a_deal_with_its_seed_does():
    answer, state = call(START_MATCH, TWO), call(DEAL, TWO)["state"]
    assert answer["public"]["rows"] == state["rows"]
    assert {name: own["hand"] for name, own in answer["private"].items()} == state["hands"]


def test_without_a_move_a_match_is_shown_and_a_seat_can_be_handed_to_a_bot():
    waiting = move(call(START_MATCH, TWO), "Bob")
    assert call(PLAY_MOVE, {"match": waiting["match"]}) == waiting
    handed_over = call(PLAY_MOVE, {"match": {**waiting["match"], "bots": {"Ann": "careful"}}})
    assert handed_over["public"]["waiting_for"] == ["Bob"]


def test_picks_piles_and_the_end_of_a_round_are_public():
    rules = {"variants": ["logic"], "hand_size": 1, "round_count": 2}
    picked = move(call(START_MATCH, {**TWO, "rules": rules}), "Ann")
    assert picked["public"]["revealed"] == {"Ann": [1], "Bob": []}
    # Ann's 1 takes the 6, the cheapest row with the highest card, and Bob's 2 follows it.
    public = move(move(move(move(picked, "Bob"), "Ann"), "Bob"), "Ann")["public"]
    assert [note["message"] for note in public["notes"]] == ["Round 1 is over: Ann 1, Bob 0."]
    played = [answer["public"] for answer, _ in answers({"rules": {"variants": ["hand"]}})]
    steps = [step for public in played for step in public["steps"]]
    piled = sum(len(step["taken"]) - len(step["kept"]) for step in steps)
    assert sum(played[-1]["pile_sizes"].values()) == piled > 0


def test_a_tournaments_draft_is_checked_even_under_a_good_seal():
    *_, (answer, _), _ = answers(WAYS["tournament"])
    stored = PLAY_MOVE.body.parse({"match": answer["match"]})["match"]
    stored = replace(stored, rounds=[replace(stored.rounds[0], picks=()), *stored.rounds[1:]])
    forged = replace(stored, seal=matches._seal(vars(stored), answer["match"]["rules"]))
    assert refused(PLAY_MOVE, {"match": forged}) == [("inconsistent_state", "/match/rounds/0")]


def test_those_who_reveal_together_move_in_any_order():
    start = call(START_MATCH, TWO)
    assert move(move(start, "Ann"), "Bob") == move(move(start, "Bob"), "Ann")


def test_in_the_open_variant_each_card_shows_at_once_and_the_next_player_is_waited_for():
    start = call(START_MATCH, {**TWO, "rules": {"variants": ["open"]}})
    assert start["public"]["waiting_for"] == ["Ann"]
    public = move(start, "Ann")["public"]
    assert public["revealed"] == {"Ann": start["private"]["Ann"]["hand"][:1]}
    assert public["waiting_for"] == ["Bob"]


def test_in_the_hand_variant_one_card_or_two_in_either_order_are_on_offer():
    private = call(START_MATCH, {**TWO, "rules": {"variants": ["hand"]}})["private"]
    assert (len(private["Ann"]["options"]), private["Bob"]["options"]) == (14 + 14 * 13, [])


START = call(START_MATCH, TWO)
ANNS, BOBS = (START["private"][name]["hand"] for name in ("Ann", "Bob"))


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"player": "Eve", "cards": [ANNS[0]]}, ("unknown_player", "/move/player")),
        ({"player": "Bob", "cards": [BOBS[1]]}, ("out_of_turn", "/move/player")),
        ({"player": "Ann", "cards": [BOBS[1]]}, ("card_not_in_hand", "/move/cards")),
        ({"player": "Ann", "cards": ANNS[:2]}, ("too_many_plays", "/move/cards")),
        ({"player": "Ann", "cards": []}, ("missing_play", "/move/cards")),
        ({"player": "Ann", "row": 1}, ("illegal_choice", "/move")),
        ({"player": "Ann"}, ("illegal_choice", "/move")),
        ({"player": "Ann", "cards": [ANNS[0]], "row": 1}, ("illegal_choice", "/move")),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(given, fault):
    assert refused(PLAY_MOVE, {"match": move(START, "Bob")["match"], "move": given}) == [fault]


@pytest.mark.parametrize("way", WAYS)
def test_a_move_is_accepted_only_if_it_is_on_offer(way):
    played, random = list(answers(WAYS[way])), Random(way)
    moves = [made for _, made in played if made]
    for answer, _ in random.sample(played, 12):
        offered = [o["move"] for own in answer["private"].values() for o in own["options"]]
        for made in random.sample(moves, 8):
            if made not in offered:
                assert refused(PLAY_MOVE, {"match": answer["match"], "move": made})


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ({"bots": {"Ann": "random", "Bob": "strong"}}, ("player_count", "/bots")),
        ({"bots": {"Eve": "random"}}, ("unknown_player", "/bots/Eve")),
        ({"rules": {"mode": "pro"}}, ("incompatible_rules", "/rules/mode")),
        ({"game": "junior", "rules": {"target": 5}}, ("incompatible_rules", "/rules/target")),
        ({"rules": {"round_count": 101}}, ("incompatible_rules", "/rules/round_count")),
    ],
)
def test_a_match_that_cannot_start(start, fault):
    assert refused(START_MATCH, {**TWO, **start}) == [fault]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def edited(match, random):
    match = copy.deepcopy(match)
    holder, key = random.choice(list(places(match)))
    value = holder[key]
    if random.random() < 0.3:
        del holder[key]
    elif isinstance(value, int):
        holder[key] = random.choice([value + 1, random.randint(1, 5), random.randint(1, 104)])
    elif isinstance(value, list):
        holder[key] = random.choice([value[::-1], value + value[-1:], []])
    else:
        holder[key] = random.choice(["Ann", "Bob", "junior", "stop", {}, None])
    return match


@pytest.mark.parametrize("way", WAYS)
def test_an_edited_match_is_refused_or_still_ends_in_a_true_record(way):
    *_, (answer, last_move), _ = answers(WAYS[way])
    random, refusals = Random(way), 0
    for _ in range(120):
        try:
            ending = call(PLAY_MOVE, {"match": edited(answer["match"], random), "move": last_move})
        except Refusal:
            refusals += 1
        else:
            assert not ending["record"] or audited(ending["record"])["verdict"] == "consistent"
    assert refusals > 60


STORED = json.loads((DATA / "format-1" / "matches.json").read_bytes())


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize("name", STORED)
def test_a_stored_match_of_format_1_goes_on(name, sealed):
    stored = STORED[name]
    match = {**stored["match"], **({} if sealed else {"seal": None})}
    for made in stored["moves"]:
        answer = call(PLAY_MOVE, {"match": match, "move": made})
        match = answer["match"]
    assert (answer["public"]["game_over"], answer["public"]["scores"]) == (True, stored["scores"])
    assert audited(answer["record"])["verdict"] == "consistent"
