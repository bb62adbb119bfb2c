"""Reads the flags of a turn with special cards, or of X nimmt!"""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from referee.cli.flags import flag
from referee.cli.requests import Json, given
from referee.cli.terminal import UsageError
from referee.cli.values import cards, pair
from referee.engine.placing import MAX_ROWS
from referee.engine.variants import VARIANTS
from referee.text.phrases import either, say

_FLAGS_BY_VARIANT = {
    "special_cards": ("special", "stops", "sevens", "points"),
    "x_nimmt": ("x_row", "x_card"),
}
FLAGS = tuple(name for names in _FLAGS_BY_VARIANT.values() for name in names)
# A good value for each flag that belongs to a player, to show in an error.
_EXAMPLES = {"special": "fifth_row", "points": "6", "x_row": "15,20", "x_card": "20"}
# What is typed after each kind of special card, in order: a card, a row, both or neither.
_OPERANDS = {card.kind: card.names for card in VARIANTS["special_cards"].cards}
# How each kind is typed, such as "shift CARD ROW".
USES = [" ".join([kind, *map(str.upper, names)]) for kind, names in _OPERANDS.items()]


def with_flags(request: Json, arguments: Namespace) -> Json:
    """Add what these flags say to a typed request, and return it."""
    state, players = request["state"], [play["player"] for play in request["plays"]]
    _choose_variant(state["rules"], arguments)
    if given(arguments, "stops", "sevens", "points"):
        typed_points = _one_value_each("points", arguments, players)
        points = {player: _one_number(text, "--points") for player, text in typed_points.items()}
        stops, sevens = cards(arguments.stops, "--stops"), cards(arguments.sevens, "--sevens")
        state["scores"] = points
        state["specials"] = {"stops": stops, "sevens": sevens, "points": points}
    if arguments.x_row:
        typed_rows = _one_value_each("x_row", arguments, players)
        state["x_rows"] = {player: cards(text, "--x-row") for player, text in typed_rows.items()}
    for player, text in _values("special", arguments, players):
        request["choices"].append({"player": player, "special": _special_card(text)})
    for player, text in _values("x_card", arguments, players):
        request["choices"].append({"player": player, "x_card": _one_number(text, "--x-card")})
    return request


def _choose_variant(rules: Json, arguments: Namespace) -> None:
    """Let a variant's own flag stand for `--variants`, and refuse it beside another variant."""
    for variant, names in _FLAGS_BY_VARIANT.items():
        for name in given(arguments, *names):
            if variant not in rules.setdefault("variants", [variant]):
                raise UsageError(f"{flag(name)} cannot be used here: it is for {variant}.")


def _values(name: str, arguments: Namespace, players: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield the player and the text of each use of a flag. A lone player needs no name."""
    for word in getattr(arguments, name) or ():
        player, text = pair(word, _EXAMPLES[name])
        if not player and len(set(players)) > 1:
            example = f'"{players[0]}={text}"'
            raise UsageError(
                say("{flag}: say whose it is, as in {example}.", flag=flag(name), example=example)
            )
        yield player or players[0], text


def _one_value_each(name: str, arguments: Namespace, players: Sequence[str]) -> dict[str, str]:
    """Return a flag's text by player, for a flag that each player can have once."""
    values = list(_values(name, arguments, players))
    if len(dict(values)) < len(values):
        raise UsageError(f"{flag(name)} is given twice for one player.")
    for player, _ in values:
        if player not in players:
            raise UsageError(
                say(
                    "{flag}: “{player}” plays no card in this turn.",
                    flag=flag(name),
                    player=player[:40],
                )
            )
    return dict(values)


def _one_number(text: str, place: str) -> int:
    numbers = cards(text, place)
    if len(numbers) != 1:
        raise UsageError(say("{flag}: give one number, not “{text}”.", flag=place, text=text[:40]))
    return numbers[0]


def _special_card(text: str) -> Json:
    """Read the use of a special card, such as `shift 22 3`."""
    kind, _, rest = text.strip().lower().partition(" ")
    numbers = cards(rest, "--special")
    if kind not in _OPERANDS or len(numbers) != len(_OPERANDS[kind]):
        raise UsageError(
            say(
                "{flag}: write {uses}, not “{text}”.",
                flag="--special",
                uses=either(USES),
                text=text[:40],
            )
        )
    operands: dict[str, int] = dict(zip(_OPERANDS[kind], numbers, strict=True))
    looks_swapped = len(numbers) == 2 and operands["card"] <= MAX_ROWS < operands["row"]
    if looks_swapped:
        raise UsageError(
            say(
                "{flag}: the card comes before the row, as in {example}.",
                flag="--special",
                example="shift CARD ROW",
            )
        )
    return {"kind": kind, **operands}
