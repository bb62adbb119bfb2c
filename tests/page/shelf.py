"""Games put straight into the browser's storage, and the season that they make."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.page.person import record_of

FIXTURES = Path(__file__).parent


def stored_version(number):
    """The documents of a frozen fixture, by key."""
    return json.loads((FIXTURES / f"stored-version-{number}.json").read_text())


def as_texts(documents):
    return {key: json.dumps(document) for key, document in documents.items()}


def finished(played, **totals):
    """The record of a game that came to these totals in two rounds."""
    first = [total // 2 for total in totals.values()]
    second = [total - total // 2 for total in totals.values()]
    return record_of(list(totals), first, second, meta={"played": played})


def shelved(*records):
    """Storage entries for these records. The last is the game in progress."""
    blank = stored_version(3)["referee.game.mjl0e5f6-1"]
    games = {
        f"referee.game.{number:05}": {
            **blank,
            "id": str(number),
            "started": blank["started"] + number,
            "opened": blank["opened"] + number,
            "record": record,
        }
        for number, record in enumerate(records)
    }
    return as_texts(games)


def stored_games(person):
    return [json.loads(text) for key, text in person.stored().items() if ".game." in key]


def season_rows(person):
    return person.page.locator(".season tbody tr")


def sees_season(person, *rows, **patience):
    """Each row is a name, games, wins, the share of opponents beaten and the mean points."""
    expect(season_rows(person)).to_have_text(list(rows), use_inner_text=True, **patience)
