"""Builds the answers of `GET /v1/variants` and `GET /v1/cards` from the rules themselves."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from referee.advice.view import serves
from referee.engine import classic
from referee.engine.cards import bullheads
from referee.engine.game import set_up
from referee.engine.placing import MarkerRule
from referee.engine.rulebook import Description, Rulebook, Variant
from referee.engine.state import MAX_NAME_LENGTH, Marker, Rules
from referee.engine.variants import VARIANTS, partners
from referee.junior.cards import BOXES, ROW_COUNT
from referee.junior.modes import MODES, Mode
from referee.narration.how_to_play import HOW_TO_PLAY
from referee.narration.how_to_play.classic import COMMON_MISTAKES, TIPS
from referee.text.phrases import say
from referee.wire.fields import Integer
from referee.wire.query import outside_a_body
from referee.wire.schemas.junior import JuniorRulesSchema
from referee.wire.schemas.play import RulesSchema

_MARKER_NAMES = {"marker": say("the marker"), "cow": say("the cow")}


@cache
def list_variants() -> dict[str, Any]:
    """Describe every way to play, with all that a client needs to offer it and to draw it."""
    number_games = [
        _number_game(variant, variant.change(classic.RULEBOOK), partners(variant))
        for variant in VARIANTS.values()
    ]
    return {
        "classic": {
            **_number_game(classic.DESCRIPTION, classic.RULEBOOK),
            "tips": TIPS,
            "common_mistakes": COMMON_MISTAKES,
        },
        "variants": [*number_games, *map(_junior, MODES.values())],
        "junior_boxes": [
            {"year": year, "animals": [{"id": id, "name": name} for id, name in animals.items()]}
            for year, animals in BOXES.items()
        ],
        "setting_ranges": _setting_ranges(),
        "max_name_length": MAX_NAME_LENGTH,
    }


def _setting_ranges() -> list[dict[str, object]]:
    """List the numbers that each setting accepts, so that a form can word its own errors."""
    fields = {**RulesSchema().fields, **JuniorRulesSchema().fields}
    return [
        {"setting": name, "min": field.low, "max": field.high}
        for name, field in fields.items()
        if isinstance(field, Integer)
    ]


def _description(way: Description, game: str) -> dict[str, object]:
    return {
        "id": way.id,
        "game": game,
        "name": way.name,
        "summary": way.summary,
        "how_to_play": HOW_TO_PLAY[way.id],
        "min_players": way.players[0],
        "max_players": way.players[-1],
        "sourcing": way.sourcing,
        "source": way.source,
        "rulings": way.rulings,
    }


def _number_game(
    way: Description, rulebook: Rulebook, combines_with: Sequence[Description] = ()
) -> dict[str, object]:
    lengths = rulebook.row_lengths(Rules())
    # The lengths are fixed if another `row_length` setting leaves them as they are.
    are_fixed = lengths == rulebook.row_lengths(Rules(row_length=2))
    return {
        **_description(way, "classic"),
        "combines_with": [other.id for other in combines_with],
        "cards_per_turn": rulebook.cards_per_turn[-1],
        "simultaneous": rulebook.reveal == "together",
        "row_count": len(lengths),
        "most_rows": len(lengths) + rulebook.spare_rows,
        "row_lengths": lengths if are_fixed else None,
        "has_starters": True,
        **_marker(rulebook.marker, len(lengths)),
        "marker_fills_a_place": rulebook.slots((), True) > 0,
        "scored_by_piles": not rulebook.hand_weight,
        "has_advice": serves(rulebook),
        "has_x_rows": bool(rulebook.extras and rulebook.extras.field == "x_rows"),
        "special_cards": [
            {"kind": card.kind, "name": card.name, "summary": card.summary, "names": card.names}
            for card in (way.cards if isinstance(way, Variant) else ())
        ],
    }


def _junior(mode: Mode) -> dict[str, object]:
    return {
        **_description(mode, "junior"),
        "combines_with": [],
        "cards_per_turn": 1,
        "simultaneous": False,
        "row_count": ROW_COUNT,
        "most_rows": ROW_COUNT,
        "row_lengths": mode.row_length and [mode.row_length] * ROW_COUNT,
        "has_starters": mode.starters > 0,
        **_marker(None, ROW_COUNT),
        "marker_fills_a_place": False,
        "scored_by_piles": True,
        "has_advice": False,
        "has_x_rows": False,
        "special_cards": [],
    }


def _marker(rule: MarkerRule | None, row_count: int) -> dict[str, object]:
    if rule is None:
        return {"has_marker": False, "marker_name": None, "marker_positions": []}
    rows = range(1, row_count + 1)
    return {
        "has_marker": True,
        "marker_name": _MARKER_NAMES[rule.kind],
        "marker_positions": [
            Marker(row, direction) for row in rows for direction in rule.directions(row)
        ],
    }


def list_cards(query: Mapping[str, Any]) -> dict[str, object]:
    """List the deck that the query's variants, hand size and number of players call for."""
    rules = Rules(query.get("variants", ()), hand_size=query.get("hand_size"))
    with outside_a_body():
        game = set_up(rules, query.get("players", 0), all_known="players" in query)
    return {
        "cards": [
            {"card": card, "bullheads": bullheads(card), "copies": copies}
            for card, copies in game.copies.items()
        ]
    }
