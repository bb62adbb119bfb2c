"""A match of Junior."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from referee.advice import Advice
from referee.engine.faults import Fault, Refusal, pointer, refuse
from referee.junior import validation
from referee.junior.cards import named
from referee.junior.deal import deal
from referee.junior.game import seat
from referee.junior.modes import Landing
from referee.junior.state import Play, Rules
from referee.junior.step import Placed, advance, landings, playable
from referee.match.move import Move
from referee.match.state import MatchState, not_as_played, not_on_offer, pointing
from referee.match.stored import StoredMatch
from referee.match.views import MatchStep, MoveOption, Private, Public, RoundEnded
from referee.narration import junior as words
from referee.text.phrases import Phrase, joined, say


class JuniorMatch(MatchState):
    def __init__(self, rules: Rules, players: tuple[str, ...], seed: int) -> None:
        self.players, self.seed = players, seed
        self.state = deal(players, rules, seed, None).state
        self.starters = self.state.rows
        self.game = seat(rules, players)
        self.most_wins = self.game.most_wins
        self.placed: tuple[Placed, ...] = ()
        self._ask_next_player()

    def _ask_next_player(self) -> None:
        self.prompt = played = len(self.placed)
        mover = None if self.game.is_over(played, None) else self.game.mover(played)
        self.waiting_for = (mover,) if mover else ()

    @property
    def scores(self) -> Mapping[str, int]:
        return self.state.scores

    def _landings(self, player: str) -> list[tuple[Move, Landing]]:
        return [
            (Move(player, animals=card, row=landing.row), landing)
            for card in playable(self.game, self.state, player)
            for landing in landings(self.game, self.state, card)
        ]

    def options(self, player: str) -> Sequence[Move]:
        return [move for move, _ in self._landings(player)]

    def option_for(self, move: Move) -> Move:
        if move.animals is None or move.decides() != {"animals", "row"} or move.card:
            raise not_on_offer(move, self._asked())
        play = Play(move.player, move.animals, move.row)
        with pointing("/animals"):
            refuse(validation.play_faults(self.game, self.state, play))
        advance(self.game, self.state, play)  # Raises Refusal if the row is not open to the card.
        return move

    def play(self, move: Move) -> None:
        play = Play(move.player, move.animals or (), move.row)
        self.state, placed = advance(self.game, self.state, play)
        self.placed += (placed,)
        self._ask_next_player()

    def careful_move(self, player: str) -> Move:
        best = max if self.game.most_wins else min
        return best(self._landings(player), key=lambda option: len(option[1].taken))[0]

    def luck(self, player: str) -> str:
        return f"{self.seed} {self.prompt} {player}"

    def advice(self, player: str, seed: int, samples: int) -> Advice:
        message = say("There is no advice for Junior.")
        raise Refusal(Fault("incompatible_rules", "/match/game", message))

    def _asked(self) -> Phrase:
        return say("{player} must play a card to a row.", player=self.waiting_for[0])

    def public(self, since: int) -> Public:
        state, over = self.state, not self.waiting_for
        steps = [
            MatchStep(**vars(words.step(placed)), round=1, turn=turn)
            for turn, placed in enumerate(self.placed[since:], since + 1)
        ]
        return Public(
            waiting_for=self.waiting_for,
            text=None if over else self._asked(),
            turns_played=len(self.placed),
            rows=state.rows,
            face_up=() if self.game.mode.hand_size else (state.draw_pile or ())[:1],
            hand_sizes={player: len(state.hands.get(player, ())) for player in self.players},
            pile_sizes=dict(state.scores),
            steps=steps,
            scores=dict(state.scores),
            standings=self.standings,
            game_over=over,
            winners=self.winners,
            prompt=self.prompt,
            round_ended=RoundEnded(1, state.rows, dict(state.scores)) if over and steps else None,
        )

    def private(self, player: str) -> Private:
        return Private(
            hand=self.state.hands.get(player, ()),
            options=[
                MoveOption(
                    move,
                    joined(" \N{EN DASH} ", [named(move.animals or ()), words.offered(landing)]),
                    taken=landing.taken,
                    points=len(landing.taken),
                )
                for move, landing in (self._landings(player) if player in self.waiting_for else ())
            ],
        )

    def record(self) -> dict[str, Any]:
        return {
            "format": 1,
            "game": "junior",
            "rules": self.game.rules,
            "players": self.players,
            "rows": self.starters,
            "turns": [placed.play for placed in self.placed],
            **self.claimed_result(),
        }

    def stored(self) -> dict[str, Any]:
        plays = [placed.play for placed in self.placed]
        return {"game": "junior", "rules": vars(self.game.rules), "plays": plays}

    def copy(self) -> Self:
        return copy(self)

    def resume(self, stored: StoredMatch) -> None:
        """Play a stored match again. Raises Refusal, pointing into it, if it cannot have been."""
        if stored.rounds or stored.chosen:
            not_as_played("/rounds" if stored.rounds else "/chosen")
        for index, play in enumerate(stored.plays):
            with pointing(pointer("plays", index)):
                self.play(self.checked(Move(play.player, animals=play.card, row=play.row)))
