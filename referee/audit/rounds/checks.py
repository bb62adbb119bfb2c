"""The checks of a recorded round that need no search, because no choice affects them."""

from collections.abc import Iterator, Sequence
from itertools import chain

from referee.audit.record import RecordedRound
from referee.engine import moves
from referee.engine.card_groups import card_faults, play_group, swap_group
from referee.engine.faults import Fault, pointer, within
from referee.engine.game import Game
from referee.engine.seating import stranger_faults
from referee.engine.state import State
from referee.engine.validation.plays import choice_faults, hand_play_faults, play_faults
from referee.engine.validation.states import completed_state, state_faults, state_groups, too_late
from referee.text.phrases import say


def starting_state(
    game: Game, players: Sequence[str], recorded: RecordedRound, number: int
) -> State:
    """Build the state that the round's first recorded turn starts from."""
    state = State(
        rows=recorded.rows or (),
        players=players,
        round=number,
        turns_played=recorded.turns_played,
        hands=recorded.hands,
        marker=recorded.marker,
        specials=recorded.specials,
        x_rows=recorded.x_rows,
    )
    return completed_state(game, state, players) if recorded.rows else state


def start_faults(game: Game, start: State, recorded: RecordedRound) -> Iterator[Fault]:
    """Check the names in a round, and the table and hands that it starts from."""
    players = start.players or ()
    yield from stranger_faults(recorded.claimed.penalties, players, "claimed", "penalties")
    yield from stranger_faults(recorded.piles, players, "piles")
    if recorded.rows:
        yield from state_faults(game, start)
    elif recorded.turns:
        message = say("A round's turns cannot be replayed without the rows that they start from.")
        yield Fault("inconsistent_state", "/rows", message)
    else:
        yield from stranger_faults(recorded.hands, players, "hands")
    yield from card_faults(game, state_groups(game, start))
    if game.is_played_out(recorded.turns_played - 1):
        yield too_late(game, "/turns_played")


def first_faulty_turn(
    game: Game, start: State, recorded: RecordedRound
) -> tuple[int, Sequence[Fault]]:
    """Find the first turn with a wrong player, card or choice. Return its index and its faults.

    If there is none, return the number of turns and no faults.
    """
    players, seen = start.players or (), state_groups(game, start)
    position, hands_grow = game.position(start), game.rulebook.hands_grow
    if hands_grow:  # The hands then depend on the choices, so the search checks them.
        position = position._replace(hands=())
    for index, turn in enumerate(recorded.turns):
        played, at = recorded.turns_played + index, pointer("turns", index)
        if game.is_played_out(played):
            return index, [too_late(game, at)]
        if hands_grow:  # A card that was taken can be played again.
            seen = []
        hands, cards_placed = position.known_hands(), game.rulebook.cards_placed
        placed = cards_placed(turn.plays, turn.choices) if cards_placed else turn.plays
        shown = [play_group(hands, turn.plays, "turns", index, "plays", turn=played + 1)]
        if swapped := cards_placed and list(placed) != list(turn.plays):
            shown.append(swap_group(hands, turn.plays, placed, "turns", index, "choices"))
        due = moves.movers(game, players, start.round, played)
        in_turn = chain(
            play_faults(game, players, due, turn.plays),
            hand_play_faults(hands, turn.plays),
            choice_faults(players, turn.plays, turn.choices),
            stranger_faults(turn.claimed.penalties, players, "claimed", "penalties"),
        )
        unaccounted = card_faults(game, seen + shown) if any(group.cards for group in shown) else ()
        faults = [*within(at, in_turn), *unaccounted]
        if swapped and not faults:
            faults += within(at, hand_play_faults(hands, placed))
            shown = [play_group(hands, placed, "turns", index, "plays", turn=played + 1)]
        if faults:
            return index, faults
        seen += shown
        if hands:
            position = position._replace(hands=tuple(position.hands_after(placed)))
    return len(recorded.turns), []


def passed_hand_faults(
    players: Sequence[str], before: RecordedRound, recorded: RecordedRound
) -> Iterator[Fault]:
    """Check that each player holds the hand that the previous seat played in the round before."""
    if before.turns_played or recorded.turns_played:
        return
    for giver, player in zip([players[-1], *players[:-1]], players, strict=True):
        given, held = before.hands.get(giver), recorded.hands.get(player)
        if given and held and sorted(given) != sorted(held):
            message = say(
                "{player} must hold the hand that {giver} played in the round before.",
                player=player,
                giver=giver,
            )
            yield Fault("inconsistent_state", pointer("hands", player), message, player)
