"""A sentence for each event. A variant with events of its own registers theirs with `tell`."""

from collections.abc import Sequence
from functools import singledispatch

from referee.engine.events import Event, MarkerMoved, Placed, Shown, Took, WentFirst
from referee.engine.game import Game
from referee.phrases import Phrase, listing, plural, say, sentences
from referee.words import reasons


def cost(game: Game, points: int) -> Phrase:
    if game.rules.scoring == "bullheads":
        return plural("{count} bullhead", "{count} bullheads", points)
    return plural("{count} point", "{count} points", points)


def narrate(game: Game, events: Sequence[Event]) -> Phrase:
    if len(events) == 1 and type(events[0]) is Placed:  # As most steps are.
        return _placed(events[0], game)
    return sentences(*[tell(event, game) for event in events])


@singledispatch
def tell(event: Event, game: Game) -> Phrase | None:
    raise NotImplementedError(type(event))


@tell.register
def _shown(shown: Shown, game: Game) -> None:
    return None


@tell.register
def _placed(placed: Placed, game: Game) -> Phrase:
    where = reasons.where(placed)
    if not (placed.reason.barred or placed.chosen_by):
        return where
    return sentences(where, *map(reasons.why_not, placed.reason.barred), _chosen(placed))


def _chosen(placed: Placed) -> Phrase | None:
    facts = {"player": placed.player, "row": placed.row}
    match placed.chosen_by:
        case "player":
            return say("{player} chooses row {row}.", **facts)
        case "auto":
            return say("Row {row}, the first on offer, is picked for {player}.", **facts)
        case "inferred":
            return say("The record fits {player} choosing row {row}.", **facts)
    return None


@tell.register
def _took(took: Took, game: Game) -> Phrase:
    facts = {"player": took.player, "cards": listing(took.taken), "cost": cost(game, took.points)}
    if not took.taken:
        return say("{player} shares the take ({cost}).", **facts)
    if took.kept:
        kept = listing(took.kept)
        return say("{player} takes {cards}, keeping {kept} in hand ({cost}).", kept=kept, **facts)
    if took.share_of is not None and took.points < took.share_of:
        whole = took.share_of
        return say("{player} takes {cards} ({cost}, half of {whole}).", whole=whole, **facts)
    return say("{player} takes {cards} ({cost}).", **facts)


@tell.register
def _marker_moved(moved: MarkerMoved, game: Game) -> Phrase:
    if game.rulebook.marker and game.rulebook.marker.kind == "cow":
        return say("The cow jumps to row {row}.", row=moved.marker.row)
    return say("The marker moves to row {row}.", row=moved.marker.row)


@tell.register
def _went_first(first: WentFirst, game: Game) -> Phrase:
    return say("{player} places the {card} first.", player=first.player, card=first.card)
