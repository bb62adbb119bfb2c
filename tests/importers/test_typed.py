from random import Random

import pytest

from referee.audit.search.branches import Budget
from referee.importers.typed.words import VARIANTS as TYPABLE
from referee.wire.operations.check import AUDIT
from tests.support.calls import DATA, call, findings
from tests.support.files import check, only_game, refusal
from tests.support.games import NAMES, play_game

TYPED = (DATA / "files" / "typed-game.txt").read_text()
START = "Players: Ann, Bob\nRows: 12 / 37 / 43 / 58\n"


def test_the_rulebooks_three_turns():
    answer = check(TYPED)
    [game] = answer["games"]
    assert (answer["kind"], game["verdict"], game["findings"]) == ("typed_game", "consistent", [])
    assert (game["scores"], game["game_over"]) == ({"Ann": 1, "Bob": 0, "Cat": 6, "Dan": 0}, False)
    assert game["record"]["rounds"][0]["turns"][2]["choices"] == [{"player": "Ann", "row": 2}]


def test_the_stored_format_opens_whole():
    games = check((DATA / "files" / "typed-format.txt").read_bytes())["games"]
    assert [(g["title"], g["findings"], g["scores"], g["winners"]) for g in games] == [
        ("Christmas Eve", [], {"Ann": 1, "Bjørn Olav": 2, "Chloé": 5}, ["Ann"]),
        ("Heiligabend", [], {"Ann": 21, "Bob": 3}, ["Bob"]),
        ("Réveillon", [], {"Ann": 1, "Bob": 0}, []),
        ("Julaften", [], {"Ann": 7, "Bob": 7}, ["Ann", "Bob"]),
    ]
    assert [game["record"]["rules"] for game in games] == [
        {"variants": ["professional"], "round_count": 2, "hand_size": 2, "row_length": 2},
        {"variants": ["tactics"], "target": 20},
        {"target": 100, "end_when": "above_target", "scoring": "cards"},
        {"round_count": 1},
    ]
    assert [game["record"].get("claimed") for game in games] == [
        {"scores": {"Ann": 1, "Bjørn Olav": 2, "Chloé": 5}, "winners": ["Ann"]},
        {"scores": {"Ann": 21, "Bob": 3}, "winners": ["Bob"]},
        None,
        {"scores": {"Ann": 7, "Bob": 7}, "winners": ["Ann", "Bob"]},
    ]


@pytest.mark.parametrize(
    "data",
    [
        TYPED.replace("\n", "\r\n").encode("utf-16"),
        TYPED.replace("\n", "\r").encode("utf-8-sig"),
        TYPED.replace(" ", "\u00a0").encode("windows-1252"),
        TYPED.replace(" ", "\t").replace("\n", "\n\n  ").encode(),
        TYPED.replace("Rows", "ROWS").replace("Players", "players").encode(),
        TYPED.replace("Rows", "Reihen").replace("Table", "Tisch").encode(),
        TYPED.replace("Rows", "Rader").replace("Table", "Bord").encode(),
        TYPED.replace("14 15 44 61", "1. 14,15, 44 ,61").encode(),
        f"```\n{TYPED}```".encode(),
    ],
    ids=range(9),
)
def test_how_it_is_typed_or_saved_makes_no_difference(data):
    assert only_game(data)["record"] == only_game(TYPED)["record"]


def test_a_choice_that_is_left_out_is_inferred():
    assert only_game(TYPED.replace(">2", ""))["scores"] == only_game(TYPED)["scores"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (TYPED.replace("3 9 /", "9 /"), "wrong_rows", 7),
        (TYPED.replace("21 26", "21 14"), "duplicate_card", 5),
        (TYPED.replace("21 26", "21>1 26"), "unneeded_choice", 5),
        (TYPED.replace("12 /", "37 /"), "duplicate_card", 3),
        (TYPED + "Points: 9 9 2 9", "wrong_penalty", 8),
        ("Players: Ann, Ann\nPoints: 7 12", "duplicate_player", 1),
        ("Players: Ann, Bob\nRules: double, tactics\nPoints: 7 12", "incompatible_rules", 2),
        ("Players: Ann, Bob\nPoints: 7 12\nPoints: 7 -2", "impossible_score", 3),
        ("Players: Ann, Bob\nPoints: 7 12\n\nTotal: 7 13", "wrong_score", 4),
        ("Players: Ann, Bob\nRules: to 9\nPoints: 7 12\nWinner: Bob", "wrong_winner", 4),
        ("Players: Ann, Bob\nRules: to 9\nPoints: 7 12\nWinner: Cat", "unknown_player", 4),
        ("Players: Ann, Bob\nRules: to 9\nPoints: 7 12\nPoints: 7 12", "game_over", 4),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_finding_names_its_line(text, code, line):
    game = only_game(text)
    assert findings(game, "line") == [(code, line)]
    assert game["findings"][0]["message"].startswith(f"Line {line}: ")
    assert only_game(text, lang="de")["findings"][0]["message"].startswith(f"Zeile {line}: ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rows: 12 / 37 / 43 / 58", "Line 1: A typed game starts with its players"),
        (START + "14 15 16", "Line 3: There are 3 numbers here"),
        (START + "14 105", "Line 3: “105” is not a card"),
        (START + "14 3>5", "Line 3: In “3>5”"),
        (START + "Pionts: 3 4", "Line 3: “Pionts: 3 4” is neither"),
        (START + "Points: 3 x", "Line 3: “x” is not a number"),
        (START + "Rows: 1 2 3 4", "Line 3: Write four rows"),
        (START + "Table: 1/2/3/4", "Line 3: “Table:” comes after a turn"),
        (
            START + "14 15\nTable: 1/2/3/4\nTable: 1/2/3/4",
            "Line 5: This was already given on line 4",
        ),
        (START + "Points: 3 4\n14 15", "Line 4: A round's turns come after its rows"),
        (START + "Total: 3 4\nPoints: 3 4", "Line 4: The game's total and winner come last"),
        (START + "Rules: to 50", "Line 3: The rules come before"),
        (START + "14 15\n" * 41, "Line 43: No round has this many turns"),
        (START + "Points: 3 4\n" * 101, "Line 103: A game may have at most 100 rounds"),
        (START + "1" * 1_001, "Line 3: A line may have at most"),
        (START * 101, "at most 100 games"),
        ((START + "14 15\n" * 40) * 200, "at most"),
        ("Rules: nifty\n" + START + "14 15", "Line 3: The turns of nifty"),
        ("Rules: special cards\n" + START + "14 15", "Line 3: The turns of special_cards"),
        ("Rules: X nimmt!\nPlayers: A, B\nRows: 4 / 9 / 30", "Line 3: The turns of x_nimmt"),
        ("Rules: to 50, quick\n" + START, "Line 1: “quick” is not a rule"),
        ("Rules: to 0\n" + START, "Line 1: In “to 0”, the number must be"),
        ("Rules: to 50, to 60\n" + START, "Line 1: “to 60” contradicts"),
        ("Players:\nPoints: 3 4", "Line 1: Write the players' names"),
        (f"Players: Ann, {'B' * 41}\nPoints: 3 4", "cannot be a name"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, cause):
    assert cause in refusal(text)


def test_the_query_fills_in_rules_but_does_not_overrule_them():
    text = "Players: Ann, Bob\nRules: tactics\nPoints: 7 12"
    assert only_game(text, target=12)["winners"] == ["Ann"]
    assert "rules of its own" in refusal(text, variants="logic")


def test_a_sheet_with_the_same_words_is_still_a_sheet():
    assert check("Players:,Ann,Bob\n1,12,7\n2,5,18\nTotal:,17,25")["kind"] == "sheet"


def test_many_games_do_not_multiply_the_search(monkeypatch):
    cards = list(map(str, Random(1).sample(range(1, 105), 104)))
    turns = "\n".join(" ".join(cards[turn:100:10]) for turn in range(10))
    game = f"Players: {', '.join(NAMES)}\nRows: {'/'.join(cards[100:])}\n{turns}\n"

    spent = []

    def spend(budget, turns, real=Budget.spend):
        spent.append(turns)
        real(budget, turns)

    def work(text):
        spent.clear()
        assert {game["verdict"] for game in check(text)["games"]} == {"undetermined"}
        return sum(spent)

    monkeypatch.setattr(Budget, "spend", spend)
    assert work(game * 8) < 4 * work(game)


def typed(record, random):
    """With a random half of the choices and tables, which is how people keep it."""
    players = record["players"]
    yield f"Players: {', '.join(players)}"
    yield f"Rules: {', '.join(record['rules']['variants'])}, to {record['rules']['target']}"

    def table(rows):
        return " / ".join(" ".join(map(str, row)) for row in rows)

    for played in record["rounds"]:
        yield f"Rows: {table(played['rows'])}"
        for turn in played["turns"]:
            rows = {c["player"]: f">{c['row']}" for c in turn["choices"] if random.random() < 0.5}
            cards = {play["player"]: play["card"] for play in turn["plays"]}
            yield " ".join(f"{cards[player]}{rows.get(player, '')}" for player in players)
            if random.random() < 0.5:
                yield f"Table: {table(turn['claimed']['rows'])}"
        yield "Points: " + " ".join(str(played["claimed"]["penalties"][p]) for p in players)
    yield "Total: " + " ".join(str(record["claimed"]["scores"][p]) for p in players)
    yield f"Winner: {', '.join(record['claimed']['winners'])}"


@pytest.mark.parametrize("variant", sorted(set(TYPABLE.values())))
def test_a_true_game_is_consistent_and_so_is_its_record(variant):
    record = play_game({"variants": [variant], "target": 25}, 3, seed=7).record()
    game = only_game("\n".join(typed(record, Random(variant))))
    assert (game["verdict"], game["scores"]) == ("consistent", record["claimed"]["scores"])
    assert call(AUDIT, game["record"])["rounds"] == game["rounds"]


def test_a_file_that_plays_too_many_cards_is_refused():
    one_round = "Rows: 1 / 2 / 3 / 4\n" + "5 6 7 8\n" * 40
    assert "at most 10000 played cards" in refusal("Players: A, B, C, D\n" + one_round * 63)


@pytest.mark.parametrize("word", ["Trekk", "Vending"])
def test_both_norwegian_words_for_a_turn_are_read(word):
    game = only_game(f"Spillere: Ann, Bob\nRader: 12 / 37 / 43 / 58\n{word} 1: 14 44\n")
    assert game["rounds"][0]["turns"][0]["rows"] == [[12, 14], [37], [43, 44], [58]]
