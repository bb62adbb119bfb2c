"""One small file of each kind that people keep. The results were worked out from the rules."""

import pytest

from referee.importers.sheets import Settings, decode
from tests.importers.sheets.support import games_in
from tests.support.calls import DATA

KINDS = DATA / "sheets" / "kinds"

# Each game's totals in the file's order of players, and its winners.
TRUE = {
    "totals-only.csv": [([70, 28, 45, 28], ["Bob", "Dan"])],
    "totals-line.csv": [([70, 28, 45, 39], ["Bob"])],
    "points-left.csv": [([25, 41, 54, 70], ["Ann"])],
    "stopped-early.csv": [([51, 24, 40], [])],
    "list.txt": [([19, 33, 47, 71], ["Ann"])],
    "markdown.md": [([24, 21], [])],
    "start-66.csv": [([68, 25, 26], ["Bob"])],
    "chain.csv": [([68, 25, 26], ["Bob"])],
    "correction.csv": [([17, 7], [])],
    "line-per-score.csv": [([17, 25, 12], [])],
    "other-columns.csv": [([42, 53, 43], [])],
    "total-per-player.csv": [([17, 25], [])],
    "turn-heading.csv": [([12, 7], [])],
    "evening.csv": [
        ([68, 20, 40], ["Bob"]),
        ([31, 70, 31], ["Dan", "Fay"]),
        ([12, 66, 45], ["Ann"]),
        ([72, 50, 38], ["Eve"]),
    ],
    "line-per-game.csv": [([41, 28, 70], ["Bob"]), ([66, 35, 52], ["Cat"])],
    "games-as-columns.csv": [
        ([63, 67, 77, 68, 62], ["Eli"]),
        ([46, 32, 65, 28, 62], []),
        ([71, 85, 54, 58, 58], ["Cato"]),
    ],
}
# The best reading's totals, and what the warning says of its rival.
CLOSE = {
    "name-colon.csv": ([27, 25], "running totals. The totals would then be Ann 15 and Bob 18"),
    "sum-column.csv": ([17, 25], "running totals"),
    "bare-wrong-total.csv": ([40, 76, 68], "Bob's total is written as 43, but it is 33"),
    "running-one-slip.csv": ([72, 8, 47, 11, 32, 20], "Cat's running total falls from 24 to 23"),
}
# Each error or blank: its code, what the rules give, and its line and column.
FAULTY = {
    "ruled-wrong-total.csv": [("wrong_score", 17, 5, 1)],
    "blank-label.csv": [("wrong_score", 41, 6, 2)],
    "wrong-total-across.csv": [("wrong_score", 32, 4, 4)],
    "wrong-winner.csv": [("wrong_winner", ["Bob"], 6, 2)],
    "blank-for-zero.csv": [("missing_score", 0, 2, 3), ("missing_score", 1, 4, 4)],
}


def check(name):
    return games_in(decode((KINDS / name).read_bytes()), Settings())


def test_every_file_is_tested():
    assert sorted(path.name for path in KINDS.iterdir()) == sorted([*TRUE, *CLOSE, *FAULTY])


@pytest.mark.parametrize("name", TRUE)
def test_a_true_game_is_read_without_a_finding(name):
    reports = check(name)
    assert [(list(r.scores.values()), r.winners) for r in reports] == TRUE[name]
    assert all(r.verdict == "consistent" and not r.findings and r.reading for r in reports)


@pytest.mark.parametrize("name", CLOSE)
def test_a_close_rival_is_named(name):
    [report], (totals, rival) = check(name), CLOSE[name]
    [warning] = report.findings
    assert (list(report.scores.values()), warning.code) == (totals, "notation_uncertain")
    assert rival in warning.message
    assert "To settle it" in warning.message


@pytest.mark.parametrize("name", FAULTY)
def test_a_slip_is_found_in_its_cell(name):
    [report] = check(name)
    found = [f for f in report.findings if f.code != "notation_uncertain"]
    assert [(f.code, f.expected, f.line, f.column) for f in found] == FAULTY[name]


@pytest.mark.parametrize("name", ["start-66.csv", "chain.csv"])
def test_a_countdown_by_subtraction_gives_its_rounds(name):
    assert [line.penalties["Ann"] for line in check(name)[0].rounds] == [12, 30, 26]


def test_a_game_has_its_title_and_its_own_cells():
    reports = check("evening.csv")
    assert [report.title for report in reports][1:3] == ["Game 1, Table B", "Game 2, Table A"]
    assert {"Dan", "31", "70"} <= {cell.text for cell in reports[1].cells}
    assert "68" not in {cell.text for cell in reports[1].cells}


def test_the_reading_says_what_was_passed_over():
    assert "“Dealer”, “Ann Phase”" in check("other-columns.csv")[0].reading
    assert "stopped early" in check("stopped-early.csv")[0].reading
    assert "Write 0 for no points" in check("blank-for-zero.csv")[0].findings[0].message
