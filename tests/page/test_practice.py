"""Playing whole games against the bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.practising import Learner, practice_document

# Short rows make every variant's takes, and the choices that follow them, come up early.
SHORT = {"opponents": 1, "hand_size": 2, "row_length": 2, "round_count": 1}
SETUPS = {
    "hand": SHORT | {"hand_size": 6},
    "special_cards": SHORT | {"hand_size": 1},
    "x_nimmt": {"opponents": 3, "hand_size": 3},
}
MUST_BE_TAPPED = {
    "logic": {"pick"},
    "tournament": {"pick"},
    "nifty": {"play", "option"},
    "hand": {"play", "option"},
    "special_cards": {"special", "option"},
    "x_nimmt": {"option"},
    "basic": {"row"},
    "advanced": {"card", "row"},
    "pro": {"card", "row"},
}


@pytest.fixture
def learner(person):
    learner = Learner(person)
    learner.fix_the_deal(3)
    return learner


def rows_in(table):
    rows = table.get_by_role("group", name=re.compile(r"^Row \d")).all()
    return [[int(card) for card in row.locator(".card text").all_text_contents()] for row in rows]


def test_every_way_to_play_is_played_to_its_winner(learner, client):
    catalogue = client.get("/v1/variants").json
    for way in [catalogue["classic"], *catalogue["variants"]]:
        name = way["id"]
        if way["game"] == "junior":
            learner.store(practice_document(opponents=4, junior=name))
        else:
            variants = [] if way is catalogue["classic"] else [name]
            learner.store(practice_document(variants=variants, **SETUPS.get(name, SHORT)))
        learner.person.tap("Deal the cards")
        expect(learner.title).to_contain_text(way["name"])
        tapped = learner.finish_game()

        assert MUST_BE_TAPPED.get(name, {"card"}) <= set(tapped), name
        totals = learner.totals()
        best = max(totals.values()) if name in ("basic", "advanced") else min(totals.values())
        winners = [player for player, total in totals.items() if total == best]
        headline = learner.person.headline.text_content().replace("You", "Ann")
        assert "win" in headline
        assert [player for player in totals if player in headline] == winners, name


def test_a_game_from_the_form_to_play_again(learner):
    person, page = learner.person, learner.page
    page.get_by_label("Your name").fill("bella")
    person.tap("Fewer opponents")
    page.get_by_text("Rules", exact=True).click()
    person.set_rules({"Cards in a hand": 99})
    person.tap("Deal the cards")
    expect(page.get_by_role("alert").filter(has_text="Cards in a hand")).to_be_visible()
    person.set_rules({"Cards in a hand": 2, "The game ends": "after fixed rounds", "Rounds": 2})
    person.tap("Deal the cards")
    expect(page.locator(".rivals .name")).to_have_text(["bella", "Moritz", "Daisy"])
    person.tap("How to play")
    expect(person.dialog).to_contain_text("Cards in a hand: 2")
    person.tap("Close")

    learner.finish_round()
    expect(person.headline).to_have_text("Round 1 is over")
    after_one_round = learner.totals()
    person.tap("Next round")
    expect(learner.title).to_contain_text("Round 2, turn 1")
    expect(learner.hand).to_have_count(2)
    learner.finish_round()
    gains = [f"+{total - after_one_round[player]}" for player, total in learner.totals().items()]
    expect(page.locator(".places .gap")).to_have_text(gains)

    person.tap("Change opponents or rules")
    person.tap("More opponents")
    person.tap("Back to the game")
    person.tap("Play again")
    expect(learner.title).to_contain_text("Round 1, turn 1")
    expect(page.locator(".rivals .total")).to_have_text(["Total 0"] * 3)


def test_cards_are_placed_one_by_one_and_that_can_be_skipped(visit):
    person = visit(reduced_motion="no-preference")
    learner = Learner(person)
    learner.fix_the_deal(3)
    learner.deal()
    table = person.page.get_by_role("group", name="The table")
    starters = rows_in(table)
    person.stop_the_clock()
    learner.play(max(learner.cards()))
    expect(person.button("Skip ahead")).to_be_visible()
    revealed = sorted(map(int, person.page.locator(".rivals .card text").all_text_contents()))
    assert len(revealed) == 4
    assert rows_in(table) == starters

    person.page.clock.run_for(300)
    expect(person.caption).to_contain_text(f"'s {revealed[0]} ")
    on_table = {card for row in rows_in(table) for card in row}
    assert on_table & set(revealed) == {revealed[0]}
    expect(learner.hand.first).to_be_disabled()

    person.tap("Skip ahead")
    expect(person.page.locator(".steps .step > .card text")).to_have_text(list(map(str, revealed)))
    expect(learner.title).to_contain_text("turn 2")
    expect(learner.hand.first).to_be_enabled()


def test_a_row_is_offered_at_its_price_and_charged(learner):
    learner.deal()
    learner.play_until("row")
    total = learner.page.locator(".rivals .own .total")
    before = int(total.text_content().split()[-1])
    row = learner.page.get_by_role("group", name="Row 4")
    faces = row.locator(".card").all()
    price = sum(int(face.get_attribute("data-bullheads")) for face in faces)
    row.get_by_role("button", name=f"Take row 4: {price} bullhead").click()
    expect(total).to_have_text(f"Total {before + price}")


def test_nothing_of_the_next_deal_shows_while_a_round_is_on_the_table(learner):
    page = learner.page
    learner.deal(variants=["special_cards"], opponents=1, hand_size=1)
    learner.play_until("ended")
    page.locator(".steps .step").first.click()
    expect(page.locator(".board")).to_have_attribute("data-phase", "placing")
    assert page.locator(".special-cards button, .hand button").count() == 0

    learner.deal(variants=["x_nimmt"], opponents=1, hand_size=2)
    expect(page.locator(".rivals small")).to_have_text(["2 cards"] * 2)
    learner.play_until("ended")
    assert page.locator(".rivals small").count() == 0


def test_a_double_tap_plays_one_card_and_the_bots_show_that_they_think(visit):
    learner = Learner(visit(is_mobile=True, has_touch=True))
    learner.fix_the_deal(3)
    learner.deal(hand_size=6)
    # Once the last card is played, its neighbour slides under this spot.
    box = learner.hand.last.bounding_box()
    spot = box["x"] + 5, box["y"] + 20
    learner.page.mouse.click(*spot)
    expect(learner.title).to_contain_text("turn 2")
    learner.person.tap_at_once(spot)
    assert learner.hand.count() == 5

    held = []
    learner.page.route("**/v1/matches/move?*", lambda route: held.append(route))
    learner.hand.last.click()
    expect(learner.person.caption).to_have_text("Bella, Moritz and Daisy are thinking…")
    expect(learner.page.locator(".rivals .card.back")).to_have_count(3)
    expect(learner.hand).to_have_count(4)
    held[0].continue_()
    learner.waits_for_turn()


def test_the_hint_is_the_referees_advice_and_following_it_leaves_nothing_to_review(learner, client):
    person = learner.person
    learner.deal(hand_size=3, round_count=1)
    for _ in range(2):
        with learner.page.expect_request("**/v1/matches/advice?*") as asked:
            person.tap("Hint")
        advice = client.post("/v1/matches/advice", json=asked.value.post_data_json)
        best = advice.json["options"][0]["card"]
        expect(person.caption).to_contain_text(f"The referee would play the {best}.")
        expect(learner.page.locator(".advised text")).to_have_text(str(best))
        learner.play(best)
        learner.play_until("card")
        expect(learner.page.locator(".advised")).to_have_count(0)
    learner.finish_round()
    person.sees("Every card was the referee's choice too.")

    learner.deal(variants=["nifty"])
    expect(person.button("Hint")).to_have_count(0)


def test_the_review_shows_the_costliest_cards_on_the_table_as_it_lay(learner):
    """The advice is made up here, so that it is known what each card cost."""
    person, page = learner.person, learner.page
    # By turn: what the played card costs over the best one, and the margin of each.
    # Two margins of 1 give a difference whose margin is 1.41.
    costs = [(0.5, 1), (4, 1), (0, 1), (1.4, 1), (1.2, 0.5)]
    hands, tables = [], []

    def advise(route):
        turn = len(route.request.post_data_json["match"]["rounds"][0]["cards"])
        cost, margin = costs[turn]
        best, played = hands[turn][0], hands[turn][-1]
        options = [
            {"card": card, "expected_points": points, "margin": margin, "text": "Because."}
            for card, points in [(best, 5), (played, 5 + cost)]
        ]
        route.fulfill(json={"options": options})

    page.route("**/v1/matches/advice?*", advise)
    learner.deal(hand_size=6, round_count=1)
    for _ in costs:
        hands.append(learner.cards())
        tables.append(rows_in(page.get_by_role("group", name="The table")))
        learner.hand.last.click()
        learner.play_until("card")
    learner.finish_round()

    items = page.locator(".review li")
    expect(items.locator("h3")).to_have_text(["Turn 2", "Turn 5", "Turn 4"])
    expect(items.locator(".judgement")).to_have_text(
        ["About 4.0 points more", "About 1.2 points more", "No mistake: too close to call"]
    )
    person.sees_rows(tables[1], table="Turn 2")
    expect(items.first.locator(".took text")).to_have_text(list(map(str, hands[1])))
    compared = [str(hands[1][-1]), str(hands[1][0])]
    expect(items.first.locator(".comparison text")).to_have_text(compared)
