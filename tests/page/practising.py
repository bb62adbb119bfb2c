"""Someone playing against the bots on the Practice screen."""

import json

from playwright.sync_api import expect

KEY = "referee.practice.test"
READY = ".board[data-phase=choosing], .board[data-phase=ended]"

# What the screen offers now, in the order in which a player would reach for it.
OFFERS = """() => ({
  ended: ".onward",
  row: ".row-button",
  pick: ".draft button:enabled",
  special: ".special-cards:not(:has([aria-pressed=true])) .usable",
  option: ".board .options button:last-child",
  play: ".prompt .primary",
  card: ".hand button:enabled:not([aria-pressed=true])",
})"""
NEXT_OFFER = f"""() => document.querySelector("{READY}") &&
  Object.entries(({OFFERS})()).find(([, selector]) => document.querySelector(selector))"""

# Playwright's own click takes several round trips and frames, and a game has hundreds of taps.
# This waits for the next offer, and finds the spot where a finger can reach it, in one trip.
SPOT_TO_TAP = f"""async (wanted) => {{
  const deadline = Date.now() + 30_000;
  let offer;
  while (!(offer = ({NEXT_OFFER})())) {{
    if (Date.now() > deadline) throw new Error("Nothing is on offer.");
    await new Promise((resolve) => setTimeout(resolve, 5));
  }}
  const [kind, selector] = offer;
  if (kind === wanted) return {{ kind }};
  const control = document.querySelector(selector);
  control.scrollIntoView({{ block: "nearest" }});
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!control.contains(document.elementFromPoint(x, y))) throw new Error(`${{kind}} is covered.`);
  return {{ kind, x, y }};
}}"""


def practice_document(opponents=3, bot="careful", variants=(), junior=None, **typed):
    """Return the stored form as Ann filled it in, with no game. `junior` is one of its modes."""
    if junior:
        typed |= {"game": "junior", "mode": junior}
    settings = {"variants": list(variants), "typed": {k: str(v) for k, v in typed.items()}}
    setup = {"name": "Ann", "opponents": opponents, "bot": bot, "settings": settings}
    return {"version": 1, "setup": setup, "game": None}


class Learner:
    def __init__(self, person):
        self.person, self.page = person, person.page
        self.hand = self.page.locator(".hand button")
        self.title = self.page.locator("#practice-title")
        self.page.evaluate("location.hash = 'practice'")

    def fix_the_deal(self, seed):
        def with_seed(route):
            route.continue_(post_data=route.request.post_data_json | {"seed": seed})

        self.page.route("**/v1/matches?*", with_seed)

    def store(self, document):
        """As another tab would, which spares a reload."""
        script = """([key, text]) => {
          localStorage.setItem(key, text);
          dispatchEvent(new StorageEvent("storage"));
        }"""
        self.page.evaluate(script, [KEY, json.dumps(document)])

    def deal(self, **setup):
        self.store(practice_document(**setup))
        self.page.locator(".practice-setup [type=submit]").click()
        self.waits_for_turn()

    def waits_for_turn(self, **patience):
        expect(self.page.locator(READY)).to_be_visible(**patience)

    def cards(self):
        return [int(card) for card in self.hand.locator("text").all_text_contents()]

    def play(self, card):
        self.hand.filter(has=self.page.get_by_text(str(card), exact=True)).click()

    def offer(self):
        """Return the kind of the next thing to tap, and that thing."""
        kind, selector = self.page.wait_for_function(NEXT_OFFER).json_value()
        return kind, self.page.locator(selector).first

    def play_until(self, wanted):
        """Tap whatever comes first until that kind of offer is there. Return the kinds tapped."""
        tapped = []
        while (offer := self.page.evaluate(SPOT_TO_TAP, wanted))["kind"] != wanted:
            assert offer["kind"] != "ended", f"The round ended with no {wanted} on offer."
            self.page.mouse.click(offer["x"], offer["y"])
            tapped.append(offer["kind"])
        return tapped

    def finish_round(self):
        tapped = self.play_until("ended")
        self.page.locator(".onward").click()
        expect(self.person.headline).to_be_visible()
        return tapped

    def finish_game(self):
        tapped = self.finish_round()
        while not self.page.locator(".standings.won").count():
            self.page.locator(".standings .primary").click()
            tapped += self.finish_round()
        return tapped

    def totals(self):
        """The result's totals by player."""
        names = self.page.locator(".places .name").all_text_contents()
        scores = self.page.locator(".places .score").all_text_contents()
        return {name: int(score.split()[-1]) for name, score in zip(names, scores, strict=True)}
