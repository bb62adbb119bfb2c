"""Everything that can be wrong with a state, found all at once."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from referee.engine.card_groups import CardGroup, hand_of, pile_of, player_group, row_group
from referee.engine.faults import Fault, Refusal, pointer, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.position import Position
from referee.engine.seating import duplicate_player_faults, stranger_faults
from referee.engine.state import (
    EXTRA_FIELDS,
    MAX_COUNT,
    Marker,
    Rules,
    State,
)
from referee.text.phrases import Phrase, plural, say


def seat_players(
    rules: Rules, players: Sequence[str], *, all_known: bool = True, at: str = ""
) -> Game:
    """Set up the game for these players. Raises Refusal if they cannot play by these rules.

    `at` points to the object that holds both `rules` and `players`. For `all_known`, see `set_up`.
    """
    faults = list(duplicate_player_faults(players))
    try:
        game = set_up(rules, len(players), all_known=all_known)
    except Refusal as refusal:
        faults += refusal.faults
    if faults:
        raise Refusal(*within(at, faults))
    return game


def completed_state(game: Game, state: State, players: Sequence[str]) -> State:
    """Fill in what a caller may leave out of a state, where it follows from the rest.

    Every player gets a score, `turns_played` is worked out from the size of a hand, and before the
    first turn the marker is set up. Nothing is guessed.
    """
    turns_played, marker = state.turns_played, state.marker
    if turns_played is None and state.hands:
        sizes = game.hand_sizes()
        held = map(len, state.hands.values())
        turns_played = next((sizes.index(size) for size in held if size in sizes), None)
    if marker is None and turns_played == 0 and game.rulebook.marker:
        marker = game.rulebook.marker.start(state.rows)
    return State(
        rules=game.rules,
        rows=state.rows,
        players=state.players,
        round=state.round,
        turns_played=turns_played,
        scores={**dict.fromkeys(players, 0), **state.scores},
        hands=state.hands,
        taken=state.taken,
        marker=marker,
        picks=state.picks,
        specials=state.specials,
        x_rows=state.x_rows,
    )


def state_groups(game: Game, state: State, *path: str | int) -> list[CardGroup]:
    """Return all the number cards in a state, grouped for `card_faults`."""
    extras = game.rulebook.extras
    return [
        row_group(state.rows, *path, "rows"),
        player_group(state.taken, pile_of, *path, "taken"),
        player_group(state.hands, hand_of, *path, "hands"),
        *(extras.groups(state, *path) if extras else ()),
    ]


def state_faults(game: Game, state: State) -> Iterator[Fault]:
    """Find everything that is wrong with a completed state.

    Cards that are repeated or not in the deck are left to `card_faults`, which checks them together
    with the cards played.
    """
    if state.players is not None:
        yield from stranger_faults(state.scores, state.players, "scores")
        yield from stranger_faults(state.hands, state.players, "hands")
        yield from stranger_faults(state.taken, state.players, "taken")
    yield from row_faults(game, state)
    yield from _extra_faults(game, state)
    yield from _marker_faults(game, state.marker)
    yield from game.rulebook.hand_faults(game, state)
    if state.picks and not game.rulebook.passes_hands:
        message = say("With these rules, picked cards are not kept from round to round.")
        yield Fault("inconsistent_state", "/picks", message)


def _extra_faults(game: Game, state: State) -> Iterator[Fault]:
    """Check the variant's own field of the state, and that no other variant's is given."""
    extras = game.rulebook.extras
    for field in EXTRA_FIELDS:
        if extras and field == extras.field:
            yield from extras.faults(game, state)
        elif getattr(state, field) is not None:
            message = {
                "specials": say("These rules have no special cards."),
                "x_rows": say("These rules have no X rows."),
            }[field]
            yield Fault("inconsistent_state", pointer(field), message)


def row_faults(game: Game, state: State) -> Iterator[Fault]:
    """Check the number of rows, and the order and length of each."""
    rulebook, rows, marker = game.rulebook, state.rows, state.marker
    at_start = state.turns_played == 0
    lengths = rulebook.extras.row_lengths(game, state) if rulebook.extras else game.row_lengths
    if len(rows) != (due := len(game.row_lengths if at_start else lengths)):
        message = say(
            "The table has {given} rows, but it must have {due}.", given=len(rows), due=due
        )
        yield Fault("inconsistent_state", "/rows", message)
    for number, (row, longest) in enumerate(zip(rows, lengths, strict=False), 1):
        if len(row) == 1:
            continue
        if rulebook.rows_ascend and list(row) != sorted(row):
            high, low = next((left, right) for left, right in pairwise(row) if left > right)
            message = say(
                "Row {row} has the {low} after the {high}; a row runs from low to high.",
                row=number,
                low=low,
                high=high,
            )
            yield Fault("row_not_ascending", pointer("rows", number - 1), message)
        slots = rulebook.slots(row, marker is not None and marker.row == number)
        if slots > longest:
            message = too_long(number, slots, longest)
            yield Fault("row_too_long", pointer("rows", number - 1), message)
        if at_start and rulebook.slots(row, False) > 1:
            message = only_a_starter(number)
            yield Fault("inconsistent_state", pointer("rows", number - 1), message)
    yield from rulebook.table_faults(game, rows)


def too_long(row: int, slots: int, longest: int) -> Phrase:
    return say(
        "Row {row} fills {slots} places, but a row has room for only {longest}.",
        row=row,
        slots=slots,
        longest=longest,
    )


def only_a_starter(row: int) -> Phrase:
    return say("Before the first turn, row {row} holds only the card that starts it.", row=row)


def _marker_faults(game: Game, marker: Marker | None) -> Iterator[Fault]:
    """Check that there is a marker only where the rules have one, and check its direction."""
    rule = game.rulebook.marker
    if rule is None:
        if marker is not None:
            yield Fault("inconsistent_state", "/marker", say("These rules have no marker."))
    elif marker is None:
        message = {
            "marker": say(
                "Say where the marker is. The referee can work that out only at the start of a "
                "round."
            ),
            "cow": say(
                "Say where the cow is. The referee can work that out only at the start of a round."
            ),
        }[rule.kind]
        yield Fault("inconsistent_state", "/marker", message)
    elif marker.direction not in (allowed := rule.directions(marker.row)):
        if len(allowed) > 1:
            message = say("Say whether the marker is heading up or down.")
        else:
            message = {
                None: say("With these rules, there is no marker that heads up or down."),
                "up": say("From the bottom row, the marker heads up."),
                "down": say("From the top row, the marker heads down."),
            }[allowed[0]]
        yield Fault("inconsistent_state", "/marker/direction", message)


def game_is_over() -> Phrase:
    return say("The game is over; no more turns are played.")


def too_late(game: Game, at: str) -> Fault:
    """Return the fault for playing a turn in a round that is over."""
    if game.turn_count is None and game.last_round == 1:
        return Fault("game_over", at, game_is_over())
    if game.turn_count is None:
        return Fault("round_over", at, say("The round is over; deal the next one."))
    message = plural(
        "The round is over after {count} turn; deal the next one.",
        "The round is over after {count} turns; deal the next one.",
        game.turn_count,
    )
    return Fault("round_over", at, message)


def ended_faults(game: Game, state: State, position: Position) -> Iterator[Fault]:
    """Yield a fault if the round or the game is already over in this state."""
    if game.last_round is not None and state.round > game.last_round:
        message = say(
            "The game ends after round {last}; there is no round {round}.",
            last=game.last_round,
            round=state.round,
        )
        yield Fault("game_over", "/round", message)
    elif state.turns_played == 0 and game.is_over(state.round - 1, state.scores):
        message = say(
            "A total of {total} has already ended this game, which is played to {target}. Raise "
            "the target to play on.",
            total=max(state.scores.values()),
            target=game.rules.target,
        )
        yield Fault("game_over", "/scores", message)
    elif game.round_is_over(position):
        yield too_late(game, "/turns_played")


def check_counts(counts: Collection[int], at: str) -> None:
    """Raise Refusal if a number is out of range, so that we never answer with a state we refuse."""
    if min(counts) < 0:
        message = say(
            "A total would fall below 0. Each total must include the points of this round."
        )
        refuse([Fault("inconsistent_state", at + "/scores", message)])
    if max(counts) > MAX_COUNT:
        message = say(
            "The referee counts points, rounds and turns only up to {limit:,}.", limit=MAX_COUNT
        )
        refuse([Fault("inconsistent_state", at, message)])
