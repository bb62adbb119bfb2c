"""The answers that list things: the ways to play, and the cards."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from referee.engine import classic
from referee.engine.cards import bullheads
from referee.engine.game import set_up
from referee.engine.placing import MarkerRule
from referee.engine.rulebook import Description, Rulebook
from referee.engine.state import Marker, Rules
from referee.engine.variants import VARIANTS, partners
from referee.junior.modes import MODES
from referee.wire.query import outside_a_body


@cache
def list_variants() -> dict[str, Any]:
    return {
        "classic": _entry(classic.DESCRIPTION, classic.RULEBOOK),
        "variants": [
            *(_entry(v, v.change(classic.RULEBOOK), partners(v)) for v in VARIANTS.values()),
            *(_entry(mode, None) for mode in MODES.values()),
        ],
    }


def _entry(
    way: Description, rulebook: Rulebook | None, combines_with: Sequence[str] = ()
) -> dict[str, object]:
    """Junior has no `rulebook`: its players take turns with one card."""
    marker = rulebook.marker if rulebook else None
    return {
        "id": way.id,
        "game": "classic" if rulebook else "junior",
        "name": way.name,
        "summary": way.summary,
        "min_players": way.players[0],
        "max_players": way.players[-1],
        "combines_with": combines_with,
        "cards_per_turn": rulebook.cards_per_turn[-1] if rulebook else 1,
        "simultaneous": bool(rulebook and rulebook.reveal == "together"),
        "has_marker": marker is not None,
        "marker_name": f"the {marker.kind}" if marker else None,
        "marker_positions": _positions(marker) if marker else [],
        "scored_by_piles": not (rulebook and rulebook.hand_weight),
        "sourcing": way.sourcing,
        "source": way.source,
        "rulings": way.rulings,
    }


def _positions(marker: MarkerRule) -> list[Marker]:
    rows = range(1, classic.ROW_COUNT + 1)
    return [Marker(row, heading) for row in rows for heading in marker.directions(row)]


def list_cards(query: Mapping[str, Any]) -> dict[str, object]:
    rules = Rules(query.get("variants", ()), hand_size=query.get("hand_size"))
    with outside_a_body():
        game = set_up(rules, query.get("players", 0), all_known="players" in query)
    return {
        "cards": [
            {"card": card, "bullheads": bullheads(card), "copies": copies}
            for card, copies in game.copies.items()
        ]
    }
