"""`referee.Match`."""

import copy
import json
import pickle
import random
from unittest.mock import patch

import pytest

import referee
from referee import JuniorRules, Match, Move, Refusal, Rules
from referee.engine.step import advance
from tests.support.games import COMBINATIONS, MODES, NAMES, most_players


def finish(match, seed=0):
    chance = random.Random(seed)
    while not match.game_over:
        match.play(chance.choice(match.options(match.waiting_for[0])))
    return match


@pytest.mark.parametrize("variants", COMBINATIONS, ids="+".join)
def test_bots_play_every_combination_to_a_true_record(variants):
    players = NAMES[: min(4, most_players(variants))]
    bots = dict(zip(players, ["strong", "careful", "random", "random"], strict=True))
    match = Match(players, Rules(variants, hand_size=4, round_count=2), seed=1, bots=bots)
    report = referee.audit_game(match.record)
    assert (report.verdict, report.scores, report.winners) == (
        "consistent",
        match.scores,
        match.winners,
    )


@pytest.mark.parametrize("mode", MODES)
def test_junior(mode):
    match = finish(Match(["Ann", "Bob"], JuniorRules(mode), seed=1, bots={"Bob": "careful"}))
    best = min if mode == "pro" else max
    assert match.scores[match.winners[0]] == best(match.scores.values())
    assert referee.audit_game(match.record).verdict == "consistent"


@pytest.mark.parametrize("bot", ["random", "careful", "strong"])
def test_bots_are_deterministic_however_the_match_was_kept(bot):
    kept = Match(["Ann", "Bob"], Rules(hand_size=4, round_count=2), seed=3, bots={"Bob": bot})
    saved = kept.save()
    while not kept.game_over:
        move, loaded = kept.options("Ann")[0], Match.load(json.loads(json.dumps(saved)))
        kept.play(move)
        loaded.play(move)
        saved = loaded.save()
        assert (saved, loaded.public()) == (kept.save(), kept.public())


def test_better_bots_take_fewer_bullheads():
    bots = {"Ann": "random", "Bob": "careful", "Cat": "strong"}
    scores = Match(list(bots), Rules(hand_size=6, round_count=12), seed=1, bots=bots).scores
    assert scores["Ann"] > scores["Bob"] > scores["Cat"]


def test_a_careful_bot_avoids_a_take_that_it_can_see():
    for seed in range(20):
        match = Match(["Ann", "Bob"], seed=seed)
        lowest = min(row[-1] for row in match.public().rows)
        if max(match.private("Ann").hand) > lowest:
            assert match.suggest("Ann", "careful").cards[0] > lowest


@pytest.mark.parametrize(
    "twin", [Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_goes_its_own_way(twin):
    match = Match(["Ann", "Bob"], Rules(["nifty"]), seed=6)
    for _ in range(6):
        match.play(match.options(match.waiting_for[0])[0])
        before = match.save()
        assert finish(twin(match)).record == finish(twin(match)).record
        assert match.save() == before


def test_a_move_can_be_written_by_hand_and_an_illegal_one_changes_nothing():
    match = Match(["Ann", "Bob"], Rules(["nifty"]), seed=6, language="de")
    hand, before = match.private("Ann").hand, match.save()
    for cards in [hand[0]], [hand[0], hand[0]], [True, 3], "12":
        with pytest.raises(Refusal):
            match.play(Move("Ann", cards=cards))
    assert match.save() == before
    match.play(Move("Ann", cards=[hand[1], hand[0]]))
    assert match.private("Ann").chosen == (hand[0], hand[1])
    with pytest.raises(Refusal, match="Bob") as refusal:
        match.play(Move("Ann", cards=hand[2:4]))
    assert "waits" not in str(refusal.value)


def test_an_option_cannot_be_played_twice():
    match = Match(["Ann", "Bob"], seed=6)
    move = match.options("Ann")[0]
    match.play(move)
    with pytest.raises(Refusal):
        match.play(move)


def test_a_game_that_would_outgrow_its_record_ends_with_round_100():
    bots = {"Ann": "random", "Bob": "random"}
    match = Match(list(bots), Rules(hand_size=1, target=10_000), seed=1, bots=bots)
    report = referee.audit_game(match.record)
    assert (report.verdict, report.ended_after_round) == ("consistent", 100)
    assert report.winners == match.winners == Match.load(match.save()).winners


def test_a_turn_past_the_limit_is_refused_and_changes_nothing(monkeypatch):
    monkeypatch.setattr("referee.match.number_state.MAX_TURNS", 2)
    match = Match(["Ann", "Bob"], Rules(["open"]), seed=1)
    with pytest.raises(Refusal, match="at most"):
        finish(match)
    assert match.public().turns_played == 2
    assert Match.load(match.save()).options("Ann") == match.options("Ann") != []


def test_a_move_written_with_a_list_is_among_the_options():
    match = Match(["Ann", "Bob"], seed=6)
    assert Move("Ann", cards=match.private("Ann").hand[:1]) in set(match.options("Ann"))


def test_loading_skips_finished_rounds_until_their_steps_are_asked_for():
    kept = Match(["Ann", "Bob"], Rules(hand_size=2, round_count=5), seed=6)

    def play_until(round_number, *matches):
        while kept.round < round_number:
            move = kept.options(kept.waiting_for[0])[0]
            for match in matches:
                match.play(move)

    play_until(4, kept)
    with patch("referee.match.number_state.advance", wraps=advance) as turns_played:
        loaded = Match.load(kept.save())
        loaded.public()
    assert turns_played.call_count == 0

    play_until(5, kept, loaded)
    assert loaded.redeal("Ann").public(since=0) == kept.public(since=0)
    for since in reversed(range(kept.prompt)):
        assert loaded.public(since) == kept.public(since)
    assert loaded.save() == kept.save()


def test_what_an_online_game_needs_works_in_python_too():
    match = Match(["Ann", "Bob"], Rules(hand_size=2, round_count=3), seed=6, language="de")
    assert {option.card for option in match.advise("Ann", samples=2).options} == {37, 63}
    steps = []
    while match.round < 3:
        match.play(Move(match.waiting_for[0], bot="careful"), prompt=match.prompt)
        steps += match.public().steps
    with pytest.raises(Refusal, match="zu spät"):
        match.play(match.options("Ann")[0], prompt=match.prompt - 1)
    assert len(steps) == 8
    assert Match.load(match.save(), language="de").public(since=0).steps == steps
    assert match.record is None
    assert referee.audit_game(match.record_so_far()).scores == match.scores


@pytest.mark.parametrize(
    "wrong",
    [
        lambda match: match.redeal("Eve"),
        lambda match: match.redeal("Ann", seed="1"),
        lambda match: match.seat("Eve"),
        lambda match: match.public(since=-1),
        lambda match: match.public(since=1),
        lambda match: match.advise("Ann", samples=0),
        lambda match: match.suggest("Ann", None),
        lambda match: match.play(match.options("Ann")[0], prompt="0"),
    ],
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(Refusal):
        wrong(Match(["Ann", "Bob"], seed=6))
