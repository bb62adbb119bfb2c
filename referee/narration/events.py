"""The sentence for each kind of event. A variant registers those for its own with `narrates`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from referee.engine.events import Event, MarkerMoved, Placed, TableShown, Took, WentFirst
from referee.engine.game import Game
from referee.narration import reasons
from referee.text.phrases import Phrase, listing, plural, say, sentences

E = TypeVar("E", bound=Event)
Narrator = Callable[[E, Game], Phrase | None]

_NARRATORS: dict[type[Event], Narrator[Any]] = {TableShown: lambda shown, game: None}


def narrates(kind: type[E]) -> Callable[[Narrator[E]], Narrator[E]]:
    """Return a decorator that registers a function as the narrator of one kind of event."""
    return lambda narrator: _NARRATORS.setdefault(kind, narrator)


def narrate(game: Game, events: Sequence[Event]) -> Phrase:
    """Tell the events of one step, a sentence or two for each."""
    return sentences(*[_NARRATORS[type(event)](event, game) for event in events])


def cost(game: Game, points: int) -> Phrase:
    """Name an amount of points as this game counts them, such as "3 bullheads"."""
    return _cost(game.rules.scoring, points)


@lru_cache(maxsize=256)
def _cost(scoring: str, points: int) -> Phrase:
    if scoring == "bullheads":
        return plural("{count} bullhead", "{count} bullheads", points)
    return plural("{count} point", "{count} points", points)


def placing(placed: Placed, game: Game) -> Phrase:
    """Say where a card went, why it could not go to a nearer row, and who chose the row."""
    where, barred = reasons.where(placed), placed.reason.barred
    if not (barred or placed.chosen_by):
        return where
    why_not = [reasons.why_not(other.why, other.row, other.card) for other in barred]
    return sentences(where, *why_not, placed.chosen_by and _chosen(placed))


narrates(Placed)(placing)


def _chosen(placed: Placed) -> Phrase | None:
    facts = {"player": placed.player, "row": placed.row}
    match placed.chosen_by:
        case "player":
            return say("{player} chooses row {row}.", **facts)
        case "auto":
            return say("Row {row}, the first option, is chosen for {player}.", **facts)
        case "inferred":
            return say("The record adds up if {player} chose row {row}.", **facts)
    return None


@narrates(Took)
def _took(took: Took, game: Game) -> Phrase:
    price = cost(game, took.points)
    if not took.taken:
        return say("{player} gets a share of the points ({cost}).", player=took.player, cost=price)
    if took.kept:
        keeps = plural(
            "{player} keeps {kept} in hand.",
            "{player} keeps {kept} in hand.",
            len(took.kept),
            player=took.player,
            kept=listing(took.kept),
        )
        rest = say("The rest goes to the pile ({cost}).", cost=price)
        return sentences(takes(took), keeps, rest if took.points else None)
    if took.share_of is not None and took.points < took.share_of:
        half = say(
            "{player} pays half of {whole} ({cost}).",
            player=took.player,
            whole=took.share_of,
            cost=price,
        )
        return sentences(takes(took), half)
    return takes(took, price)


def takes(took: Took, price: Phrase | None = None) -> Phrase:
    """Say that a player takes these cards, and for what `price` if one is given."""
    facts = {"player": took.player, "cards": listing(took.taken)}
    # English has only one form here, but French needs the plural.
    count = len(took.taken)
    if price is None:
        return plural("{player} takes {cards}.", "{player} takes {cards}.", count, **facts)
    return plural(
        "{player} takes {cards} ({cost}).",
        "{player} takes {cards} ({cost}).",
        count,
        cost=price,
        **facts,
    )


@narrates(MarkerMoved)
def _marker_moved(moved: MarkerMoved, game: Game) -> Phrase:
    if game.rulebook.marker and game.rulebook.marker.kind == "cow":
        return say("The cow jumps to row {row}.", row=moved.marker.row)
    return say("The marker moves to row {row}.", row=moved.marker.row)


@narrates(WentFirst)
def _went_first(first: WentFirst, game: Game) -> Phrase:
    return say("{player} places the {card} first.", player=first.player, card=first.card)
