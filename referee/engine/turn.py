"""Resolving one turn: check it, play it, and say where that leaves the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from referee.engine import legality
from referee.engine.census import card_faults, play_heap
from referee.engine.choices import GivenChoices, as_choice
from referee.engine.faults import Fault, Refusal, refuse, within
from referee.engine.game import Game, set_up
from referee.engine.narration import NarratedTable
from referee.engine.results import Note, Option, Pending, Resolution
from referee.engine.standings import leaders, standings
from referee.engine.state import CardsByPlayer, Choice, Play, State
from referee.engine.table import Question, Table
from referee.engine.words import count


@dataclass
class Turn(Resolution[int, Choice, State]):
    """A finished turn with the next state, or one that is `pending` a choice."""


class _Unanswered(Exception):
    """Stops a turn at a question that nobody has answered yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


def resolve_turn(
    state: State, plays: Sequence[Play], choices: Sequence[Choice] = (), auto_choice: bool = False
) -> Turn:
    """The finished turn, or the choice it waits for. Raises Refusal if it cannot happen."""
    players = state.players
    if players is None:
        players = sorted({*state.scores, *state.hands, *state.taken, *(p.player for p in plays)})
    try:
        game = legality.seat(state.rules, players, all_known=state.players is not None, at="/state")
    except Refusal as refusal:
        raise Refusal(*refusal.faults, *_faults_at_any_table(state, plays)) from None
    state = legality.completed(game, state, players)
    _check(game, state, plays, choices)
    given = GivenChoices(choices)

    def choose(question: Question) -> tuple[int, str]:
        if (index := given.answer(question)) is not None:
            return index, "player"
        if auto_choice:
            return 0, "auto"
        raise _Unanswered(question)

    table = NarratedTable(game, state.rows, state.marker, choose, hands_after(state.hands, plays))
    try:
        game.rulebook.play_turn(table, in_seat_order(plays, players))
    except _Unanswered as pause:
        return _paused(game, state, table, pause.question)
    refuse(given.leftover_faults())
    return _finished(game, state, table, plays)


def in_seat_order(plays: Sequence[Play], players: Sequence[str]) -> list[Play]:
    return sorted(plays, key=lambda play: players.index(play.player))


def hands_after(hands: CardsByPlayer, plays: Sequence[Play]) -> dict[str, Sequence[int]]:
    """The hands without the cards played."""
    after = dict(hands)
    for play in plays:
        if (hand := after.get(play.player)) and play.card in hand:
            index = hand.index(play.card)
            after[play.player] = (*hand[:index], *hand[index + 1 :])
    return after


def _check(game: Game, state: State, plays: Sequence[Play], choices: Sequence[Choice]) -> None:
    in_state = list(legality.state_faults(game, state))
    ended = list(legality.ended_faults(game, state))
    if ended:  # Whatever is played now is wrong for that one reason.
        refuse(within("/state", in_state + ended))
    mover = game.next_player(state.players, state.round, state.turns_played)
    refuse(
        chain(
            within("/state", in_state),
            _card_faults(game, state, plays),
            legality.play_faults(game, state.players, mover, plays),
            legality.hand_play_faults(state.hands, plays),
            legality.choice_faults(state.players, plays, choices),
        )
    )


def _card_faults(game: Game, state: State, plays: Sequence[Play]) -> Iterator[Fault]:
    played = play_heap(state.hands, plays, "plays")
    return card_faults(game, [*legality.state_heaps(state, "state"), played])


def _faults_at_any_table(state: State, plays: Sequence[Play]) -> Iterator[Fault]:
    """What can still be checked when the players are wrong. With wrong rules, nothing can."""
    try:
        game = set_up(state.rules, 0, all_known=False)
    except Refusal:
        return
    yield from within("/state", legality.row_faults(game, state.rows, None, fresh=False))
    yield from _card_faults(game, state, plays)


def _paused(game: Game, state: State, table: NarratedTable, question: Question) -> Turn:
    options = [Option(as_choice(question, o), o.taken, o.points) for o in question.offers]
    pending = Pending(
        question.player, question.card, question.kind, table.rows, table.marker, options
    )
    round_over = None if state.turns_played is None else False
    return Turn(
        status="choice_required",
        steps=table.steps,
        pending=pending,
        penalties={},
        state=state,
        round_over=round_over,
        game_over=_game_over(game, state, round_over),
        standings=standings(state.scores),
        winners=[],
        next_player=game.next_player(state.players, state.round, state.turns_played),
        notes=list(_further_takes(table, question)),
    )


def _finished(game: Game, state: State, table: NarratedTable, plays: Sequence[Play]) -> Turn:
    penalties = table.penalties(list(state.scores))
    taken = dict(state.taken)
    for take in table.takes:
        if take.pile:
            taken[take.player] = (*taken.get(take.player, ()), *take.pile)
    hands = table.hands
    if state.players is None:  # Whoever is not among the plays gave up a card unseen.
        playing = {play.player for play in plays}
        hands = {player: hand for player, hand in hands.items() if player in playing}
    turns_played = None if state.turns_played is None else state.turns_played + 1
    round_over = legality.round_is_over(game, turns_played, hands, taken)
    if round_over:
        for player, points in game.closing_points(hands).items():
            penalties[player] += points
    scores = {player: score + penalties[player] for player, score in state.scores.items()}
    legality.check_counts([*scores.values(), turns_played or 0], "/state")
    after = State(
        rules=state.rules,
        rows=tuple(table.rows),
        players=state.players,
        round=state.round,
        turns_played=turns_played,
        scores=scores,
        hands=hands,
        taken=taken,
        marker=table.marker,
        picks=state.picks,
    )
    game_over, ranking = _game_over(game, after, round_over), standings(scores)
    return Turn(
        status="resolved",
        steps=table.steps,
        pending=None,
        penalties=penalties,
        state=after,
        round_over=round_over,
        game_over=game_over,
        standings=ranking,
        winners=leaders(ranking) if game_over else [],
        next_player=None
        if game_over
        else game.next_player(after.players, after.round, turns_played),
        notes=list(_edition_notes(game, scores)) if round_over else [],
    )


def _game_over(game: Game, state: State, round_over: bool | None) -> bool | None:
    """The end is tested only when a round is complete, and only if the table is known."""
    verdict = game.is_over(state.round, state.scores)
    if round_over is None or verdict is None or len(state.scores) < 2:
        return None
    return round_over and verdict


def _edition_notes(game: Game, scores: Mapping[str, int]) -> Iterator[Note]:
    target = game.rules.target
    if game.ends_at_target and max(scores.values()) == target:
        message = (
            f"The highest total is exactly {target}. AMIGO's English rulebook ends the game "
            f"there, the French one only above it; this game's `end_when` is {game.rules.end_when}."
        )
        yield Note("editions_differ", message)


def _further_takes(table: Table, question: Question) -> Iterator[Note]:
    """Warn of a row that costs more than its own cards, because of where the marker lands."""
    game, rule = table.game, table.game.rulebook.marker
    if question.kind != "row" or rule is None:
        return
    for index, offer in enumerate(question.offers):
        if extra := table.full_cost(question, index) - offer.points:
            message = (
                f"Choosing row {offer.answer} sends {rule.name} to a full row, which costs "
                f"{question.player} another {count(extra, game.unit)}."
            )
            yield Note("further_take", message)
