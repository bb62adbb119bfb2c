"""Sheets with the words, titles and ornaments that people add. Totals were added up by hand."""

import pytest

import referee
from referee import Refusal

ROUNDS = ["23;8;11", "6;19;14", "25;3;16", "17;12;0"]
TOTALS = {"Liz": 71, "Tom": 42, "Jo": 41}
LIST = "Liz 71\nTom 42\nJo 41"
LONG_GAME = "Round;Liz;Tom\n1;40;12\n2;30;20\n3;34;30\nTotal;104;62"


def games(text, **settings):
    return referee.check_file(text, **settings).games


def codes(report):
    return [finding.code for finding in report.findings]


def table(labels, last="Total;71;{42};41", rounds=ROUNDS):
    lines = map(";".join, zip(labels.split(","), rounds, strict=True))
    return "\n".join(["Round;Liz;Tom;Jo", *lines, last])


SUMMED = [
    table("I,II,III,IV"),
    table("Round one,Round two,dritte Runde,quatrième manche"),
    table("Soup,Fish,Cheese,Coffee"),
    table("1,2,3,Last round"),
    table("1,2,3,Final"),
    table("1,2,3,4", "Ges.;71;{42};41"),
    table("1,2,3,4", "Antall okser;71;{42};41"),
    table("1,2,3,4", "Yhteensä;71;{42};41"),
    table("1,2,3,4", "Total;71;{42};41 🏆"),
    table("1,2,3,4", "Total;71;42;41\n\nRanking\nPlace;Name;Points\n1;Jo;41\n2;Tom;{42}\n3;Liz;71"),
    table("1,2,3,4", "\n1.;Jo;41\n2.;Tom;{42}\n3.;Liz;71"),
    "Round;Liz;Tom;Jo;;Place;Name;Points\n1;29;27;25;;1;Jo;41\n2;42;15;16;;2;Tom;{42}\n;;;;;3;Liz;71",
    "Round;Liz;Tom;Jo;Player 4\n1;29;27;25;\n2;42;15;16;\nTotal;71;{42};41;0",
    "Hytta, påsken 2025\n\nLiz: 29 + 42 = 71\nTom: 27 + 15 = {42}\nJo: 25 + 16 = 41",
    "Liz/Tom/Jo\nR1: 29/27/25\nR2: 42/15/16\nTotal: 71/{42}/41",
    "Liz - Tom - Jo\nR1: 29 - 27 - 25\nR2: 42 - 15 - 16\nTotal: 71 - {42} - 41",
]


@pytest.mark.parametrize("text", SUMMED, ids=lambda text: repr(text)[-40:])
def test_a_total_is_checked(text):
    [true] = games(text.replace("{42}", "42"))
    assert (true.scores, true.findings) == (TOTALS, [])
    [slipped] = games(text.replace("{42}", "43"))
    assert slipped.scores == TOTALS
    assert [(f.code, f.player, f.actual) for f in slipped.findings] == [("wrong_score", "Tom", 43)]


def test_totals_known_by_their_numbers_are_said_to_be():
    [report] = games(table("1,2,3,4", "Yhteensä;71;42;41"))
    assert "read as the totals" in report.reading


def test_figures_after_each_round_are_running_totals():
    [report] = games("Liz Tom\nAfter round 1 12 7\nAfter round 2 17 10")
    assert (report.scores, report.findings) == ({"Liz": 17, "Tom": 10}, [])


def test_a_countdowns_total_is_no_sum_of_games():
    [report] = games(
        "Name,1.,2.,3.,Sum\nA,31,14,-13,-13\nB,65,55,54,54\nC,56,29,16,16\nD,66,66,43,43\n"
        "E,45,30,22,22"
    )
    assert (list(report.scores.values()), report.findings) == ([79, 12, 50, 23, 44], [])


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{title}\n{LIST}"
            for title in (
                "Soirée 6 qui prend du 12 mars",
                "Spillkveld nr. 5",
                "Abend mit 4 Spielern",
                "4 runder, 3 spillere",
                "Spieleabend bis 23 Uhr",
            )
        ),
        "Ergebnis vom 3.1.2026\n1. Jo 41\n2. Tom 42\n3. Liz 71",
        f"{LIST}\nSee you on Friday at 7",
        f"{LIST}\nNeste gang 16. januar",
        f"{LIST}\nJo wins with 41 points!",
        "Liz 71\nTom 42\nJo wins with 41",
        "Liz 71 😭\nTom 42\nJo 41",
        "Jo mit 41 Punkten, Tom mit 42 und Liz mit 71",
        "Final scores: Liz 71, Tom 42 and Jo 41.",
        "Liz 71 / Tom 42 / Jo 41",
        "Liz 71 - Tom 42 - Jo 41",
        "1. Jo 41, 2. Tom 42, 3. Liz 71",
        "6 nimmt i går: Liz 71, Tom 42, Jo 41",
        "[14.03.25, 22:41:07] Mama: Liz 71, Tom 42, Jo 41",
        "[22:41] Liz: 71\n[22:41] Tom: 42\n[22:42] Jo: 41",
    ],
)
def test_words_around_a_result_are_no_players(text):
    [report] = games(text)
    assert (report.scores, report.findings) == (TOTALS, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1. Platz: {} (41)\n2. Platz: {} (42)\n3. Platz: Liz (71)", "wrong_place"),
        ("1st {} 41\n2nd {} 42\n3rd Liz 71", "wrong_place"),
        ("🥇 {} 41\n🥈 {} 42\n🐮 Liz 71", "wrong_place"),
        ("{} 41 🥇\n{} 42 🥈\nLiz 71 🥉", "wrong_place"),
        ("1st {} 41, 2nd {} 42, 3rd Liz 71", "wrong_place"),
        ("{} 41 🏆\n{} 42\nLiz 71 😭", "wrong_winner"),
        ("{},{},Liz\n41 🏆,42,71", "wrong_winner"),
        ("{0} 41, {1} 42 and Liz 71. {0} wins!", "wrong_winner"),
        ("{0} 41\n{1} 42\nLiz 71\nGewonnen hat {0}!", "wrong_winner"),
    ],
)
def test_a_rank_in_words_or_pictures_is_checked(text, code):
    [true] = games(text.format("Jo", "Tom"))
    assert (true.scores, true.findings) == (TOTALS, [])
    [slipped] = games(text.format("Jo", "Tom").replace("41", "44"))
    assert set(codes(slipped)) == {code}


def test_a_shared_place_may_be_written_once():
    [report] = games("1. Tom 28\nJo 28\n3. Liz 70")
    assert (report.winners, report.findings) == (["Tom", "Jo"], [])


def test_a_word_after_each_figure_says_that_it_is_left():
    [report] = games("Liz 12 igjen\nTom 36 igjen")
    assert (report.scores, report.findings) == ({"Liz": 54, "Tom": 30}, [])


@pytest.mark.parametrize("first", ["Liz: out", "Liz,twelve", "Liz seventy-one", "Liz: 7O"])
def test_a_first_player_whose_score_is_a_word_is_not_lost(first):
    others = "Tom,42\nJo,70" if "," in first else "Tom: 42\nJo: 70"
    with pytest.raises(Refusal, match=r"Line 1, column 2: .* is not a whole number"):
        games(f"{first}\n{others}")


def test_a_title_that_looks_like_a_players_line_is_named():
    assert "Not read: “Liz: asleep”" in games("Liz: asleep\nTom: 42\nJo: 70")[0].reading


@pytest.mark.parametrize(
    "text",
    [
        f"Target;100\n{LONG_GAME}",
        f"6 nimmt bis 100 Punkte\n{LONG_GAME}",
        f"{LONG_GAME}\nVi spiller til 100",
        LONG_GAME.replace("Tom", "Tom;;Ziel;100"),
        "Partie en 100 points\nLiz 100-40-30-34\nTom 100-12-20-30",
        "Liz 104\nTom 62\n(we played to 100)",
    ],
)
def test_a_target_on_the_sheet_is_used(text):
    [report] = games(text)
    assert (report.scores, report.target, report.findings) == ({"Liz": 104, "Tom": 62}, 100, [])
    assert "goes to 100" in report.reading


@pytest.mark.parametrize("target", [66, 70])
def test_a_target_that_is_asked_for_beats_the_sheets(target):
    [report] = games(f"Target;100\n{LONG_GAME}", target=target)
    assert (report.target, codes(report)) == (target, ["game_over"])
    assert "Not read: “Target 100”" in report.reading


def test_a_target_holds_until_another_is_named():
    text = "Game 1 (to 100)\nA 104\nB 9\n\nGame 2\nA 9\nB 101\n\nGame 3 (to 50)\nA 55\nB 9"
    assert [report.target for report in games(text)] == [100, 100, 50]


def test_a_name_is_no_target():
    assert games("Ann 71\nTil 42\nTo 41")[0].scores == {"Ann": 71, "Til": 42, "To": 41}


@pytest.mark.parametrize(
    "text",
    [
        "Game 1;;;;Game 2\nRound;Ann;Bob;;Round;Ann;Cat\n1;40;5;;1;20;40\n2;30;40;;2;10;26\n"
        "Total;70;45",
        "Name;Points;;Name;Points\nAnn;70;;Ann;30\nBob;45;;Cat;66",
        "Name;Hytta;Hjemme;Sum\nAnn;70;30;100\nBob;45;;45\nCat;;66;66",
        "Date;Ann;Bob;Cat\n9.1.26;70;45;\n16.1.26;30;;66\nSum;100;45;66\nEvenings;2;1;1",
        "Dato;Ann;Bob;Cat\n9.1.26;70;45;\n16.1.26;30;;66\nAntall seire;1;1;0",
    ],
)
def test_two_games(text):
    assert [(report.scores, report.findings) for report in games(text)] == [
        ({"Ann": 70, "Bob": 45}, []),
        ({"Ann": 30, "Cat": 66}, []),
    ]


def test_a_wrong_sum_does_not_make_rounds_of_games():
    reports = games("Name;Hytta;Hjemme;Sum\nLiz;71;70;141\nTom;42;28;71\nJo;41;45;86")
    assert list(map(codes, reports)) == [[], ["wrong_score"]]


@pytest.mark.parametrize("text", ["Liz: 19\nTom: 29\nJo: 2", "Liz: 0\nTom: 0"])
def test_a_typed_list_that_ends_no_game_may_be_points_left(text):
    assert codes(games(text)[0]) == ["notation_uncertain"]


def test_a_typed_list_is_no_opening_line():
    assert games("Liz: 66\nTom: 66")[0].scores == {"Liz": 66, "Tom": 66}


def test_zeros_among_points_left_may_be_a_game():
    reports = games("Date,Liz,Tom\n9.1.,-5,24\n16.1.,0,0\n23.1.,30,-2")
    assert list(map(codes, reports)) == [[], ["notation_uncertain"], []]


def test_an_empty_form_draws_no_warning_and_has_no_winner():
    checked = referee.check_file("Round;Liz;Tom\n1;;\n2;;\nTotal;0;0")
    assert (checked.games[0].findings, checked.players) == ([], [])


def test_a_record_without_rounds_counts_for_nobody():
    assert referee.check_file('{"format": 1, "players": ["Liz", "Tom"]}').players == []


def test_names_with_other_numbers_hold_no_game():
    with pytest.raises(Refusal, match="under “Age” are not read as points"):
        games("Name,Age\nLiz,71\nTom,42")
