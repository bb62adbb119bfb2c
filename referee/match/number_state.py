"""The course of the number game: drafts, turns, the choices in them, and round after round."""

from collections.abc import Sequence
from copy import copy
from operator import add
from typing import NamedTuple, Self

from referee.engine import moves
from referee.engine.cards import Cards
from referee.engine.classic import by_card
from referee.engine.deal import opening
from referee.engine.faults import Fault, Refusal
from referee.engine.game import Game
from referee.engine.position import Position, new_tuple
from referee.engine.rulebook import Draft
from referee.engine.state import Choice, Play
from referee.engine.step import Pause, advance
from referee.engine.table import Take
from referee.match.move import Move, card_moves, move_of, plays_of
from referee.match.state import MatchState
from referee.match.stored import StoredRound
from referee.scoring.report import MAX_ROUNDS, MAX_TURNS
from referee.text.phrases import say


class Played(NamedTuple):
    """All that is needed to play a turn again, and so to tell it."""

    position: Position
    plays: Sequence[Play]
    choices: tuple[Choice, ...] = ()


class NumberMatchState(MatchState):
    """Where a game stands. It awaits a pick in the `draft`, an answer to a `pause`, or cards."""

    def __init__(self, game: Game, players: tuple[str, ...], seed: int) -> None:
        self.game, self.players, self.seed = game, players, seed
        self.waiting_for = ()
        self.round = 1
        self.finished: tuple[StoredRound, ...] = ()
        self.totals: Sequence[int] = (0,) * len(players)
        # How each round began, by its number.
        self.dealt: dict[int, Position] = {}
        self.position = Position(players, ())
        self.picks: Cards = ()
        self.draft: Draft | None = None
        self.turns: list[Played] = []
        self.points: Sequence[int] = self.totals
        # What has gone to the piles in this round, in sight of all.
        self.takes: list[Take] = []
        self.movers: Sequence[str] = ()
        self.yet_to_play: list[str] = []
        self.chosen: dict[str, Cards] = {}
        self.pause: Pause | None = None
        # The turns that have changed since their steps were last told, and the pause told then.
        self.untold: list[Played] = []
        self.told: Played | None = None
        self.rounds_told = 0

    def options(self, player: str) -> Sequence[Move]:
        if self.pause:
            question = self.pause.question
            card = question.named_card
            return [move_of(player, question.kind, offer.answer, card) for offer in question.offers]
        if self.draft:
            return [move_of(player, "pick", card) for card in self.draft.cards]
        hand = self.position.hands[self.players.index(player)] or ()
        return list(map(card_moves(player), moves.legal_cards(self.game, hand)))

    def play(self, move: Move) -> None:
        if move.cards:
            if len(self.turns) >= MAX_TURNS:
                raise Refusal(Fault("inconsistent_state", None, too_long()))
            self.chosen[move.player] = tuple(move.cards)
            self.yet_to_play.remove(move.player)
            if self.yet_to_play:
                self.waiting_for = moves.waiting_for(self.game, self.yet_to_play)
            else:
                cards = map(self.chosen.get, self.movers)
                self.take_turn(sum(map(plays_of, self.movers, cards), ()))
        elif move.pick:
            self.deal((*self.picks, move.pick))
        else:
            paused = self.turns.pop()
            if self.untold and self.untold[-1] is paused:
                self.untold.pop()
            self.take_turn(paused.plays, (*paused.choices, move))

    def forget_steps(self) -> None:
        self.untold, self.told = [], self.turns[-1] if self.pause else None
        self.rounds_told = len(self.finished)

    def deal(self, picks: Cards = ()) -> None:
        """Begin the round, as far as the picks allow."""
        if self.game.rulebook.passes_hands and self.finished:
            picks = tuple(self.finished[0].picks)
        before = self.position if self.finished else None
        dealt = opening(self.game, self.players, self.round, self.seed, picks, before)
        self.picks, self.turns, self.takes, self.points = picks, [], [], (0,) * len(self.players)
        if isinstance(dealt, Draft):
            self.draft, self.position = dealt, Position(self.players, ())
            self.waiting_for = (self.players[dealt.seat],)
        else:
            self.draft, self.position = None, dealt
            self.dealt[self.round] = dealt
            self._ask_for_cards()

    def take_turn(self, plays: Sequence[Play], choices: tuple[Choice, ...] = ()) -> None:
        """Play the turn as far as the choices allow, and go on to whatever follows it."""
        turn = new_tuple(Played, (self.position, plays, choices))
        self.turns.append(turn)
        self.untold.append(turn)
        try:
            self.position, points, takes, round_over = advance(self.game, *turn)
        except Pause as pause:
            self.pause, self.waiting_for = pause.with_traceback(None), (pause.question.player,)
            return
        self.pause, self.chosen = None, {}
        if takes or round_over:
            self.points = list(map(add, self.points, points))
            self.takes = self.takes + takes  # Not in place, since copies share it.
        if round_over:
            self._end_round()
        else:
            self._ask_for_cards()

    def put_behind(self, finished: StoredRound) -> None:
        self.finished += (finished,)
        self.round += 1
        self.totals = list(map(add, self.totals, finished.points))

    def this_round(self) -> StoredRound:
        return StoredRound(
            picks=self.picks,
            rows=() if self.draft else self.dealt[self.round].rows,
            cards=[tuple(map(by_card, turn.plays)) for turn in self.turns],
            choices=[turn.choices for turn in self.turns],
            points=self.points,
        )

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.players, map(add, self.totals, self.points), strict=True))

    def copy(self) -> Self:
        twin = copy(self)
        twin.turns, twin.untold = list(self.turns), list(self.untold)
        twin.dealt, twin.chosen = dict(self.dealt), dict(self.chosen)
        twin.yet_to_play = list(self.yet_to_play)
        return twin

    def _ask_for_cards(self) -> None:
        self.movers = moves.movers(self.game, self.players, self.round, len(self.turns))
        self.yet_to_play = list(self.movers)
        self.waiting_for = moves.waiting_for(self.game, self.movers)

    def _end_round(self) -> None:
        if self.game.is_over(self.round, self.scores) or self.round == MAX_ROUNDS:
            self.waiting_for = ()
        else:
            self.put_behind(self.this_round())
            self.deal()


def too_long() -> str:
    return say(
        "A match has at most {rounds} rounds, and a round at most {turns} turns.",
        rounds=MAX_ROUNDS,
        turns=MAX_TURNS,
    )
