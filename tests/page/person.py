"""Someone using the page, by the words and roles that they see."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

FOUR = ["Ann", "Bob", "Cat", "Dan"]
THREE_TURNS = {"Cards in a hand": 3}
# Cat reaches 68 in the last round, and Ann and Dan end level on 41.
EVENING = [(12, 0, 23, 7), (5, 18, 9, 14), (21, 6, 0, 11), (3, 27, 36, 9)]

# The page tells a double tap by the time between taps. Here that is set, not left to the machine.
PACE = """{
  let now = 1e9;
  window.msBetweenTaps = 1000;
  addEventListener("pointerdown", () => (now += msBetweenTaps), true);
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => now, configurable: true});
}"""


def record_of(players, *rounds, **fields):
    """A game record; a round is its players' points, or is given in full."""
    written = [
        one
        if isinstance(one, dict)
        else {"claimed": {"penalties": dict(zip(players, one, strict=True))}}
        for one in rounds
    ]
    return {"format": 1, "players": players, "rounds": written, **fields}


def sixth_card_not_taken():
    """The rulebook's second turn, with the 30 and the 36 left at the end of a full row."""
    plays = [{"player": p, "card": c} for p, c in zip(FOUR, (21, 26, 30, 36), strict=True)]
    written = [[12, 14, 15, 21, 26, 30, 36], [37], [43, 44], [58, 61]]
    disputed = {
        "rows": [[12, 14, 15], [37], [43, 44], [58, 61]],
        "turns_played": 1,
        "turns": [{"plays": plays, "claimed": {"rows": written}}],
    }
    return {"format": 1, "players": FOUR, "rounds": [disputed]}


class Person:
    def __init__(self, context):
        self.context = context
        self.page = context.new_page()
        self.page.add_init_script(PACE)
        self.page.goto("/")
        self.dialog = self.page.get_by_role("dialog")
        self.headline = self.page.locator("#headline")
        self.caption = self.page.locator(".caption")

    def in_another_tab(self):
        return Person(self.context)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).click()

    def double_tap(self, control):
        """Two taps on one spot, the second when the page has answered the first."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(*spot)
        self.page.wait_for_timeout(250)
        self.tap_at_once(spot)

    def tap_at_once(self, spot):
        self.page.evaluate("msBetweenTaps = 150")
        self.page.mouse.click(*spot)
        self.page.evaluate("msBetweenTaps = 1000")

    def stop_the_clock(self):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.evaluate(f"() => {PACE}")  # The stopped clock has its own time for taps.

    def confirm(self, verb):
        self.dialog.get_by_role("button", name=verb, exact=True).click()

    def go_to(self, screen):
        self.page.get_by_role("navigation").get_by_role("link", name=screen).click()
        expect(self.page).to_have_title(re.compile(screen))

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text)).to_have_count(0)

    def stored(self):
        """What the browser has stored, but for the results that the page can ask for again."""
        entries = self.page.evaluate("({...localStorage})")
        entries.pop("referee.results", None)
        return entries

    def store(self, entries):
        self.page.evaluate("entries => Object.assign(localStorage, entries)", entries)
        self.page.reload()

    # Games.

    def name_players(self, names):
        for seat, name in enumerate(names, 1):
            if seat > 4:
                self.tap("Add a player")
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)

    def start(self, names=FOUR, variants=(), settings=None):
        self.name_players(names)
        if variants or settings:
            self.page.get_by_text("Rules", exact=True).click()
        for variant in variants:
            self.page.get_by_label(variant, exact=True).check()
        self.set_rules(settings or {})
        self.tap("Start the game")
        expect(self.headline).to_have_text("A fresh sheet")

    def set_rules(self, settings):
        """A number is typed, and a text chosen from a menu."""
        for label, value in settings.items():
            if isinstance(value, str):
                self.page.get_by_role("combobox", name=label).select_option(label=value)
            else:
                self.page.get_by_role("textbox", name=label).fill(str(value))

    def change_rules(self, variants=(), settings=None):
        """Each of `variants` is switched on or off."""
        self.go_to("Games")
        self.tap("Change names or rules")
        for variant in variants:
            self.page.get_by_label(variant, exact=True).click()
        self.set_rules(settings or {})
        self.tap("Save changes")
        expect(self.dialog).to_be_hidden()

    def upload(self, label, content, name="game.json"):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_label(label).set_input_files(file)

    def open_game(self, content):
        self.go_to("Games")
        self.upload("Open a game", content)
        expect(self.headline).to_be_visible()

    def check(self, content, name="game.json"):
        self.go_to("Check a game")
        self.upload("Open a file", content, name)

    def download(self, button):
        self.go_to("Games")
        with self.page.expect_download() as download:
            self.tap(button)
        return Path(download.value.path()).read_bytes()

    def saved_record(self):
        """The saved record, without the identity that the page adds to it."""
        record = json.loads(self.download("Save game"))
        del record["meta"]["referee_id"]
        if not record["meta"]:
            del record["meta"]
        return record

    # Keeping score.

    def points_of(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def type_points(self, *points):
        for seat, value in enumerate(points):
            self.page.locator("input.points").nth(seat).fill(str(value))

    def write_round(self, *points):
        self.type_points(*points)
        self.page.get_by_role("button", name="Add round").click()

    def correct(self, number, **points):
        self.tap(f"Round {number}: correct it")
        for name, value in points.items():
            self.points_of(name).fill(str(value))
        self.tap("Save correction")

    def sees_totals(self, name, totals):
        """A player's line of the sheet."""
        header = self.page.get_by_role("rowheader", name=name, exact=True)
        line = self.page.get_by_role("row").filter(has=header)
        expect(line.locator("td b")).to_have_text([str(total) for total in totals])

    # Cards.

    def offered(self, card):
        return self.dialog.locator(f'.deck > [aria-label^="{card},"]')

    def pick(self, *cards):
        for card in cards:
            self.offered(card).click()

    def lay_starters(self, *starters):
        self.go_to("Settle a turn")
        self.tap("Lay out the rows")
        self.pick(*starters)

    def lay_mid_round(self, rows):
        self.go_to("Settle a turn")
        self.page.get_by_label("Mid-round").check()
        self.tap("Lay out the rows")
        for number, row in enumerate(rows, 1):
            self.pick(*row)
            self.tap("Done" if number == len(rows) else "Next")

    def play(self, *cards):
        """Everyone's cards, in seat order."""
        self.tap("Reveal the cards")
        self.pick(*cards)
        self.tap("Place the cards")

    def play_turns(self, *turns):
        for number, cards in enumerate(turns):
            if number:
                self.tap("Next turn")
            self.play(*cards)

    def go_to_turn(self, number):
        self.page.get_by_label("Go to a turn").select_option(label=f"Turn {number}")

    def sees_rows(self, rows, table="The table"):
        felt = self.page.get_by_role("group", name=table, exact=True)
        for number, row in enumerate(rows, 1):
            cards = felt.get_by_role("group", name=f"Row {number}").locator(".card text")
            expect(cards).to_have_text([str(card) for card in row])

    def play_the_rulebook_example(self):
        """Its three turns, as far as the row that Ann must choose."""
        self.lay_starters(12, 37, 43, 58)
        self.play_turns((14, 15, 44, 61), (21, 26, 30, 36), (3, 9, 68, 83))

    def finish_the_rulebook_example(self):
        """As a whole round, in which Ann takes 1 bullhead and Cat 6."""
        self.play_the_rulebook_example()
        self.tap("Take row 2: 1 bullhead")
        self.tap("Add to the sheet")
        self.sees_totals("Cat", [6])
