"""How a match of the number game moves on: drafts, turns, their choices, and round after round."""

from collections.abc import Sequence
from copy import copy
from operator import add
from typing import NamedTuple, Self

from referee.engine import moves
from referee.engine.cards import Cards
from referee.engine.deal import opening
from referee.engine.faults import Fault, Refusal
from referee.engine.game import Game
from referee.engine.position import Position
from referee.engine.rulebook import Draft
from referee.engine.state import Choice, Play, Rules
from referee.engine.step import Pause, advance
from referee.engine.table import Take
from referee.match.move import Move, card_moves, move_of, plays_of
from referee.match.state import MatchState
from referee.match.stored import StoredRound
from referee.scoring.report import MAX_ROUNDS, MAX_TURNS
from referee.text.phrases import say


class PlayedTurn(NamedTuple):
    """What is needed to replay a turn. Steps are not kept, but made by replaying it."""

    position: Position
    plays: Sequence[Play]
    choices: tuple[Choice, ...]


class PlayedRound(NamedTuple):
    """A round as far as it has got."""

    stored: StoredRound
    # These two are empty for a sealed round that was skipped when the match was resumed.
    turns: Sequence[PlayedTurn] = ()
    last_rows: Sequence[Cards] = ()


class NumberMatchState(MatchState):
    """Where a game stands. It waits for a pick in the `draft`, an answer to a `pause`, or cards."""

    def __init__(self, game: Game, players: tuple[str, ...], seed: int) -> None:
        self.game, self.players, self.seed = game, players, seed
        self.waiting_for = ()
        self.prompt = 0

        # The rounds before this one. A game's last round never joins them.
        self.earlier_rounds: tuple[PlayedRound, ...] = ()
        self.earlier_points: Sequence[int] = (0,) * len(players)

        # This round. `turns` includes a paused turn, but `position`, `points` and `takes` do not.
        self.round = 1
        self.picks: Cards = ()
        self.draft: Draft | None = None
        self.starters: Sequence[Cards] = ()
        self.position = Position(players, ())
        self.turns: list[PlayedTurn] = []
        self.points: Sequence[int] = (0,) * len(players)
        self.takes: list[Take] = []

        # This turn.
        self.movers: Sequence[str] = ()
        self.yet_to_play: list[str] = []
        self.chosen: dict[str, Cards] = {}
        self.pause: Pause | None = None

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.players, map(add, self.earlier_points, self.points), strict=True))

    def options(self, player: str) -> Sequence[Move]:
        if self.pause:
            question = self.pause.question
            kind, card = question.kind, question.named_card
            return [move_of(player, kind, offer.answer, card) for offer in question.offers]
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
            if not self.yet_to_play:
                plays: tuple[Play, ...] = ()
                for player in self.movers:
                    plays += plays_of(player, self.chosen[player])
                self.take_turn(plays)
            elif len(self.waiting_for) > 1:
                self.waiting_for = tuple(self.yet_to_play)
                return  # The others are still answering the same prompt.
            else:
                self.waiting_for = moves.waiting_for(self.game, self.yet_to_play)
        elif move.pick:
            self.deal((*self.picks, move.pick))
        else:
            paused = self.turns.pop()
            self.take_turn(paused.plays, (*paused.choices, move))
        self.prompt += 1

    def deal(self, picks: Cards = ()) -> None:
        """Begin the round, or wait for the next pick if the draft is not complete."""
        if self.game.rulebook.passes_hands and self.earlier_rounds:
            picks = tuple(self.earlier_rounds[0].stored.picks)
        before = self.position if self.earlier_rounds else None
        dealt = opening(self.game, self.players, self.round, self.seed, picks, before)
        self.picks, self.turns, self.takes, self.points = picks, [], [], (0,) * len(self.players)
        if isinstance(dealt, Draft):
            self.draft, self.position = dealt, Position(self.players, ())
            self.waiting_for = (self.players[dealt.seat],)
        else:
            self.draft, self.position = None, dealt
            self._ask_for_cards()
        self.starters = self.position.rows

    def take_turn(self, plays: Sequence[Play], choices: tuple[Choice, ...] = ()) -> None:
        """Play the turn as far as the choices allow, and go on to whatever follows it."""
        before = self.position
        self.turns.append(PlayedTurn(before, plays, choices))
        try:
            self.position, points, takes, round_over = advance(self.game, before, plays, choices)
        except Pause as pause:
            self.pause, self.waiting_for = pause.with_traceback(None), (pause.question.player,)
            return
        self.pause, self.chosen = None, {}
        if takes or round_over:
            self.points = list(map(add, self.points, points))
            self.takes = self.takes + takes  # Not in place, since copies share the list.
        if round_over:
            self._end_round()
        else:
            self._ask_for_cards()

    def add_earlier_round(self, finished: PlayedRound) -> None:
        self.earlier_rounds += (finished,)
        self.round += 1
        self.earlier_points = list(map(add, self.earlier_points, finished.stored.points))

    def this_round(self) -> PlayedRound:
        stored = StoredRound(
            picks=self.picks,
            rows=self.starters,
            cards=[[play.card for play in turn.plays] for turn in self.turns],
            choices=[turn.choices for turn in self.turns],
            points=self.points,
        )
        return PlayedRound(stored, self.turns, self.position.rows)

    def rounds(self) -> list[PlayedRound]:
        return [*self.earlier_rounds, self.this_round()]

    def shown_plays(self) -> Sequence[Play]:
        """List the cards of the unfinished turn that everyone can see."""
        if self.pause:
            return self.turns[-1].plays
        if self.game.rulebook.reveal == "together":
            return ()
        return [Play(player, card) for player, cards in self.chosen.items() for card in cards]

    def copy(self) -> Self:
        twin = copy(self)
        twin.turns = list(self.turns)
        twin.chosen = dict(self.chosen)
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
            self.add_earlier_round(self.this_round())
            self.deal()


def too_long() -> str:
    return say(
        "A match has at most {rounds} rounds, and a round at most {turns} turns.",
        rounds=MAX_ROUNDS,
        turns=MAX_TURNS,
    )
