"""Players who join late, sit out or leave."""

from random import Random

import pytest

from referee.cli import main
from referee.importers.csv_export import write_csv
from referee.wire import codec
from referee.wire.operations.check import AUDIT, SCORE_SHEET
from referee.wire.operations.files import CHECK_FILE
from referee.wire.operations.operation import File
from tests.support.calls import call, findings, plays
from tests.support.games import NAMES, VARIANTS, most_players, play_game

ROWS = [[10], [20], [30], [40]]


def scored(absent=(), **penalties):
    return {"absent": list(absent), "claimed": {"penalties": penalties}}


def record(*rounds, players=("Ann", "Bob", "Cat"), **rest):
    return {"format": 1, "players": list(players), "rounds": list(rounds), **rest}


# Cat goes home with the lowest total, and Dan arrives with 25.
EVENING = record(
    scored(["Dan"], Ann=30, Bob=20, Cat=2),
    scored(["Cat"], Ann=36, Bob=4, Dan=6),
    players=NAMES[:4],
    scores_before={"Dan": 25},
)


def test_a_player_who_left_keeps_a_total_but_cannot_win():
    report = call(AUDIT, EVENING)
    assert (report["verdict"], report["findings"]) == ("consistent", [])
    assert report["scores"] == {"Ann": 66, "Bob": 24, "Cat": 2, "Dan": 31}
    assert [one["player"] for one in report["standings"]] == ["Bob", "Dan", "Ann"]
    assert (report["winners"], report["left"]) == (["Bob"], ["Cat"])
    assert [one["absent"] for one in report["rounds"]] == [["Dan"], ["Cat"]]
    assert report["rounds"][0]["penalties"] == {"Ann": 30, "Bob": 20, "Cat": 2}
    assert report["rounds"][0]["running"]["Dan"] == 25


def test_naming_a_player_who_left_as_the_winner_says_why_that_is_wrong():
    [finding] = call(AUDIT, {**EVENING, "claimed": {"winners": ["Cat"]}})["findings"]
    assert (finding["code"], finding["expected"]) == ("wrong_winner", ["Bob"])
    assert "played the last round" in finding["message"]


def test_a_newcomer_is_offered_totals_from_those_still_playing():
    report = call(AUDIT, record(scored(["Cat"], Ann=30, Bob=11), scores_before={"Cat": 50}))
    assert report["newcomer_totals"] == {"last_place": 30, "average": 21}


def test_a_starting_total_cannot_end_the_game_before_its_owner_has_played():
    rounds = scored(["Cat"], Ann=9, Bob=9), scored(Ann=9, Bob=8, Cat=9)
    report = call(AUDIT, record(*rounds, scores_before={"Cat": 70}))
    assert (report["findings"], report["ended_after_round"], report["winners"]) == ([], 2, ["Bob"])


def test_a_round_after_the_end_does_not_change_who_left():
    rounds = scored(Ann=66, Bob=9, Cat=3), scored(["Cat"], Ann=9, Bob=8)
    report = call(AUDIT, record(*rounds, claimed={"winners": ["Bob"]}))
    assert (report["winners"], report["left"]) == (["Cat"], [])
    assert findings(report) == [("game_over",)]


@pytest.mark.parametrize(
    ("round", "at"),
    [
        (scored(Ann=9, Bob=9, Cat=0), "/claimed/penalties/Cat"),
        ({"piles": {"Cat": [55]}}, "/piles/Cat"),
        ({"hands": {"Cat": [55]}}, "/hands/Cat"),
        (
            {"rows": ROWS, "turns": [{"plays": plays(Ann=11, Bob=12, Cat=13)}]},
            "/turns/0/plays/2/player",
        ),
    ],
)
def test_an_absent_player_can_have_no_points_or_cards(round, at):
    report = call(AUDIT, record({**round, "absent": ["Cat"]}))
    assert findings(report, "pointer", "player") == [("absent_player", "/rounds/0" + at, "Cat")]


@pytest.mark.parametrize(
    ("absent", "expected"),
    [
        (["Bob", "Cat"], ("player_count", "/rounds/0/absent")),
        (["Ann", "Bob", "Cat"], ("player_count", "/rounds/0/absent")),
        (["Kat"], ("unknown_player", "/rounds/0/absent/0")),
    ],
)
def test_those_who_played_must_be_a_legal_table(absent, expected):
    assert findings(call(AUDIT, record(scored(absent))), "pointer") == [expected]


def test_more_people_can_take_part_than_fit_around_the_table():
    players = [*NAMES, "Kim"]
    rounds = scored(["Kim"], **dict.fromkeys(NAMES, 14)), scored(**dict.fromkeys(players, 14))
    report = call(AUDIT, record(*rounds, players=players))
    assert findings(report, "round") == [("player_count", 2)]


def test_the_deck_and_the_bounds_go_by_those_who_played():
    tactics = {"variants": ["tactics"]}  # Cards 1 to 24 for two, and 1 to 34 for three.
    piles = {"absent": ["Cat"], "piles": {"Ann": [30], "Bob": [3]}}
    rounds = scored(Ann=30, Bob=15, Cat=0), scored(["Cat"], Ann=30, Bob=15), piles
    report = call(AUDIT, record(*rounds, rules=tactics))
    assert findings(report, "round") == [("impossible_score", 2), ("card_not_in_deck", 3)]


def test_nobody_can_be_away_from_a_tournament():
    report = call(AUDIT, record(scored(["Cat"], Ann=9, Bob=9), rules={"variants": ["tournament"]}))
    assert findings(report, "pointer") == [("incompatible_rules", "/rounds/0/absent")]


@pytest.mark.parametrize(
    ("notation", "rounds"),
    [
        (
            "per_round",
            [{"Ann": 30, "Bob": 20, "Cat": 2, "Dan": None}, {"Ann": 36, "Bob": 4, "Dan": 6}],
        ),
        (
            "running",
            [{"Ann": 30, "Bob": 20, "Cat": 2}, {"Ann": 66, "Bob": 24, "Cat": 2, "Dan": 31}],
        ),
        (
            "countdown",
            [{"Ann": 36, "Bob": 46, "Cat": 64, "Dan": 41}, {"Ann": 0, "Bob": 42, "Dan": 35}],
        ),
    ],
)
def test_a_sheet_gives_the_same_report_as_the_record(notation, rounds):
    sheet = {"players": NAMES[:4], "scores_before": {"Dan": 25}, "absent": [["Dan"], ["Cat"]]}
    report = call(SCORE_SHEET, {**sheet, "rounds": rounds, "notation": notation})
    assert call(AUDIT, EVENING).items() <= report.items()


@pytest.mark.parametrize("notation", ["per_round", "running"])
def test_a_sheet_gives_an_absent_player_no_points(notation):
    sheet = {"players": NAMES[:3], "rounds": [{"Ann": 9, "Bob": 9, "Cat": 4}], "absent": [["Cat"]]}
    report = call(SCORE_SHEET, {**sheet, "notation": notation})
    assert findings(report, "pointer") == [("absent_player", "/rounds/0/Cat")]


def test_a_sheet_cannot_have_absences_for_rounds_that_it_lacks():
    sheet = {"players": NAMES[:3], "rounds": [{"Ann": 9, "Bob": 9}], "absent": [[], ["Cat"]]}
    assert findings(call(SCORE_SHEET, sheet), "pointer") == [("inconsistent_state", "/absent")]


def test_a_junior_sheet_ranks_those_who_stayed():
    rounds = [{"Ann": 3, "Bob": 4, "Cat": 20}, {"Ann": 9, "Bob": 5}]
    sheet = {"players": NAMES[:3], "rounds": rounds, "absent": [[], ["Cat"]]}
    assert call(SCORE_SHEET, sheet, junior="basic")["winners"] == ["Ann"]


def test_the_exported_sheet_shows_starting_totals_and_who_was_away():
    report = AUDIT(EVENING, {}, "en")
    assert write_csv(report).decode("utf-8-sig").splitlines() == [
        "Round,Ann,Bob,Cat,Dan",
        "Start,0,0,0,25",
        "1,30,20,2,away",
        "2,36,4,away,6",
        "Total,66,24,2,31",
    ]


def test_the_command_shows_who_was_away(tmp_path, capsys):
    path = tmp_path / "evening.json"
    path.write_bytes(codec.encode(EVENING))
    main(["check", str(path), "--lang", "en"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"Start 0 0 0 25", "2 36 4 away 6"} <= set(lines)
    assert "Not ranked, because they missed the last round: Cat." in lines


def test_a_checked_record_has_absent_only_where_it_was_given():
    sent = record(scored(Ann=9, Bob=9, Cat=9), scored(["Cat"], Ann=9, Bob=9))
    [game] = call(CHECK_FILE, File(codec.encode(sent), None))["games"]
    assert [one.get("absent", "none") for one in game["record"]["rounds"]] == ["none", ["Cat"]]


def true_evening(variant, random):
    """Play two rounds, each with its own people. Return the record and the true totals."""
    rules = {"variants": [variant] * (variant != "classic"), "round_count": 1}
    everyone = NAMES[:5]
    before = {name: random.randrange(20) for name in everyone}
    totals, rounds = dict(before), []
    for _ in range(1 if variant == "hand" else 2):
        size = random.randint(2, min(4, most_players(rules["variants"])))
        playing = sorted(random.sample(everyone, size))
        played = play_game(rules, size, random.randrange(1000)).record()["rounds"][0]
        text = codec.encode(played).decode()
        for seat, name in reversed(list(enumerate(playing))):
            text = text.replace(f'"{NAMES[seat]}"', f'"{name}"')
        played = codec.decode(text.encode())
        for name, points in played["claimed"]["penalties"].items():
            totals[name] += points
        rounds.append({**played, "absent": [name for name in everyone if name not in playing]})
    rules["round_count"] = len(rounds)
    return record(*rounds, players=everyone, rules=rules, scores_before=before), totals


@pytest.mark.parametrize("variant", ["classic", *sorted(VARIANTS.keys() - {"tournament"})])
def test_a_true_game_with_people_coming_and_going_is_never_accused(variant):
    evening, totals = true_evening(variant, Random(variant))
    left = evening["rounds"][-1]["absent"]
    best = min(total for name, total in totals.items() if name not in left)
    winners = [name for name, total in totals.items() if total == best and name not in left]
    evening["claimed"] = {"scores": totals, "winners": winners}
    report = call(AUDIT, evening)
    assert (report["findings"], report["scores"]) == ([], totals)
    assert (report["winners"], report["left"]) == (winners, left)

    if variant in ("classic", "tactics", "mountain", "jumping_cow", "twins"):
        # With only the cards written down, the final totals must settle the choices.
        for played in evening["rounds"]:
            played["turns"] = [{"plays": turn["plays"]} for turn in played["turns"]]
            del played["claimed"]
        report = call(AUDIT, evening)
        assert report["scores"] == totals
        assert report["verdict"] == "consistent"


def test_the_final_claim_settles_a_choice_in_a_round_that_somebody_missed():
    """Bob's 1 took a row. Only the 55 makes Cat the winner."""
    turn = {"plays": plays(Bob=1, Cat=2)}
    played = {"absent": ["Ann"], "rows": [[12], [20], [33], [55]], "turns": [turn]}
    rounds = played, scored(["Ann"], Bob=0, Cat=0)
    game = record(*rounds, rules={"hand_size": 1, "round_count": 2}, scores_before={"Cat": 6})
    report = call(AUDIT, {**game, "claimed": {"winners": ["Cat"]}})
    assert (report["findings"], report["scores"]) == ([], {"Ann": 0, "Bob": 7, "Cat": 6})

    # In a game to 66, an absent player's 70 does not end the game.
    game = record(played, rules={"hand_size": 1}, scores_before={"Ann": 70})
    report = call(AUDIT, {**game, "claimed": {"scores": {"Bob": 7}, "winners": []}})
    assert (report["findings"], report["game_over"]) == ([], False)


def test_a_round_on_a_sheet_goes_by_those_who_played_it():
    rounds = [{"Ann": 30, "Bob": 15, "Cat": 0}, {"Ann": 30, "Bob": 15}, {"Ann": 5}]
    sheet = {"players": NAMES[:3], "rounds": rounds, "absent": [[], ["Cat"], ["Bob", "Cat"]]}
    report = call(SCORE_SHEET, {**sheet, "rules": {"variants": ["tactics"]}})
    assert findings(report, "round") == [("impossible_score", 2), ("player_count", 3)]


def test_an_absence_is_not_taken_for_a_blank():
    rounds = [{"Ann": 9, "Bob": 9}, {"Ann": 9, "Bob": 9}]
    sheet = {"players": NAMES[:3], "rounds": rounds, "absent": [[], ["Cat"]]}
    report = call(SCORE_SHEET, {**sheet, "totals": {"Cat": 7}})
    assert findings(report, "round", "expected") == [("missing_score", 1, 7)]

    # After that blank, a running total that is written while she is away tells Cat's total.
    rounds = [{"Ann": 9, "Bob": 9}, {"Ann": 18, "Bob": 18, "Cat": 7}]
    report = call(SCORE_SHEET, {**sheet, "rounds": rounds, "notation": "running"})
    assert report["scores"] == {"Ann": 18, "Bob": 18, "Cat": 7}


def test_a_countdown_may_open_without_a_late_joiner():
    rounds = [{"Ann": 66, "Bob": 66}, {"Ann": 50, "Bob": 60}]
    sheet = {"players": NAMES[:3], "rounds": rounds, "absent": [["Cat"], ["Cat"]]}
    report = call(SCORE_SHEET, {**sheet, "notation": "countdown"})
    assert (report["findings"], len(report["rounds"])) == ([], 1)


def test_a_newcomer_is_offered_totals_from_a_doubtful_sheet_too():
    impossible = {"claimed": {"penalties": {"Ann": 200, "Bob": 5}}}
    record = {"format": 1, "players": ["Ann", "Bob"], "rounds": [impossible]}
    report = call(AUDIT, record)
    assert report["newcomer_totals"] is None
    assert report["as_written"]["newcomer_totals"] == {"last_place": 200, "average": 103}
