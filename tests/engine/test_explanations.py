"""Each step's text names the cards that decide it. The tables are worked out from the rules."""

import pytest

from tests.support.calls import plays, resolve

ROWS = [[10], [20], [30], [40]]
ROW_1 = {"row": 1}


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (
            resolve(ROWS, plays(Ann=19)),
            [
                "Ann's 19 is closest to the 10 in row 1 (it cannot follow the higher 20) "
                "and goes at the end."
            ],
        ),
        (
            resolve([[10, 50], [20], [70], [80]], plays(Ann=49), "professional"),
            [
                "Ann's 49 is closest to the 70 at the left end of row 3 "
                "(it cannot go inside row 1) and goes in front."
            ],
        ),
        (
            resolve(ROWS, plays(Ann=[11, 45]), "nifty", choices=[{"player": "Ann", "first": 45}]),
            [
                "Ann's 45 (the first of the pair) is closest to the 40 in row 4 "
                "and goes at the end.",
                "Ann's 11 is closest to the 10 in row 1 and goes at the end.",
            ],
        ),
        (
            resolve([[12, 14, 15, 21, 26], [37], [43], [58]], plays(Cat=30)),
            [
                "Cat's 30 is closest to the 26 in row 1, which is full: "
                "Cat takes 12, 14, 15, 21 and 26 (6 bullheads)."
            ],
        ),
        (
            resolve(ROWS, plays(Ann=3), choices=[{"player": "Ann", "row": 2}]),
            [
                "Ann's 3 is lower than the last card of every row, and Ann chooses row 2: "
                "Ann takes 20 (3 bullheads)."
            ],
        ),
        (
            resolve(ROWS, plays(Ann=15), "professional", choices=[{"player": "Ann", "row": 2}]),
            [
                "Ann's 15 is as close to the 10 at the right end of row 1 as to the 20 at the left "
                "end of row 2, and Ann chooses row 2, where it goes in front."
            ],
        ),
        (
            resolve(ROWS, plays(Ann=23), "even_odd", marker={"row": 2}),
            [
                "Ann's 23 may not follow the 20 in row 2, where the marker admits only even cards, "
                "so it is closest to the 10 in row 1 (it cannot follow the higher 30) "
                "and goes at the end."
            ],
        ),
        (
            resolve(ROWS, plays(Ann=35), "mountain", turns_played=0),
            [
                "Ann's 35 is closest to the 40 in row 4 (the marked row descends and wins a tie) "
                "and goes at the end."
            ],
        ),
        (
            resolve(
                [[1, 2, 3, 4], [50], [12, 13, 14, 16, 17], [70]],
                plays(Ann=6),
                "jumping_cow",
                marker=ROW_1,
            ),
            [
                "Ann's 6 is closest to the 4 in row 1, which is full with the cow in it: "
                "Ann takes 1, 2, 3 and 4 (4 bullheads); the cow moves to row 3.",
                "Ann's 6 sent the cow to row 3, which was full: Ann takes 12, 13, 14 and 16 "
                "(4 bullheads) and the 17 stays; the cow moves to row 1.",
            ],
        ),
        (
            resolve([[1, 2, 3, 4, 6], [50], [60], [70]], plays(Bob=7, Ann=7), "double"),
            [
                "Ann's 7 is closest to the 6 in row 1, which is full: "
                "Ann takes 1, 2, 3, 4 and 6 (3 bullheads, half of 5).",
                "Bob's 7 is the twin of the last card in row 1 and stacks on it: "
                "Bob shares the take (3 bullheads).",
            ],
        ),
    ],
)
def test_text(answer, texts):
    assert [step["text"] for step in answer["steps"]] == texts


def test_a_pause_warns_of_a_row_that_sends_the_cow_to_a_full_one():
    rows = [[90], [11, 22, 33, 44, 55], [60], [70]]
    answer = resolve(rows, plays(Ann=3), "jumping_cow", marker=ROW_1)
    assert [note["message"] for note in answer["notes"]] == [
        "Choosing row 1 sends the cow to a full row, which costs Ann another 20 bullheads."
    ]
