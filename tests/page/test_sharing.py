"""Passing a result on. The link to BG Stats is only read, never opened."""

import json
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.page.person import EVENING, FOUR, record_of
from tests.page.shelf import finished, shelved

CHRISTMAS_EVE = shelved(record_of(FOUR, *EVENING, meta={"played": "2025-12-24"}))
TEXT = """6 nimmt! · Classic · 24 Dec 2025
Ann and Dan share the win
1. Ann 41
1. Dan 41
3. Bob 51
4. Cat 68
Whoever has the fewest bullheads wins."""

SHARE_SHEET = """refusal => {
  navigator.canShare = () => true;
  navigator.share = async ({text, files: [file]}) => {
    if (refusal) throw new DOMException("", refusal);
    const picture = await createImageBitmap(file);
    window.shared = [text, file.type, picture.width];
  };
}"""


def test_the_share_sheet_gets_the_text_and_a_picture(person):
    person.store(CHRISTMAS_EVE)
    person.page.evaluate(SHARE_SHEET, "AbortError")
    person.tap("Share")
    person.page.evaluate(SHARE_SHEET, None)
    person.tap("Share")  # Cancelling the sheet has left no dialog in the way.
    shared = person.page.wait_for_function("() => window.shared").json_value()
    assert shared == [TEXT, "image/png", 1080]

    person.page.evaluate(SHARE_SHEET, "NotAllowedError")
    person.tap("Share")
    expect(person.page.get_by_label("The result as text")).to_have_value(TEXT)


def test_over_plain_http_the_text_is_copied_and_the_picture_can_be_saved(person):
    person.store(CHRISTMAS_EVE)
    assert person.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    person.tap("Share")
    person.sees("The text is copied.")
    with person.page.expect_download() as download:
        person.tap("Save the picture")
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    person.confirm("Close")
    person.go_to("Check a game")
    person.tap("Paste or type")
    person.page.get_by_label("The scores").press("ControlOrMeta+v")
    expect(person.page.get_by_label("The scores")).to_have_value(TEXT)


def play_for_bg_stats(person):
    link = urlsplit(person.page.get_by_role("link", name="Send to BG Stats").get_attribute("href"))
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    return json.loads(parse_qs(link.query)["data"][0])


def test_the_link_to_bg_stats_has_the_play_and_nothing_is_sent_unasked(visit):
    person = visit(timezone_id="Europe/Oslo")
    hosts = set()
    person.page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    games = shelved(finished("2025-12-24", **{"Ann & Åse": 70, "Bob": 12}))
    [game] = map(json.loads, games.values())
    assert datetime.fromtimestamp(game["started"] / 1000, UTC).strftime("%T") == "18:13:20"
    person.store(games)
    box = {"name": "6 nimmt!", "sourceGameId": "classic", "bggId": 432}
    fields = "name", "sourcePlayerId", "score", "rank", "winner"
    players = ("Bob", "bob", 12, 1, True), ("Ann & Åse", "ann&åse", 70, 2, False)
    assert play_for_bg_stats(person) == {
        "sourceName": "referee for 6 nimmt!",
        "sourcePlayId": game["id"],
        "playDate": "2025-12-24 19:13:20",
        "game": {**box, "highestWins": False, "noPoints": False},
        "players": [dict(zip(fields, player, strict=True)) for player in players],
    }

    person.store(shelved(record_of(["BOB", "Ida"], (9, 20), game="junior")))
    junior = play_for_bg_stats(person)
    assert (junior["game"]["bggId"], junior["game"]["highestWins"]) == (40958, True)
    ranking = [(player["sourcePlayerId"], player["winner"]) for player in junior["players"]]
    assert ranking == [("ida", True), ("bob", False)]
    assert hosts == {"referee.test"}
