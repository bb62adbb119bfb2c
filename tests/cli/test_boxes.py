import json
import re

import pytest

# Row 1 is full and costs 3 + 5 + 1 + 1 + 7 = 17.
SPECIAL = ["resolve", "--rows", "10 22 31 47 55/3/70/90 95"]
X_NIMMT = ["resolve", "--rows", "12 20/41/60 66 70"]


def test_a_special_card_names_its_card_before_its_row(run):
    code, text = run(*SPECIAL, "Ann=57", "Bob=96", "--special", "Ann=shift 22 3")
    assert code == 0
    assert "  Row 1: 10 31 47 55 57\n  Row 2: 3\n  Row 3: 22 70\n" in text


def test_the_special_cards_that_lie_on_rows_are_obeyed_and_shown(run):
    text = run(*SPECIAL, 57, "--stops", "1,3", "--sevens", 2)[1]
    assert "55  <- Stop\n  Row 2: 3 57  <- 7 nimmt!\n  Row 3: 70  <- Stop\n" in text
    assert "55  <- Stop\n" in run(*SPECIAL, 2, "--special", "stop 1")[1]


def test_a_fifth_row_can_be_typed_and_taken(run):
    text = run("resolve", "--rows", "10/20/30/40/50", 2, "--variants=special_cards", "--choose=5")[
        1
    ]
    assert "  Row 4: 40\n\n" in text


def test_positive_lowers_the_rounds_points(run):
    text = run(*SPECIAL, "Ann=57", "--points", 6, "--special", "positive 55", "--json")[1]
    assert json.loads(text)["state"]["scores"] == {"Ann": 6 + 17 - 2 * 7}


@pytest.mark.parametrize(
    ("answer", "typed"), [(["--x-card", "Ann=20"], None), (["--choose", 20], None), ([], b"20\n")]
)
def test_a_card_is_chosen_for_the_x_row(run, answer, typed):
    code, text = run(*X_NIMMT, "Ann=25", "--x-row", "Ann=9 15", *answer, typed=typed)
    assert code == 0
    assert "X row (Ann): 9 15 20\n" in text


def test_the_hint_for_a_pause_works(run):
    words = [*X_NIMMT, 25, "--variants", "x_nimmt"]
    assert run(*words, *re.search(r"--choose \d+", run(*words)[1])[0].split())[0] == 0


def test_a_deal_and_the_catalogue_show_the_special_cards(run):
    deal = ["deal", "Ann", "Bob", "--variants", "special_cards", "--seed", 1]
    way = json.loads(run("variants", "special_cards", "--json")[1])
    names = {card["kind"]: card["name"] for card in way["special_cards"]}
    held = json.loads(run(*deal, "--json")[1])["state"]["specials"]["hands"]["Bob"]
    assert ", ".join(map(names.get, held)) in run(*deal)[1]
    assert re.search(r"shift +Shift +First move", run("variants", "special_cards")[1])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([*SPECIAL, 57, "--special", "shift 22"], "shift CARD ROW"),
        ([*SPECIAL, 57, 58, "--special", "stop 1"], "say whose"),
        ([*SPECIAL, 57, "--special", "stop 9"], "--special: "),
        ([*SPECIAL, 71, "--special", "stop 4", "--stops", "1,2"], "--special: "),
        ([*SPECIAL, 57, "--stops", "1,2,3"], "--stops: "),
        ([*SPECIAL, 57, "--stops", 1, "--variants", "logic"], "it is for special_cards"),
        ([*SPECIAL, 57, "--stops", 1, "--x-row", 5], "it is for x_nimmt"),
        ([*SPECIAL, 57, "--points", 1, "--points", 2], "twice"),
        ([*SPECIAL, "Ann=57", "--points", "Anne=6"], "“Anne” plays no card"),
        ([*X_NIMMT, "Ann=25", "--x-row", "Anne=9"], "“Anne” plays no card"),
        ([*SPECIAL, 57, "--special", "shift 2 55"], "shift CARD ROW"),
        ([*SPECIAL, 2, "--stops", 2, "--choose", 2], "Row 2 is blocked"),
        ([*X_NIMMT, 25, "--x-row", "15 9"], "--x-row: "),
        ([*X_NIMMT, 25, "--x-card", 41], "--x-card: "),
        ([*X_NIMMT, 42, "--x-card", 41], "--x-card: "),
        (["resolve", "--rows", "12 41 60", 25], '"12/41/60"'),
        (["resolve", "--x-card", 5], "--x-card cannot be used"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_mistake_names_its_flag(run, words, said):
    code, text = run(*words)
    assert code == 2
    assert said in text
