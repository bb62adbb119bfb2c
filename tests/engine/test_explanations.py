"""Each step names the cards that decide it, in words and as data. Worked out from the rules."""

import pytest

from tests.support.calls import plays, resolve

ROWS = [[10], [20], [30], [40]]
ROW_1 = {"row": 1}


def reason(code, follows=None, *barred, tied_with=None):
    barred = [dict(zip(("row", "card", "why"), one, strict=True)) for one in barred]
    return {"code": code, "follows": follows, "barred": barred, "tied_with": tied_with}


CASES = {
    "a higher card is nearer": (
        resolve(ROWS, plays(Ann=19)),
        "Ann's 19 is closest to the 10 in row 1 and goes at the end. "
        "It cannot follow the higher 20.",
        reason("closest", 10, (2, 20, "higher")),
    ),
    "the inside of a row is nearer": (
        resolve([[10, 50], [20], [70], [80]], plays(Ann=49), "professional"),
        "Ann's 49 is closest to the 70 in row 3 and goes in front. It cannot go inside row 1.",
        reason("closest_end", 70, (1, 50, "inside")),
    ),
    "the first of a pair": (
        resolve(ROWS, plays(Ann=[11, 45]), "nifty", choices=[{"player": "Ann", "first": 45}]),
        "Ann places the 45 first. Ann's 45 is closest to the 40 in row 4 and goes at the end. | "
        "Ann's 11 is closest to the 10 in row 1 and goes at the end.",
        reason("closest", 40),
    ),
    "a sixth card": (
        resolve([[12, 14, 15, 21, 26], [37], [43], [58]], plays(Cat=30)),
        "Cat's 30 is closest to the 26 in row 1, which is full. "
        "Cat takes 12, 14, 15, 21 and 26 (6 bullheads).",
        reason("closest", 26),
    ),
    "a low card": (
        resolve(ROWS, plays(Ann=3), choices=[{"player": "Ann", "row": 2}]),
        "Ann's 3 is lower than the last card of every row. Ann chooses row 2. "
        "Ann takes 20 (3 bullheads).",
        reason("too_low"),
    ),
    "a tie": (
        resolve(ROWS, plays(Ann=15), "professional", choices=[{"player": "Ann", "row": 2}]),
        "Ann's 15 is as close to the 20 in row 2 as to the 10. Ann chooses row 2.",
        reason("closest_end", 20, (1, 10, "not_chosen"), tied_with=10),
    ),
    "the wrong parity": (
        resolve(ROWS, plays(Ann=23), "even_odd", marker={"row": 2}),
        "Ann's 23 is closest to the 10 in row 1 and goes at the end. It may not follow the 20 in "
        "row 2, where the marker allows only even cards. It cannot follow the higher 30.",
        reason("closest", 10, (2, 20, "only_even"), (3, 30, "higher")),
    ),
    "a descending row wins a tie": (
        resolve(ROWS, plays(Ann=35), "mountain", turns_played=0),
        "Ann's 35 is closest to the 40 in row 4 and goes at the end. "
        "The marked row runs downhill, and wins a tie.",
        reason("descending", 40, tied_with=30),
    ),
    "too high for a descending row": (
        resolve(ROWS, plays(Ann=41), "mountain", turns_played=0),
        "Ann's 41 is closest to the 30 in row 3 and goes at the end. "
        "It is too high for row 4, which runs downhill.",
        reason("closest", 30, (4, 40, "descends")),
    ),
    "the cow": (
        resolve(
            [[1, 2, 3, 4], [50], [12, 13, 14, 16, 17], [70]],
            plays(Ann=6),
            "jumping_cow",
            marker=ROW_1,
        ),
        "Ann's 6 is closest to the 4 in row 1, which is full with the cow in it. "
        "Ann takes 1, 2, 3 and 4 (4 bullheads). The cow jumps to row 3. | "
        "Ann's 6 sent the cow to row 3, which is full: only the 17 stays. "
        "Ann takes 12, 13, 14 and 16 (4 bullheads). The cow jumps to row 1.",
        reason("closest", 4),
    ),
    "twins": (
        resolve([[1, 2, 3, 4, 6], [50], [60], [70]], plays(Bob=7, Ann=7), "double"),
        "Ann's 7 is closest to the 6 in row 1, which is full. "
        "Ann takes 1, 2, 3, 4 and 6. Ann pays half of 5 (3 bullheads). | "
        "Bob's 7 stacks on its twin at the end of row 1. "
        "Bob gets a share of the points (3 bullheads).",
        reason("closest", 6),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_step_says_why(case):
    answer, texts, first_reason = CASES[case]
    assert " | ".join(step["text"] for step in answer["steps"]) == texts
    assert answer["steps"][0]["reason"] == first_reason


def test_a_pause_words_its_question_and_each_option():
    pending = resolve(ROWS, plays(Ann=15), "professional")["pending"]
    assert pending["text"] == "Ann must choose a row for the 15."
    assert [option["text"] for option in pending["options"]] == [
        "Row 2: take nothing",
        "Row 1: take nothing",
    ]


def test_a_pause_warns_of_a_row_that_sends_the_cow_to_a_full_one():
    rows = [[90], [11, 22, 33, 44, 55], [60], [70]]
    answer = resolve(rows, plays(Ann=3), "jumping_cow", marker=ROW_1)
    assert [note["message"] for note in answer["notes"]] == [
        "Choosing row 1 sends the cow to a full row, which Ann takes too (20 bullheads)."
    ]
