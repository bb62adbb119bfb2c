"""The answer about a turn of Junior."""

from dataclasses import replace

from referee.engine.standings import leaders, standings
from referee.engine.words import count, listing
from referee.junior.cards import Card, named
from referee.junior.state import Play, State
from referee.junior.step import Placed
from referee.junior.turn import rule_on_turn
from referee.words.answers import Option, Pending, Resolution, Step

Turn = Resolution[Card, Play, State]


def resolve_turn(state: State, play: Play) -> Turn:
    """The finished turn, or the choice of rows. Raises Refusal if it cannot happen."""
    ruling = rule_on_turn(state, play)
    game, after, placed = ruling.game, ruling.state, ruling.placed
    over = game.is_over(after.turns_played, after.draw_pile)
    ranking = standings(after.scores, most_wins=game.most_wins)
    options = [Option(replace(play, row=to.row), to.taken, len(to.taken)) for to in ruling.on_offer]
    gained = {name: score - state.scores.get(name, 0) for name, score in after.scores.items()}
    return Resolution(
        status="resolved" if placed else "choice_required",
        steps=[step(placed)] if placed else [],
        pending=None
        if placed
        else Pending(play.player, play.card, "row", state.rows, None, options),
        penalties=gained if placed else {},
        state=after,
        round_over=over,
        game_over=over,
        standings=ranking,
        winners=leaders(ranking) if over else [],
        next_player=None if over else game.mover(1 if placed else 0, counted_from=play.player),
        notes=[],
    )


def step(placed: Placed) -> Step[Card]:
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
        text=_tell(placed),
        reason=landing.reason,
    )


def _tell(placed: Placed) -> str:
    play, (row, rule, taken, row_after, reason), _ = placed
    last = named((taken[-1:] or row_after[-2:] or [()])[0])
    why = {
        "adds_animals": f"adds the {listing(reason.animals)} to row {row}",
        "adds_nothing": f"is new to no row, so it may go to row {row}",
        "matches": f"matches the {last} at the end of row {row}",
        "matches_nothing": f"matches no row's last card and restarts row {row}",
    }[reason.code]
    full = {"complete_row": ", which now shows all six animals", "full_row": ", which is full"}
    taking = f": {play.player} takes {count(len(taken), 'card')}" if taken else ""
    return f"{play.player}'s {named(play.card)} {why}{full.get(rule, '')}{taking}."
