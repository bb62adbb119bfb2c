"""What an online game needs: late moves, timeouts, reconnects, abandoned games and advice."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from referee import Refusal
from referee.wire.operations.check import AUDIT
from referee.wire.operations.junior import AUDIT_JUNIOR
from referee.wire.operations.match import ADVISE_IN_MATCH, PLAY_MOVE, START_MATCH
from referee.wire.operations.play import ADVISE
from tests.support.calls import DATA, call, refused
from tests.support.contract import validator
from tests.support.games import MODES
from tests.support.matches import WAYS, answers

TWO = {"players": ["Ann", "Bob"], "seed": 6}
START = call(START_MATCH, TWO)
STORED = json.loads((DATA / "format-1" / "matches.json").read_bytes())


@cache
def played(way):
    """Every answer of a short match, each with the move that was then made."""
    return list(answers(WAYS[way]))


def send(answer, **request):
    return call(PLAY_MOVE, {"match": answer["match"], **request})


def first_option(answer, player):
    return answer["private"][player]["options"][0]["move"]


def expected_rise(before):
    """A move ends its prompt, unless others are still to answer the same one."""
    return 1 if len(before["public"]["waiting_for"]) == 1 else 0


@pytest.mark.parametrize("way", WAYS)
def test_the_prompt_rises_when_all_have_answered_and_follows_from_the_stored_match(way):
    game = [answer for answer, _ in played(way)]
    assert game[0]["public"]["prompt"] == 0
    for before, after in pairwise(game):
        assert after["public"]["prompt"] == before["public"]["prompt"] + expected_rise(before)
        assert send(after)["public"]["prompt"] == after["public"]["prompt"]


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize("name", STORED)
def test_a_released_match_goes_on_with_the_prompt_of_one_played_from_its_start(name, sealed):
    match = {**STORED[name]["match"], **({} if sealed else {"seal": None})}
    answer = call(PLAY_MOVE, {"match": match})
    assert answer["public"]["prompt"] == prompts_in(match)
    for move in STORED[name]["moves"][:4]:
        answer = send(answer, move=move, prompt=answer["public"]["prompt"])
        assert answer["public"]["prompt"] == prompts_in(answer["match"])


def prompts_in(match):
    """Count from the contract's words: each pick, each reveal and each choice was asked once."""
    variants = match["rules"].get("variants", [])
    one_by_one = "open" in variants
    count = len(match["plays"]) + (len(match["chosen"]) if one_by_one else 0)
    for index, stored in enumerate(match["rounds"]):
        count += 0 if index and "tournament" in variants else len(stored["picks"])
        for cards, choices in zip(stored["cards"], stored["choices"], strict=True):
            count += (len(cards) if one_by_one else 1) + len(choices)
    return count


def test_a_late_move_is_refused_and_not_played_in_the_next_turn():
    late = START["private"]["Ann"]["options"][-1]["move"]
    game = START
    while game["public"]["turns_played"] == 0:
        game = send(game, move=first_option(game, game["public"]["waiting_for"][0]))
    for prompt in 0, 99:
        request = {"match": game["match"], "move": late, "prompt": prompt}
        assert refused(PLAY_MOVE, request) == [("stale_move", "/prompt")]
    assert send(game, move=late, prompt=game["public"]["prompt"])["private"]["Ann"]["chosen"]


@pytest.mark.parametrize("bots", [{}, {"Bob": "random"}], ids=["people", "bots"])
@pytest.mark.parametrize("way", WAYS)
def test_ten_moves_at_once_do_what_they_do_one_by_one(way, bots):
    game = list(answers({**WAYS[way], "bots": bots}))[:11]
    at_once = send(game[0][0], moves=[move for _, move in game[:-1]])
    assert (at_once["match"], at_once["private"]) == (game[-1][0]["match"], game[-1][0]["private"])
    steps = [step for answer, _ in game[1:] for step in answer["public"]["steps"]]
    assert at_once["public"]["steps"] == steps


ANNS = first_option(START, "Ann")


@pytest.mark.parametrize(
    ("request_", "fault"),
    [
        ({"moves": [ANNS, ANNS]}, ("out_of_turn", "/moves/1/player")),
        ({"moves": [ANNS] * 11}, ("invalid_field", "/moves")),
        ({"move": ANNS, "moves": [ANNS]}, ("too_many_plays", "/moves")),
        ({"move": {**ANNS, "bot": "careful"}}, ("illegal_choice", "/move/bot")),
        ({"move": {"player": "Eve", "bot": "careful"}}, ("unknown_player", "/move/player")),
        ({"move": {"player": "Ann", "bot": "clever"}}, ("invalid_field", "/move/bot")),
        ({"since": 1}, ("inconsistent_state", "/since")),
    ],
)
def test_a_wrong_request_is_refused_at_its_place(request_, fault):
    assert refused(PLAY_MOVE, {"match": START["match"], **request_}) == [fault]


def test_strong_bots_get_only_so_much_work_in_one_request(monkeypatch):
    game = call(START_MATCH, {**TWO, "rules": {"hand_size": 3}})
    moves = [{"player": "Ann", "bot": "strong"}, first_option(game, "Bob")]
    # Ann's bot tries 3 cards in 120 deals, each of which places 3 cards for 2 players.
    monkeypatch.setattr("referee.wire.operations.match.MAX_BOT_WORK", 3 * 120 * 3 * 2)
    assert send(game, moves=moves)["public"]["prompt"] == 1
    monkeypatch.setattr("referee.wire.operations.match.MAX_BOT_WORK", 3 * 120 * 3 * 2 - 1)
    request = {"match": game["match"], "moves": moves}
    assert refused(PLAY_MOVE, request) == [("too_many_plays", "/moves/1")]


@pytest.mark.parametrize(("variants", "right"), [([], '"cards": [7]'), (["logic"], '"pick": 7')])
def test_a_move_with_card_is_told_the_right_field(variants, right):
    game = call(START_MATCH, {**TWO, "rules": {"variants": variants}})
    with pytest.raises(Refusal) as refusal:
        send(game, move={"player": "Ann", "card": 7})
    assert str(refusal.value) == f'/move: Write {right} in place of "card": 7.'


@pytest.mark.parametrize("card", [[7], ["goat"]])
def test_a_list_given_as_card_is_told_the_right_fields(card):
    with pytest.raises(Refusal, match=r"/move/card: .*`cards`.*`animals`"):
        send(START, move={"player": "Ann", "card": card})


@pytest.mark.parametrize("way", WAYS)
def test_a_bot_makes_one_decision_and_leaves_no_trace(way):
    for answer, move in played(way)[:-1:7]:
        options = answer["private"][move["player"]]["options"][:20]
        by_bot = send(answer, move={"player": move["player"], "bot": "careful"})
        assert any(by_bot == send(answer, move=option["move"]) for option in options)


@pytest.mark.parametrize("way", WAYS)
def test_since_gives_again_all_that_was_told_after_that_prompt(way):
    game = [answer["public"] for answer, _ in played(way)]
    last = played(way)[-1][0]
    for since in range(game[-1]["prompt"] + 1):
        missed = [public for public in game if public["prompt"] > since]
        again = send(last, since=since)["public"]
        assert again["steps"] == [step for public in missed for step in public["steps"]]
        notes = [note for public in missed for note in public["notes"]]
        assert again["notes"] == [note for note in notes if note["code"] == "round_over"]
        assert again["round_ended"] == (game[-1]["round_ended"] if missed else None)


@pytest.mark.parametrize("way", WAYS)
def test_steps_and_round_ends_agree_with_the_audit(way):
    game = [answer for answer, _ in played(way)]
    report = audited(game[-1]["record"])
    steps = [step for answer in game for step in answer["public"]["steps"]]
    assert [(step["round"], step["turn"], step["text"]) for step in steps] == [
        (round_number, turn_number, step["text"])
        for round_number, line in enumerate(report["rounds"], 1)
        for turn_number, turn in enumerate(line["turns"], 1)
        for step in turn["steps"]
    ]
    ends = [answer["public"]["round_ended"] for answer in game if answer["public"]["round_ended"]]
    assert ends == [
        {"round": number, "rows": line["turns"][-1]["rows"], "points": line["penalties"]}
        for number, line in enumerate(report["rounds"], 1)
    ]


def audited(record):
    return call(AUDIT_JUNIOR if record["game"] == "junior" else AUDIT, record)


@pytest.mark.parametrize("way", WAYS)
def test_an_abandoned_game_has_a_true_record(way):
    for answer, _ in played(way)[:-1:2]:
        shown = send(answer, with_record=True)
        report = audited(shown["record"])
        assert (report["verdict"], report["findings"]) == ("consistent", [])
        assert (report["scores"], report["game_over"]) == (answer["public"]["scores"], False)
    validator("Match").validate(shown)


@pytest.mark.parametrize("way", WAYS)
def test_seen_is_the_starters_and_the_cards_revealed_in_this_round(way):
    for answer, _ in played(way):
        public = answer["public"]
        if way in MODES:
            assert public["seen"] == []
            continue
        stored = answer["match"]["rounds"][-1]
        cards = [card for group in stored["rows"] + stored["cards"] for card in group]
        if way == "open":
            cards += [card for group in answer["match"]["chosen"].values() for card in group]
        uses = [choice.get("special", {}) for turn in stored["choices"] for choice in turn]
        cards += [use["card"] for use in uses if use.get("kind") == "replace"]
        assert public["seen"] == sorted(cards if way in ("double", "doublets") else set(cards))
        assert Counter(card for row in public["rows"] for card in row) <= Counter(public["seen"])


def test_advice_in_a_match_is_the_advice_for_what_that_seat_sees():
    answer = next(
        answer
        for answer, _ in answers({})
        if answer["public"]["turns_played"] == 5 and len(answer["public"]["waiting_for"]) == 3
    )
    public, asked = answer["public"], {"player": "Bob", "seed": 3, "samples": 9}
    hands = {"Bob": answer["private"]["Bob"]["hand"]}
    state = {"rows": public["rows"], "players": answer["match"]["players"], "hands": hands}
    gone = [card for card in public["seen"] if not any(card in row for row in public["rows"])]
    assert gone
    expected = call(ADVISE, {"state": state, "seen": gone, **asked})
    assert call(ADVISE_IN_MATCH, {"match": answer["match"], **asked}) == expected


@pytest.mark.parametrize(
    ("start", "player", "fault"),
    [
        (WAYS["basic"], "Ann", ("incompatible_rules", "/match/game")),
        (WAYS["nifty"], "Ann", ("incompatible_rules", "/match/rules/variants")),
        (WAYS["logic"], "Ann", ("out_of_turn", "/player")),
        ({"bots": {"Bob": "random"}}, "Bob", ("out_of_turn", "/player")),
        ({}, "Eve", ("unknown_player", "/player")),
    ],
)
def test_where_there_is_no_advice(start, player, fault):
    match = call(START_MATCH, {**TWO, **start})["match"]
    assert refused(ADVISE_IN_MATCH, {"match": match, "player": player}) == [fault]
