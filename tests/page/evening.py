"""Steps that the tests of Keep score and Settle a turn share."""

import json

from playwright.sync_api import expect

from tests.page.person import FOUR

STARTERS = [[12], [37], [43], [58]]
# The rulebook's example. Cat takes 6 bullheads in turn 2, and Ann must choose a row in turn 3.
RULEBOOK_TURNS = [(14, 15, 44, 61), (21, 26, 30, 36), (3, 9, 68, 83)]

# Wholly inside the window, and with nothing over its top or bottom.
IS_CLEAR = """(element) => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && [top + 2, bottom - 2].every((y) =>
    element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


def turn_of(cards, *choices, players=FOUR):
    plays = [{"player": player, "card": card} for player, card in zip(players, cards, strict=True)]
    return {"plays": plays, "choices": list(choices)}


def rulebook_turns():
    """The example's three turns, in which Ann chooses row 2."""
    first, second, third = RULEBOOK_TURNS
    return [turn_of(first), turn_of(second), turn_of(third, {"player": "Ann", "card": 3, "row": 2})]


def store_game(person, record, *, typed=(), turns=(), rows=(), mid_round=False, screen="score"):
    """Opens the page on a stored game, which may have typed points and a table with turns."""
    placed = [{**turn, "placed": True} for turn in turns]
    table = {
        "round": None,
        "midRound": mid_round,
        "rows": list(rows),
        "marker": None,
        "beside": {},
        "turns": placed or [{"plays": [], "choices": [], "placed": False}],
        "at": max(len(placed) - 1, 0),
        "hands": [],
        "advised": 0,
    }
    game = {
        "version": 2,
        "started": 1_700_000_000_000,
        "opened": 1_700_000_000_000,
        "origin": None,
        "record": record,
        "next": list(typed),
        "corrections": [],
        "correcting": None,
        "table": table,
    }
    person.page.evaluate("screen => history.replaceState(null, '', `#${screen}`)", screen)
    person.store({"referee.game.test": json.dumps(game)})
    expect(person.page.locator("#headline, .board")).to_be_visible()


def stored_record(person):
    [game] = [json.loads(text) for key, text in person.stored().items() if ".game." in key]
    return game["record"]
