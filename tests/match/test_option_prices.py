"""A match's options say what they take and score, so that a client need not work that out."""

from itertools import pairwise

import pytest

from tests.support.matches import WAYS, answers


@pytest.mark.parametrize("way", ["classic", "pro"])
def test_a_chosen_row_takes_and_scores_what_its_option_said(way):
    prices = []
    for (before, move), (after, _) in pairwise(answers(WAYS[way])):
        options = before["private"][move["player"]]["options"]
        option = next(option for option in options if option["move"] == move)
        if "row" in move:
            step = after["public"]["steps"][0]
            assert (option["taken"], option["points"]) == (step["taken"], step["points"])
            prices.append(option["points"])
        else:
            assert (option["taken"], option["points"]) == (None, None)
    assert any(prices)
