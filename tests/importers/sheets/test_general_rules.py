"""The rules that hold for every reading. The true results were worked out by hand."""

from collections import Counter

import pytest

import referee
from referee import Refusal
from referee.importers.csv_export import write_csv
from referee.importers.sheets import decode
from referee.text.languages import LANGUAGES
from referee.wire.operations.check import SCORE_SHEET
from tests.importers.sheets import chats
from tests.support.files import workbook

TRUE = {"Liz": 71, "Tom": 42, "Jo": 18}
LINE, LIST = "Liz 71, Tom 42, Jo 18", "Liz 71\nTom 42\nJo 18"
FRIDAY = [["Round", "Liz", "Tom", "Jo"], [1, 30, 20, 8], [2, 41, 22, 10], ["Total", 71, 42, 18]]
MONDAY = [["Round", "Liz", "Tom"], [1, 3, 30], [2, 9, 37], ["Total", 12, 67]]


def game(text, **settings):
    [report] = referee.check_file(text, **settings).games
    return report


def codes(report):
    return [finding.code for finding in report.findings]


def as_csv(*tables):
    return "\n\n".join("\n".join(",".join(map(str, row)) for row in rows) for rows in tables)


def test_a_result_in_a_chat_is_never_misread_in_silence():
    counts = Counter()
    for seed in range(400):
        text, true = chats.write(seed)
        counts[found := chats.outcome(text, true)] += 1
        assert found not in ("misread", "accused"), text
    assert counts["right"] > counts.total() / 2


@pytest.mark.parametrize(
    "text",
    [
        *(
            LINE + ending
            for ending in ("!", "?", "...", "…", "😭", " 🎉", " 🏆", " <3", ". Game over!")
        ),
        *(f"{LIST}{ending}" for ending in (" 🎉", "!", "\nGood game", "\nNext time Tom wins")),
        *(quotes[0] + LINE + quotes[1] for quotes in ('""', "''", "„“", "«»", "()", "**")),
        "Liz 71 points, Tom 42 points, Jo 18 points",
        "Liz 71 Stiere, Tom 42 Stiere, Jo 18 Stiere",
        "Liz - 71, Tom - 42, Jo - 18",
        "Liz—71, Tom—42, Jo—18",
        "Liz 71 (ouch), Tom 42, Jo 18 - well done",
        "Liz 71, Tom 42, Jo 18".translate(chats.FULL_WIDTH),
        "Liz,71\nTom,42\nJo,18!".translate(chats.FULL_WIDTH),
        "Jo wins with 18, Tom 42, Liz 71",
        f"Tom  10:14 PM\n{LINE}\nLiz  10:15 PM\nnever again",
        f"Tom: {LIST}",
        f"{LIST}\nIMG_0412.jpg",
        f"[09.01.26, 22:41:07] +47 123 45 678: {LINE}",
        f"Results: {LIST}",
        f"After 3 rounds: {LINE}",
        f"Cabin trip 3\n\n{LIST}",
        f"{LIST}\nThe pizza was 12 €",
    ],
)
def test_what_stands_around_a_result_changes_nothing(text):
    report = game(text)
    assert (report.scores, report.findings) == (TRUE, [])


@pytest.mark.parametrize("text", ["Liz 71\nTom 42\nJo", "liz,71\ntom,42\njo,"])
def test_a_listed_name_without_points_is_still_a_player(text):
    assert codes(game(text)) == ["missing_score"]


def test_a_name_may_be_a_month():
    assert game("1. Jan 18\n2. May 42\n3. Liz 71").scores == {"Jan": 18, "May": 42, "Liz": 71}


@pytest.mark.parametrize(
    ("text", "unread", "line"),
    [
        (f"{LINE}. Next game at 7", "Next game at 7", 1),
        (f"{LINE}. Room 12", "Room 12", 1),
        (f"{LINE}, Max40", "Max40", 1),
        (f"{LINE}, Max twelve", "Max twelve", 1),
        (f"{LINE}\nMax 40", "Max 40", 2),
        (f"Cabin trip 3\n{LIST}", "Cabin trip 3", 1),
        (f"{LIST}\nMax ended up on 40", "Max ended up on 40", 4),
        (f"{LIST}\nBest 40", "Best 40", 4),
        ("Liz 71\nTom 42 plus 9 countback\nJo 18", "plus 9 countback", 2),
        ("Name,Points,Bonus\nLiz,71,5\nTom,42,3\nJo,18,0", "Bonus", 1),
        (as_csv([*FRIDAY, ["Bonus", 5, 3, 0]]), "Bonus 5 3 0", 5),
    ],
)
def test_a_figure_that_is_left_out_draws_a_warning(text, unread, line):
    report = game(text)
    [warning] = report.findings
    assert (warning.code, warning.severity, warning.line) == ("text_not_read", "warning", line)
    assert f"“{unread}”" in warning.message
    assert report.scores == TRUE


@pytest.mark.parametrize(
    "text",
    [
        as_csv([["Season 4"], *FRIDAY, ["Average", 35, 21, 9], ["Played on 9.1.2026 at 19:30"]]),
        "#,Name,Points,Age,Notes\n1,Liz,71,40,took 5 rows\n2,Tom,42,9,\n3,Jo,18,12,",
    ],
)
def test_known_kinds_of_numbers_draw_no_warning(text):
    report = game(text)
    assert (report.scores, report.findings) == (TRUE, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We ended with Tom and Jo 18, Max 47, Liz 75", "We ended with Tom and Jo"),
        ("Tom & Jo 18\nMax 47\nLiz 75", "Tom & Jo"),
        ("Tom, Jo 18, Liz 75", "Tom"),
        ("Tom + Jo 18\nMax 47\nLiz 75", "Tom +"),
        (f"Season 2\n{LIST}", "Season"),
        (f"{LIST}\n👍 20", "👍"),
        (f"Heute {LINE}", "Heute Liz"),
        (f"Summer Cup 3\n{LIST}", "Summer Cup"),
        (f"Hyttetur 3\n\n{LIST}", "Hyttetur"),
        (f"{LIST}\nBring 5 euros", "Bring"),
        (f"{LINE}, me 30", "me"),
        ("Round,Liz,Tom,Som\n1,30,20,8\n2,41,22,10\nTotal,71,42,18", "Som"),
    ],
)
def test_a_doubtful_name_draws_a_warning(text, name):
    [warning] = game(text).findings
    assert (warning.code, warning.severity) == ("name_uncertain", "warning")
    assert f"“{name}”" in warning.message


def test_every_game_has_its_own_warning():
    text = "".join(f"Game {n}: Liz 70, Tom {n}. Max ended on 30\n" for n in range(1, 10))
    assert list(map(codes, referee.check_file(text).games)) == [["text_not_read"]] * 9


def test_names_under_a_heading_are_not_doubted():
    assert game("Name,Points\nJan van Dijk,18\nTom & Jo,42\nliz,71").findings == []


@pytest.mark.parametrize("name", ["Som", "Best", "Dato", "Rang"])
@pytest.mark.parametrize("transposed", [False, True])
def test_a_label_between_players_is_a_name(name, transposed):
    rows = [["", "Liz", name, "Jo"], *FRIDAY[1:]]
    report = game(as_csv(zip(*rows, strict=True) if transposed else rows))
    assert (report.scores, report.findings) == ({"Liz": 71, name: 42, "Jo": 18}, [])


def test_a_label_whose_sums_mostly_hold_stays_a_label():
    report = game("Round,Liz,Tom,Som\n1,10,5,15\n2,9,9,18\n3,20,4,42\nTotal,39,18,57")
    assert (list(report.players), codes(report)) == (["Liz", "Tom"], ["wrong_score"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Liz: 4, 19, 31 Tom: 15, 40, 69", "Fewer than two players"),
        ("Round,Liz\n1,12", "Fewer than two players"),
        ("Round,Liz,Liz,Jo\n1,30,4,12\n2,38,6,20", "Two columns are named “Liz”"),
        ("Liz 71, Tom 42, Liz 18", "Two players are named “Liz”"),
        ("Liz 71\nTom 42 ½\nJo 18", "“42 ½” is not a whole number"),
        ("Liz >66, Tom 42, Jo 18", "“>66” is not a whole number"),
        ("Liz 71, Tom 42.5, Jo 18", "“42.5” is not a whole number"),
        (f"{LIST}\nMax ended up on 9\nWinner: Max", "“Max ended up on 9” was not read"),
        ("Name,Fee paid\nLiz,20\nTom,20\nJo,0", "under “Fee paid” are not read as points"),
    ],
)
def test_what_we_cannot_read_is_refused_once(text, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        game(text)
    assert len(caught.value.faults) == 1


@pytest.mark.parametrize(
    ("settings", "targets"), [({}, "69 to 78"), ({"end_when": "above_target"}, "68 to 77")]
)
def test_a_round_after_the_end_names_the_targets_that_would_fit(settings, targets):
    text = "Hand,Liz,Tom\n1,6,25\n2,11,22\n3,9,21\n4,14,10"
    [finding] = game(text, **settings).findings
    assert (finding.code, f"target of {targets} would fit" in finding.message) == (
        "game_over",
        True,
    )
    for target in targets.split(" to "):
        assert game(f"Target: {target}\n{text}", **settings).findings == []


def test_games_in_columns_keep_their_order():
    text = "Player,Game 1,Game 2,Game 3\nLiz,70,30,12\nTom,45,66,70\nJo,20,,31"
    assert [report.scores["Liz"] for report in referee.check_file(text).games] == [70, 30, 12]


@pytest.mark.parametrize("in_workbook", [False, True])
@pytest.mark.parametrize(
    ("table", "code"),
    [
        ([["Date", "Liz", "Tom", "Jo"], ["9.1.", 71, 42, 18], ["12.1.", 12, 67, ""]], "summary"),
        ([["Date", "LIZ", "tom", "Jo"], ["9.1.", 71, 43, 18], ["12.1.", 12, 67, ""]], "summary"),
        ([["Date", "Liz", "Tom", "Jo"], ["9.1.", -5, 24, 48], ["12.1.", 54, -1, ""]], "summary"),
        ([["Player", "Total"], ["Jo", 18], ["Liz", 83], ["Tom", 109]], "summary"),
        ([["Player", "Points"], ["Liz", 12], ["Tom", 67]], "summary"),
        ([["Name", "Fee paid"], ["Liz", 20], ["Tom", 20], ["Jo", 0]], "passed_over"),
        ([["Name", "Beitrag"], ["Liz", 100], ["Tom", 100], ["Jo", 50]], "passed_over"),
    ],
)
def test_a_game_counts_once(table, code, in_workbook):
    data = workbook(Friday=FRIDAY, Monday=MONDAY, Other=table)
    checked = referee.check_file(data if in_workbook else as_csv(FRIDAY, MONDAY, table))
    assert [report.scores for report in checked.games] == [TRUE, {"Liz": 12, "Tom": 67}]
    [note] = checked.notes
    assert (note.code, "“Other”" in note.message) == (code, in_workbook)


def test_an_overview_keeps_the_games_that_are_nowhere_else():
    overview = [["Date", "Liz", "Tom", "Jo"], ["2.1.", 9, 30, 80], ["9.1.", 71, 42, 18]]
    checked = referee.check_file(workbook(Overview=overview, Friday=FRIDAY))
    assert [report.scores for report in checked.games] == [{"Liz": 9, "Tom": 30, "Jo": 80}, TRUE]


def test_two_players_may_have_the_same_result_twice():
    checked = referee.check_file("Game 1\nLiz 70\nTom 31\n\nGame 2\nLiz 70\nTom 31")
    assert (len(checked.games), checked.notes) == (2, [])


def test_typed_fees_under_a_result_are_no_game():
    checked = referee.check_file(f"{LIST}\n\nFees\nLiz 20\nTom 20\nJo 10")
    assert [report.scores for report in checked.games] == [TRUE]
    assert [note.code for note in checked.notes] == ["passed_over"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("start", [0, 25])
def test_a_game_with_joining_and_leaving_reads_back(language, start):
    sheet = {
        "players": ["Liz", "Tom", "Jo", "Max"],
        "scores_before": {"Max": start},
        "rounds": [
            {"Liz": 20, "Tom": 2, "Jo": 9},
            {"Liz": 30, "Jo": 4, "Max": 6},
            {"Liz": 21, "Jo": 18, "Max": 1},
        ],
        "absent": [["Max"], ["Tom"], ["Tom"]],
    }
    report = game(write_csv(SCORE_SHEET(sheet), language))
    assert (report.scores, report.findings) == (
        {"Liz": 71, "Tom": 2, "Jo": 31, "Max": start + 7},
        [],
    )
    assert (report.winners, report.left) == (["Jo"] if start else ["Max"], ["Tom"])
    assert [list(played.absent) for played in report.rounds] == sheet["absent"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["Åse;Zoé\n1;2", "Ø 1", "„Jürgen“ \u2013 19 €", "a\t\u20137\n"])
def test_bytes_become_the_text_that_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("between", ["\n\n", "\n\nAt the other table\n"])
@pytest.mark.parametrize("heading", ["", "Name Points\n"])
def test_two_finished_lists_are_not_one_game_in_silence(heading, between):
    assert codes(game(f"{heading}{LIST}{between}Max 23\nIda 68")) == ["notation_uncertain"]
    assert game(f"{heading}{LIST}{between}Max 23\nIda 48").findings == []
    games = referee.check_file(f"{heading}{LIST}{between}Game 2\nMax 23\nIda 68").games
    assert [report.scores for report in games] == [TRUE, {"Max": 23, "Ida": 68}]


def test_a_label_after_pairs_is_doubted_unless_it_has_their_sum():
    assert codes(game(f"{LINE}, Som 10")) == ["text_not_read"]
    assert game(f"{LINE}, Total 131").findings == []


def test_averages_under_rounds_of_pairs_are_no_round():
    report = game("Round 1: Liz 40, Tom 8\nRound 2: Liz 30, Tom 12\nAverage: Liz 35, Tom 10")
    assert (report.scores, report.verdict) == ({"Liz": 70, "Tom": 20}, "consistent")


def test_a_column_with_one_number_for_everybody_draws_no_warning():
    assert game("Name,Score,Paid\nLiz,71,5\nTom,42,5\nJo,18,5").findings == []


def test_a_winner_with_a_unit_is_listed_with_the_others():
    report = game("Jo vant med 18 poeng, Tom 42, Liz 71")
    assert (report.scores, report.findings) == (TRUE, [])


def test_a_dash_in_the_only_dated_game_is_somebody_who_did_not_play():
    report = game("Date,Liz,Tom,Jo\n9.1.26,71,42,-")
    assert (report.scores, report.findings) == ({"Liz": 71, "Tom": 42}, [])
