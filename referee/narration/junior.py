"""The answer about a turn of Junior."""

from collections.abc import Sequence
from dataclasses import replace

from referee.engine.result import game_result
from referee.junior.cards import Card, name_of, named
from referee.junior.modes import Landing
from referee.junior.state import Play, State
from referee.junior.step import Placed
from referee.junior.turn import rule_on_turn
from referee.narration.answers import Option, Pending, Resolution, Step
from referee.text.phrases import Phrase, listing, plural, say, sentences

Turn = Resolution[Card, Play, State]


def resolve_turn(state: State, play: Play) -> Turn:
    """Place a card and explain it, or offer the rows to choose from.

    Raises Refusal if the turn cannot happen.
    """
    ruling = rule_on_turn(state, play)
    game, after, placed = ruling.game, ruling.state, ruling.placed
    over = game.is_over(after.turns_played, after.draw_pile)
    result = game_result(after.scores, over=over, most_wins=game.most_wins)
    gained = {name: score - state.scores.get(name, 0) for name, score in after.scores.items()}
    return Resolution(
        status="resolved" if placed else "choice_required",
        steps=[step(placed)] if placed else [],
        pending=None if placed else _pending(state, play, ruling.on_offer),
        penalties=gained if placed else {},
        state=after,
        round_over=over,
        game_over=over,
        standings=result.standings,
        winners=result.winners,
        next_player=None if over else game.mover(1 if placed else 0, counted_from=play.player),
        notes=[],
    )


def step(placed: Placed) -> Step[Card]:
    """Describe what one card did, in fields and in words."""
    play, landing, chosen = placed
    return Step(
        player=play.player,
        card=play.card,
        row=landing.row,
        side=None if landing.rule == "no_row" else "right",
        rule=landing.rule,
        taken=landing.taken,
        kept=(),
        points=len(landing.taken),
        chosen_by="player" if chosen else None,
        row_after=landing.row_after,
        marker=None,
        text=_narrate(placed),
        reason=landing.reason,
    )


def _narrate(placed: Placed) -> Phrase:
    play, landing, _ = placed
    taking = plural(
        "{player} takes {count} card.",
        "{player} takes {count} cards.",
        len(landing.taken),
        player=play.player,
    )
    full = {
        "complete_row": say("The row now shows all six animals."),
        "full_row": say("That row is full."),
    }
    plays = say("{player} plays {card}.", player=play.player, card=named(play.card))
    return sentences(
        plays, _why(landing), full.get(landing.rule), taking if landing.taken else None
    )


def _why(landing: Landing) -> Phrase:
    """Say why a row was open to the card."""
    animals, row = landing.reason.animals, landing.row
    facts = {"animals": listing(map(name_of, animals)), "row": row}
    match landing.reason.code:
        case "adds_animals":
            return plural(
                "It brings a new animal to row {row}: {animals}.",
                "It brings new animals to row {row}: {animals}.",
                len(animals),
                **facts,
            )
        case "adds_nothing":
            return say("No row needs its animals, so it may go to row {row}.", row=row)
        case "matches":
            return say("It matches the last card of row {row} ({animals}).", **facts)
        case "matches_nothing":
            return say("It matches no row's last card, and starts row {row} again.", row=row)
    raise NotImplementedError(landing.reason.code)


def _pending(state: State, play: Play, landings: Sequence[Landing]) -> Pending[Card, Play]:
    options = [
        Option(replace(play, row=to.row), to.taken, len(to.taken), offered(to)) for to in landings
    ]
    text = say(
        "{player} must choose a row for the card {card}.", player=play.player, card=named(play.card)
    )
    return Pending(play.player, play.card, "row", state.rows, None, options, text)


def offered(landing: Landing) -> Phrase:
    """Return the label for one row on offer."""
    if not landing.taken:
        return say("Row {row}: take nothing", row=landing.row)
    return plural(
        "Row {row}: take {count} card",
        "Row {row}: take {count} cards",
        len(landing.taken),
        row=landing.row,
    )
