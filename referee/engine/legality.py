"""Everything that can be wrong with a state or with a turn's plays, found all at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from referee.engine.census import Heap, player_heap, row_heap
from referee.engine.choices import KINDS, kinds_of
from referee.engine.faults import Fault, Refusal, pointer, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.position import Position
from referee.engine.state import (
    HIGHEST_COUNT,
    CardsByPlayer,
    Choice,
    Marker,
    Play,
    Rows,
    Rules,
    State,
)
from referee.engine.words import count, listing


def duplicate_player_faults(players: Sequence[str]) -> Iterator[Fault]:
    for index, player in enumerate(players):
        if player in players[:index]:
            message = f"{player} is listed twice; give every player a name of their own."
            yield Fault("duplicate_player", pointer("players", index), message, player)


def unknown_player(name: str, players: Sequence[str], *path: str | int) -> Fault:
    message = f"{name} is not at this table; the players are {listing(players)}."
    return Fault("unknown_player", pointer(*path), message, name)


def stranger_faults(
    names: Iterable[str], players: Sequence[str], *path: str | int
) -> Iterator[Fault]:
    """The keys of the mapping at `path` that name no player."""
    for name in names:
        if name not in players:
            yield unknown_player(name, players, *path, name)


def seat(rules: Rules, players: Sequence[str], *, all_known: bool = True, at: str = "") -> Game:
    """The game for these players, or a Refusal. `at` points to where both were given."""
    faults = list(duplicate_player_faults(players))
    try:
        game = set_up(rules, len(players), all_known=all_known)
    except Refusal as refusal:
        faults += refusal.faults
    if faults:
        raise Refusal(*within(at, faults))
    return game


def completed(game: Game, state: State, players: Sequence[str]) -> State:
    """The state with everything filled in that follows from it, and nothing that does not."""
    turns_played, marker = state.turns_played, state.marker
    if turns_played is None and state.hands:
        sizes, held = game.hand_sizes(), map(len, state.hands.values())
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
    )


def state_heaps(state: State, *path: str | int) -> list[Heap]:
    return [
        row_heap(state.rows, *path, "rows"),
        player_heap(state.taken, "pile", *path, "taken"),
        player_heap(state.hands, "hand", *path, "hands"),
    ]


def state_faults(game: Game, state: State) -> Iterator[Fault]:
    """What is wrong with a completed state, apart from its cards (see `census`)."""
    if state.players is not None:
        yield from stranger_faults(state.scores, state.players, "scores")
        yield from stranger_faults(state.hands, state.players, "hands")
        yield from stranger_faults(state.taken, state.players, "taken")
    yield from row_faults(game, state.rows, state.marker, fresh=state.turns_played == 0)
    yield from _marker_faults(game, state.marker)
    yield from game.rulebook.hand_faults(game, state)
    if state.picks and not game.rulebook.passes_hands:
        message = "These rules keep no draft from round to round; leave `picks` out."
        yield Fault("inconsistent_state", "/picks", message)


def row_faults(game: Game, rows: Rows, marker: Marker | None, *, fresh: bool) -> Iterator[Fault]:
    rulebook = game.rulebook
    for number, (row, longest) in enumerate(zip(rows, game.row_lengths, strict=False), 1):
        if len(row) == 1:
            continue
        if rulebook.rows_ascend and list(row) != sorted(row):
            high, low = next((left, right) for left, right in pairwise(row) if left > right)
            message = f"Row {number} has the {low} after the {high}; a row runs from low to high."
            yield Fault("row_not_ascending", pointer("rows", number - 1), message)
        slots = rulebook.slots(row, marker is not None and marker.row == number)
        if slots > longest:
            message = f"Row {number} fills {slots} places, but a row has only {longest}."
            yield Fault("row_too_long", pointer("rows", number - 1), message)
        if fresh and rulebook.slots(row, False) > 1:
            message = (
                f"Row {number} holds {len(row)} cards, but before the first turn a row has only "
                "its starter; say how many turns were played."
            )
            yield Fault("inconsistent_state", pointer("rows", number - 1), message)
    yield from rulebook.table_faults(game, rows)


def _marker_faults(game: Game, marker: Marker | None) -> Iterator[Fault]:
    rule = game.rulebook.marker
    if rule is None:
        if marker is not None:
            yield Fault(
                "inconsistent_state", "/marker", "These rules have no marker; leave it out."
            )
        return
    name = f"the {rule.kind}"
    if marker is None:
        message = f"Say where {name} is; it can be left out only when `turns_played` is 0."
        yield Fault("inconsistent_state", "/marker", message)
    elif marker.direction not in (allowed := rule.directions(marker.row)):
        legal = listing((direction or "null" for direction in allowed), "or")
        message = f"On row {marker.row} the direction of {name} must be {legal}."
        yield Fault("inconsistent_state", "/marker/direction", message)


def too_late(game: Game, at: str) -> Fault:
    """The fault of playing on in a round that is over."""
    if game.turn_count is None:
        return Fault("game_over", at, "The game is over; no more turns are played.")
    message = f"The round is over after {count(game.turn_count, 'turn')}; deal the next one."
    return Fault("round_over", at, message)


def ended_faults(game: Game, state: State, position: Position) -> Iterator[Fault]:
    """Why no turn can be played from this state, if none can."""
    if game.last_round is not None and state.round > game.last_round:
        message = f"The game ends after round {game.last_round}; there is no round {state.round}."
        yield Fault("game_over", "/round", message)
    elif state.turns_played == 0 and game.is_over(state.round - 1, state.scores):
        message = (
            f"A total of {max(state.scores.values())} had already ended a game to "
            f"{game.rules.target}; raise the target to play on."
        )
        yield Fault("game_over", "/scores", message)
    elif game.round_is_over(position):
        yield too_late(game, "/turns_played")


def check_counts(counts: Iterable[int], at: str) -> None:
    """Refuse to return a state that could not be sent back."""
    if max(counts) > HIGHEST_COUNT:
        message = f"A score, round or turn count would pass {HIGHEST_COUNT:,}, the limit."
        refuse([Fault("inconsistent_state", at, message)])


def play_faults(
    game: Game, players: Sequence[str] | None, due: Sequence[str], plays: Sequence[Play]
) -> Iterator[Fault]:
    """Whether those who are `due` revealed the right number of cards."""
    allowed = game.rulebook.cards_per_turn
    played = dict.fromkeys(due, 0)
    misnamed = False
    for index, play in enumerate(plays):
        name = play.player
        if players is not None and name not in players:
            yield unknown_player(name, players, "plays", index, "player")
        elif due and name not in due:
            misnamed = True
            message = f"It is {due[0]}'s turn, not {name}'s."
            yield Fault("out_of_turn", pointer("plays", index, "player"), message, name)
        else:
            played[name] = played.get(name, 0) + 1
            if played[name] > allowed[-1]:
                message = f"{name} plays too many cards; {_cards_due(allowed)}."
                yield Fault("too_many_plays", pointer("plays", index), message, name)
    for name, number in played.items():
        if number < allowed[0] and not misnamed:
            message = f"{name} plays {count(number, 'card')}, but {_cards_due(allowed)}."
            yield Fault("missing_play", "/plays", message, name)
    if not plays and not played:
        yield Fault("missing_play", "/plays", "No card is played; reveal at least one.")


def _cards_due(allowed: Sequence[int]) -> str:
    return f"a turn takes {listing(allowed, 'or')} from a player"


def choice_faults(
    players: Sequence[str] | None, plays: Sequence[Play], choices: Sequence[Choice]
) -> Iterator[Fault]:
    for index, choice in enumerate(choices):
        if players is not None and choice.player not in players:
            yield unknown_player(choice.player, players, "choices", index, "player")
        elif players is None and all(play.player != choice.player for play in plays):
            # Most likely a misspelling, which a pause would hide.
            message = f"{choice.player} plays no card in this turn, and so has no choice to make."
            yield Fault("unneeded_choice", pointer("choices", index), message, choice.player)
        if len(kinds_of(choice)) != 1:
            message = f"A choice has exactly one of {listing(f'`{k}`' for k in KINDS)}."
            yield Fault("illegal_choice", pointer("choices", index), message, choice.player)


def hand_play_faults(hands: CardsByPlayer, plays: Sequence[Play]) -> Iterator[Fault]:
    for index, play in enumerate(plays):
        hand = hands.get(play.player)
        if hand is not None and play.card not in hand:
            message = f"{play.player} does not hold the {play.card}, only {listing(hand)}."
            yield Fault("card_not_in_hand", pointer("plays", index, "card"), message, play.player)
