from random import Random

import pytest

from benchmarks import workloads
from referee.audit.rounds.replay import replay_turns
from referee.audit.rounds.round import Round
from referee.audit.search import frontier
from referee.audit.search.branches import Budget
from referee.engine.validation.states import seat_players
from referee.wire.operations.check import AUDIT
from tests.support.calls import call, findings
from tests.support.games import COMBINATIONS, VARIANTS, most_players, play_game

every_combination = pytest.mark.parametrize("variants", COMBINATIONS, ids="+".join)


def short_game(variants, random):
    rules = {"variants": variants, "hand_size": 4, "row_length": 3, "target": 15}
    if any(VARIANTS[name]["row_lengths"] for name in variants):
        del rules["row_length"]
    return play_game(
        rules, random.randint(2, min(3, most_players(variants))), random.getrandbits(9)
    )


def forget(record, random, share):
    """Leave out about that share of the choices and claims."""

    def some(entries):
        return [entry for entry in entries if random.random() > share]

    for holder in [record, *record["rounds"], *(t for r in record["rounds"] for t in r["turns"])]:
        claims = dict(some(holder["claimed"].items()))
        for key in claims.keys() & {"scores", "penalties"}:
            claims[key] = dict(some(claims[key].items()))
        holder["claimed"] = claims
        if "choices" in holder:
            # A special card that was not written down is never inferred.
            specials = [choice for choice in holder["choices"] if "special" in choice]
            holder["choices"] = specials + some(c for c in holder["choices"] if c not in specials)
    return record


def told(turn):
    """A record does not say what an earlier round left among the discards."""
    for step in turn["steps"]:
        (step["table"] or {}).get("specials", {}).pop("discards", None)
    return turn["steps"]


@every_combination
def test_a_fully_recorded_game_is_consistent(variants):
    game = play_game({"variants": variants, "target": 30}, most_players(variants), seed=1)
    report = call(AUDIT, game.record())
    assert (report["verdict"], report["findings"]) == ("consistent", [])
    assert (report["winners"], report["ended_after_round"]) == (
        game.ending["winners"],
        len(game.rounds),
    )
    replayed = [told(turn) for line in report["rounds"] for turn in line["turns"]]
    assert replayed == [told(turn.answer) for turn in game.turns]


@every_combination
@pytest.mark.parametrize("share", [0.3, 0.7, 1])
def test_a_true_game_is_never_inconsistent_and_never_misscored(variants, share):
    random = Random(f"{variants} {share}")
    game = short_game(variants, random)
    true = game.record()["rounds"]
    report = call(AUDIT, forget(game.record(), random, share))
    assert report["verdict"] != "inconsistent", report["findings"]
    assert report["scores"] in (None, game.ending["state"]["scores"])
    assert (report["verdict"] == "undetermined") == (report["scores"] is None)
    assert report["scores"] or "choice_unknown" in dict(findings(report, "round"))
    for line, recorded in zip(report["rounds"], true, strict=True):
        for player, points in line["penalties"].items():
            assert points in (None, recorded["claimed"]["penalties"][player])
        for turn, truth in zip(line["turns"], recorded["turns"], strict=False):
            assert not turn["certain"] or turn["rows"] == truth["claimed"]["rows"]


@every_combination
@pytest.mark.parametrize("claim", ["table", "turn", "round", "total"])
def test_one_corrupted_claim_is_found_there_and_nowhere_else(variants, claim):
    random = Random(f"{variants} {claim}")
    record = short_game(variants, random).record()
    number = random.randint(1, len(record["rounds"]))
    recorded, player = record["rounds"][number - 1], random.choice(record["players"])
    turn = random.randint(1, len(recorded["turns"]))
    in_turn, off = recorded["turns"][turn - 1]["claimed"], random.choice([-2, -1, 1, 5])
    if claim == "table":
        random.choice(in_turn["rows"]).pop()
        expected = ("wrong_rows", number, turn, None)
    elif claim == "turn":
        in_turn["penalties"][player] += off
        expected = ("wrong_penalty", number, turn, player)
    elif claim == "round":
        recorded["claimed"]["penalties"][player] += off
        expected = ("wrong_penalty", number, None, player)
    else:
        record["claimed"]["scores"][player] += off
        expected = ("wrong_score", None, None, player)
    assert findings(call(AUDIT, record), "round", "turn", "player") == [expected]


@pytest.mark.parametrize("seed", range(3))
def test_a_rounds_points_alone_explain_an_eight_player_match(seed):
    game = play_game({}, 8, seed)
    record = game.record()
    for recorded in record["rounds"]:
        recorded["turns"] = [{"plays": turn["plays"]} for turn in recorded["turns"]]
    report = call(AUDIT, record)
    assert (report["verdict"], report["winners"]) == ("consistent", game.ending["winners"])


def test_the_work_limit_gives_undetermined_and_later_rounds_are_still_judged():
    record = play_game({"round_count": 2}, 10, seed=0).record()
    first, second = record["rounds"]
    first.update(turns=[{"plays": turn["plays"]} for turn in first["turns"]], claimed=None)
    report = call(AUDIT, {**record, "claimed": None})
    assert (report["verdict"], findings(report, "round")) == (
        "undetermined",
        [("choice_unknown", 1)],
    )
    assert "too many possibilities for the referee to try" in report["findings"][0]["message"]
    assert report["rounds"][1]["penalties"] == second["claimed"]["penalties"]


@pytest.mark.parametrize("variants", [[], ["nifty"], ["hand"]], ids=str)
def test_cutting_the_scripts_down_changes_no_answer(variants, monkeypatch):
    record = workloads.record(3, {"variants": variants, "round_count": 1, "row_length": 3})
    for number, turn in enumerate(record["rounds"][0]["turns"]):
        turn["choices"] = [choice for choice in turn["choices"] if "keep" in choice]
        turn["claimed"] = turn["claimed"] if number % 3 == 2 else None
    whole = call(AUDIT, record)
    assert "inferred" in str(whole)
    monkeypatch.setattr(frontier, "MAX_SCRIPT_LENGTH", 0)
    assert call(AUDIT, record) == whole


def test_a_line_does_not_carry_all_its_guesses(monkeypatch):
    monkeypatch.setattr(frontier, "MAX_SCRIPT_LENGTH", 4)
    record = workloads.record(4, {"round_count": 1, "hand_size": 20, "row_length": 2})
    for turn in record["rounds"][0]["turns"]:
        turn["choices"] = []
    loaded = AUDIT.body.parse(record)
    game = seat_players(loaded.rules, loaded.players)
    round = Round(game, loaded, 1, trust_piles=True)
    replay = replay_turns(round, 20, None, Budget(10_000), Budget(0))
    [(script, _)] = replay.branches().values()
    assert len(script) <= 4 < len(replay.search.full_script(script))
