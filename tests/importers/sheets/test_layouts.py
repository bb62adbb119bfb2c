"""The same few games in the many ways in which they are typed. Totals were added up by hand."""

import pytest

from referee.engine.state import Rules
from referee.importers.limits import OF_SHEETS, FileBudget
from referee.importers.sheets import Entry, Settings, check_result, check_rows
from referee.junior.state import Rules as JuniorRules
from tests.importers.sheets.support import games_in


def check(text, **settings):
    return games_in(text, Settings(**settings))


def errors(report):
    return [(f.code, f.line, f.column) for f in report.findings if f.severity == "error"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Bob\n12 7\n5 3\n",
        "Game night\n\n      Ann   Bob\n1      12     7\n2       5     3\nSum    17    10\n",
        "Round  Ann  Bob\n-----  ---  ---\n1       12    7\n2        5    3\n---\nTotal   17   10",
        "Ann Bob\n1. 12 7\n2. 5 3\nTotal 17 10\nWinner: Bob",
        "Ann Bob\n1 12 7\n2 5 3",
        "Ann, Bob\nRunde 1: 12, 7\nRunde 2: 5, 3\nSumme: 17, 10",
        "Ann 12 5 = 17\nBob 7 3 = 10",
        "Ann: 12 + 5 = 17\nBob: 7 + 3 = 10",
        "Ann: 66 - 12 - 5 = 49\nBob: 66 - 7 - 3 = 56",
        "Player 1 2 Total Place\nAnn 12 5 17 2\nBob 7 3 10 1",
        "Round 1: Ann 12, Bob 7\nRound 2: Bob 3, Ann 5\nTotal: Ann 17, Bob 10",
        "Runde 1\nAnn 12\nBob 7\n\nRunde 2\nAnn 5\nBob 3\n\nGesamt\nAnn 17\nBob 10",
        "Round one\nAnn 12\nBob 7\nRound two\nAnn 5\nBob 3",
        "Ann,12\nBob,7\nAnn,5\nBob,3",
        "Round,Name,Points\n1,Ann,12\n1,Bob,7\n2,ANN,5\n2,bob,3",
        "1,Ann,12\n1,Bob,7\n2,Ann,5\n2,Bob,3",
        "Manche;Joueur;Points\n1;Ann;12\n;Bob;7\n2;Ann;5\n;Bob;3\nTotal;Ann;17\n;Bob;10",
        "Player,Round,Points,Total\nAnn,1,12,12\nAnn,2,5,17\nBob,1,7,7\nBob,2,3,10",
        "Player,Total,R1,R2\nAnn,17,12,5\nBob,10,7,3",
        "Round,Ann,Bob\n2,5,3\n1,12,7",
        ",Ann,,Bob,\nRound,Points,Total,Points,Total\n1,12,12,7,7\n2,5,17,3,10",
        "Runde;Ann;Sum;Bob;Sum\n1;12;12;7;7\n2;5;17;3;10",
        "Round,Ann,Ann left,Bob,Bob left\n1,12,54,7,59\n2,5,49,3,56",
        "Round,Ann,Bob\n1,12 (12),7 (7)\n2,5 (17),3 (10)",
        "Round,Ann,Bob\n1,12,7\nSubtotal,12,7\n2,5,3\nTotal,17,10\nLeft,49,56\nPlace,2,1",
        "Round,Ann,Bob\nStart,66,66\n1,12,7\n2,5,3\nLeft,49,56",
        "Round,Ann,Bob\nStart,66,66\n1,-12,-7\n2,-5,-3\nTotal,49,56",
        "Hand,Dealer,Ann,Bob,Winner,Notes\n1,Ann,12,7,Bob,close one\n2,Bob,5,3,Bob,",
        "Date,Round,Ann,Bob\n24.12.2026,1,12,7\n25.12.2026,2,5,3",
        "# Friday\n\n| Round | Ann | Bob |\n|:--|--:|--:|\n| 1 | 12 | 7 |\n| 2 | 5 | ~~8~~ 3 |\n"
        "| **Total** | **17** | **10** |\n\nWinner: **Bob**",
        "┌─────┬─────┐\n│ Ann │ Bob │\n├─────┼─────┤\n│ 12  │ 7   │\n│ 5   │ 3   │\n└─────┴─────┘",
        "Round,Ann,Bob\n1,12,7\n2,5,3\n3,-,-\nTotal,17,10",
        "Joueur;1ère manche;2e manche;Total des points\nAnn;12;5;17\nBob;7;3;10",
        "Spieler*in;Runde 1;Runde 2;Punkte gesamt\nAnn;12;5;17\nBob;7;3;10",
        "Ann: 66 → 54 → 49\nBob: 66 → 59 → 56",
        "Ann: 12 / 5\nBob: 7 / 3",
        "Round,Ann,Bob\n1,66-12=54,66-7=59\n2,54-5=49,59-3=56",
        "Round,Ann,Bob\n1,12,7\n2,12+5=17,7+3=10",
        "Joueur;Points restants\nAnn;49\nBob;56",
        "Platz;Name;Hornochsen\n2;Ann;17\n1;Bob;10",
    ],
    ids=lambda text: repr(text)[:40],
)
def test_two_rounds(text):
    [report] = check(text)
    assert (report.scores, report.findings) == ({"Ann": 17, "Bob": 10}, [])


@pytest.mark.parametrize(
    "text",
    [
        "6 nimmt! 9.1.2026\n1. Ann - 19 points\n2. Bob Lee - 33 points\n3. Cat - 71\nAnn wins!",
        "- Ann: 19\n- Bob Lee: 33\n- Cat: 71",
        "Players: 3\nDate: 9.1.2026\nAnn 19\nBob Lee 33\nCat 71",
        "Ann 19, Bob Lee 33, Cat 71",
        "Ann...... 19\nBob Lee.. 33\nCat...... 71",
        "Ann (19), Bob Lee (33), Cat (71)",
        "Results of 3 rounds:\nAnn 19 *\nBob Lee 33\nCat 71",
        "Club night 12\n\nAnn 19\nBob Lee 33\nCat 71",
        "19 Ann\n33 Bob Lee\n71 Cat",
        "Ann 47\nBob Lee 33\nCat -5",
        "Ann,Bob Lee,Cat\n-19,-33,-71",
        "Ann 66-12-7\nBob Lee 66-7-18-8\nCat 42-40-7",
        "Name,Score,Elo,Won\nAnn,19,1500,x\nBob Lee,33,1400,\nCat,71,1300,",
        "Name       Punkte   Platz\nAnn            19       1\nBob Lee        33       2\n"
        "Cat            71       3",
    ],
    ids=lambda text: repr(text)[:40],
)
def test_totals_alone(text):
    [report] = check(text)
    assert (report.scores, report.findings) == ({"Ann": 19, "Bob Lee": 33, "Cat": 71}, [])
    assert report.winners == ["Ann"]


@pytest.mark.parametrize(
    "text",
    [
        "2026-01-09: Ann 70, Bob 45\n2026-01-16: Ann 30, Cat 66",
        "Date,Player 1,Score 1,Player 2,Score 2,Winner\n9.1.26,Ann,70,Bob,45,Bob\n"
        "16.1.26,Ann,30,Cat,66,Ann",
        "Spiel 1\nAnn 70\nBob 45\n\nSpiel 2\nAnn 30\nCat 66",
        "Partie 1\nManche;Ann;Bob\n1;40;5\n2;30;40\nTotal;70;45\n\n"
        "Partie 2\nManche;Ann;Cat\n1;20;40\n2;10;26\nTotal;30;66",
        "Game,Round,Ann,Bob,Cat\n1,1,40,5,\n,2,30,40,\n,Total,70,45,\n2,1,20,,40\n,2,10,,26",
        "Round,Ann,Bob,Cat\n1,40,5,\n2,30,40,\nTotal,70,45,\n1,20,,40\n2,10,,26",
        "Spill;Spiller;R1;R2;Sum;Plass\n1;Ann;40;30;70;2\n1;Bob;5;40;45;1\n"
        "2;Ann;20;10;30;1\n2;Cat;40;26;66;2",
        "Date,Player,Score,Rank\n9.1.2026,Ann,70,2\n9.1.2026,Bob,45,1\n"
        "16.1.2026,Ann,30,1\n16.1.2026,Cat,66,2",
        "Round,Table,Player,Score\n1,1,Ann,70\n1,1,Bob,45\n2,1,Ann,30\n2,1,Cat,66",
        "Player,9.1.,16.1.,Total\nAnn,70,30,100\nBob,45,-,45\nCat,,66,66",
        "Game,Round,Ann,Bob,Cat\n1,1,40,5,\n1,2,30,40,\n1,Total,70,45,\n2,1,20,,40\n2,2,10,,26\n"
        ",Total,100,45,66",
        "Year,Ann,Bob,Cat\n2024,70,45,x\n2025,30,x,66",
        "Date,Ann,Bob,Cat\n9 January 2026,-4,21,\n16 January 2026,36,,0",
    ],
    ids=lambda text: repr(text)[:40],
)
def test_two_games(text):
    reports = check(text)
    assert [r.scores for r in reports] == [{"Ann": 70, "Bob": 45}, {"Ann": 30, "Cat": 66}]
    assert [r.findings for r in reports] == [[], []]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Round,Ann,Ann total,Bob,Bob total\n1,12,12,7,7\n2,5,18,3,10\n3,4,22,4,14", (3, 3)),
        ("Ann,Bob\n12,7\n5,18\n17,25\n3,9\n20,34\n4,4\n24,39", (8, 2)),
        ("Round,Ann,Bob,All\n1,12,7,19\n2,5,3,9", (3, 4)),
        ("Round,Ann,Bob,Pot\n1,12,7,19\n2,5,3,8\n3,9,9,18\n4,1,5,7", (5, 4)),
        ("Round,Ann,Bob\n1,5+7=13,7", (2, 2)),
        ("Ann 66-12-30-26=-2\nBob 66-7-18-0=42", (2, 2)),
        ("Round,Ann,Bob\nStart,66,66\n1,-12,-7\n2,-5,-3\nTotal,49,55", (5, 3)),
        ("Game,Ann,Bob\n1,70,20\n2,30,66\nTotal,100,87", (4, 3)),
        ("Round,Ann,Bob\n1,12,7\n2,5,3\nTotal\n,17,11", (5, 3)),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_wrong_sum_is_reported_once_in_its_cell(text, error):
    assert [found for r in check(text) for found in errors(r)] == [("wrong_score", *error)]


@pytest.mark.parametrize(
    ("ending", "found"),
    [
        ("Place,3,1,1", []),
        ("Place,2,1,1", []),
        ("Place,3.,1.,2.", []),
        ("Place,1,3,1", [("wrong_place", 3, 2), ("wrong_place", 3, 3)]),
        ("Winner,Bob and Cat", []),
        ("Sieger,,x,x", []),
        ("Winner,x,,", [("wrong_winner", 3, 2)]),
        ("Winner: Zed", [("wrong_winner", 3, 1)]),
        ("Ann wins", [("wrong_winner", 3, 1)]),
    ],
)
def test_winners_and_places_are_checked(ending, found):
    [report] = check(f",Ann,Bob,Cat\nTotal,70,20,20\n{ending}")
    assert sorted(errors(report)) == found


def test_a_mark_in_a_list_names_its_winner():
    assert errors(check("Ann 19\nBob 70 (winner)")[0]) == [("wrong_winner", 2, 3)]


def test_a_stopped_game_is_won_by_its_leader_only():
    sheet = "Round,Ann,Bob\n1,12,7\n2,5,3\nWinner,"
    assert errors(check(sheet + "Bob")[0]) == []
    assert errors(check(sheet + "Ann")[0]) == [("wrong_winner", 4, 2)]


def test_a_winner_who_follows_from_a_wrong_total_is_not_wrong_again():
    [report] = check("Round,Ann,Bob\n1,12,7\n2,5,3\nTotal,7,10\nWinner,Ann")
    assert errors(report) == [("wrong_score", 4, 2)]


def test_a_rounds_winner_is_checked():
    [report] = check("Round,Ann,Bob,Winner\n1,12,7,Ann\n2,5,3,Bob")
    assert [(f.code, f.round) for f in report.findings] == [("wrong_winner", 1)]


def test_a_column_that_may_be_a_sum_is_flagged():
    [report] = check("Round,Ann,Bob,Pot\n1,12,7,19\n2,5,3,8")
    assert [(f.code, f.column) for f in report.findings] == [("notation_uncertain", 4)]
    [report] = check("Round,Ann,Bob,Cat\n1,13,10,13\n2,11,1,12\nPlace,2,1,3")
    assert report.findings == []


def test_a_game_that_counts_unlike_the_others_is_flagged():
    reports = check("Date,Ann,Bob,Cat\n9.1.,20,41,-6\n16.1.,71,0,19")
    assert [[f.code for f in r.findings] for r in reports] == [[], ["notation_uncertain"]]


def test_the_notation_settles_a_rival():
    text = "Player,Score\nAnn,51\nBob,24"
    assert [f.code for f in check(text)[0].findings] == ["notation_uncertain"]
    for notation, scores in ("totals", [51, 24]), ("countdown", [15, 42]):
        [report] = check(text, notation=notation)
        assert (list(report.scores.values()), report.findings) == (scores, [])
    assert len(check("Ann,Bob\n12,7\n5,3", notation="totals")) == 2


def test_one_doubtful_round_leaves_the_totals_as_written():
    [report] = check("Round,Ann,Bob\n1,1,1\n2,40,3\n3,30,9")
    assert (report.scores, errors(report)) == (None, [("impossible_score", 2, None)])
    assert (report.as_written.scores, report.as_written.winners) == (
        {"Ann": 71, "Bob": 13},
        ["Bob"],
    )


def test_a_game_of_so_many_rounds_ends_without_a_target():
    [report] = check("Player,Score\nAnn,21\nBob,24", rules=Rules(round_count=2))
    assert (report.winners, report.findings) == (["Ann"], [])


@pytest.mark.parametrize(
    ("rules", "winners"),
    [
        (JuniorRules(), ["Bob"]),
        (JuniorRules("pro"), ["Ann"]),
        (JuniorRules(winner="fewest"), ["Ann"]),
    ],
)
def test_junior_counts_cards(rules, winners):
    [report] = check(f"Ann 12\nBob 20\nWinner: {winners[0]}", junior=rules)
    assert (report.winners, report.findings) == (winners, [])
    assert "Junior" in report.reading


def test_junior_has_52_cards_in_each_game():
    reports = check("Game,Ann,Bob\n1,30,22\n2,30,23", junior=JuniorRules())
    assert [errors(report) for report in reports] == [[], [("impossible_score", 3, None)]]


def test_a_workbooks_rows_keep_their_places():
    [table] = check_rows(
        [[], ["", "Ann", "Bob"], ["1", "12", "7"], ["Sum", "12", "8"]],
        Settings(),
        FileBudget(OF_SHEETS),
    )
    assert list(map(errors, table.games)) == [[("wrong_score", 4, 3)]]


@pytest.mark.parametrize(
    ("notation", "scores", "totals", "rounds"),
    [
        ("totals", ["20", "70"], [20, 70], 0),
        ("countdown", ["46", "-4"], [20, 70], 0),
        ("countdown", ["66-12-8", "66-30-40"], [20, 70], 2),
        ("countdown", ["66-20", "66-30-40"], [20, 70], 0),
        (None, ["12+8", "30+40"], [20, 70], 2),
    ],
)
def test_a_known_result(notation, scores, totals, rounds):
    entries = [Entry("Total", scores[0], True, 1), Entry("7", scores[1], False, 2)]
    report = check_result(entries, Settings(notation=notation), "Friday")
    assert (list(report.scores.values()), len(report.rounds)) == (totals, rounds)
    assert (report.winners, report.findings, report.title) == (["Total"], [], "Friday")


@pytest.mark.parametrize("score", ["", "0", "lots", "12-30-26"])
def test_a_known_result_without_points_keeps_its_winner(score):
    report = check_result([Entry("Ann", score), Entry("Bob", score, True)], Settings(), "")
    assert (report.verdict, report.scores, report.winners) == ("undetermined", None, ["Bob"])
