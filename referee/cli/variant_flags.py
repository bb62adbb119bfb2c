"""The flags of a turn with special cards, or of X nimmt!"""

from argparse import Namespace
from collections.abc import Iterator

from referee.cli.flags import flag
from referee.cli.requests import Json, given
from referee.cli.terminal import UsageError
from referee.cli.values import cards, pair
from referee.engine.placing import MAX_ROWS
from referee.engine.variants import VARIANTS
from referee.text.phrases import either

_FLAGS_OF = {
    "special_cards": ("special", "stops", "sevens", "points"),
    "x_nimmt": ("x_row", "x_card"),
}
FLAGS = tuple(name for names in _FLAGS_OF.values() for name in names)
# What each kind of special card names, in the order in which it is typed.
_NAMES = {card.kind: card.names for card in VARIANTS["special_cards"].cards}
USES = [" ".join([kind, *map(str.upper, names)]) for kind, names in _NAMES.items()]


def with_flags(request: Json, arguments: Namespace) -> Json:
    """A flag of one of these variants is enough to say that it is played."""
    state, players = request["state"], [play["player"] for play in request["plays"]]
    for variant, names in _FLAGS_OF.items():
        for name in given(arguments, *names):
            if variant not in state["rules"].setdefault("variants", [variant]):
                raise UsageError(f"{flag(name)} cannot be used here: it is for {variant}.")

    def each(name: str, what: str) -> Iterator[tuple[str, str]]:
        for word in getattr(arguments, name) or ():
            player, text = pair(word, what)
            if not player and len(set(players)) > 1:
                raise UsageError(f'{flag(name)}: say whose it is, as in "{players[0]}={text}".')
            yield player or players[0], text

    def by_player(name: str, what: str) -> dict[str, str]:
        pairs = list(each(name, what))
        if len(dict(pairs)) < len(pairs):
            raise UsageError(f"{flag(name)} is given twice for one player.")
        for player, _ in pairs:
            if player not in players:
                raise UsageError(f"{flag(name)}: {player[:40]!r} plays no card in this turn.")
        return dict(pairs)

    if given(arguments, "stops", "sevens", "points"):
        points = {p: _one(text, "--points") for p, text in by_player("points", "POINTS").items()}
        stops, sevens = cards(arguments.stops, "--stops"), cards(arguments.sevens, "--sevens")
        state |= {
            "scores": points,
            "specials": {"stops": stops, "sevens": sevens, "points": points},
        }
    if arguments.x_row:
        state["x_rows"] = {
            p: cards(row, "--x-row") for p, row in by_player("x_row", "CARDS").items()
        }
    request["choices"] += [
        *({"player": p, "special": _use(text)} for p, text in each("special", "USE")),
        *({"player": p, "x_card": _one(text, "--x-card")} for p, text in each("x_card", "CARD")),
    ]
    return request


def _one(text: str, place: str) -> int:
    if len(numbers := cards(text, place)) != 1:
        raise UsageError(f"{place}: give one number, not {text[:40]!r}.")
    return numbers[0]


def _use(text: str) -> Json:
    kind, _, rest = text.strip().lower().partition(" ")
    numbers = cards(rest, "--special")
    if kind not in _NAMES or len(numbers) != len(_NAMES[kind]):
        raise UsageError(f"--special: write {either(USES)}; not {text[:40]!r}.")
    use: dict[str, int] = dict(zip(_NAMES[kind], numbers, strict=True))
    if use.get("card", MAX_ROWS + 1) <= MAX_ROWS < use.get("row", 0):
        raise UsageError(f"--special: the card comes before the row, as in {kind} CARD ROW.")
    return {"kind": kind, **use}
