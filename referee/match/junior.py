"""A match of Junior."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import Any, Self

from referee.advice import Advice
from referee.engine.faults import Fault, Refusal, pointer, refuse
from referee.junior import validation
from referee.junior.cards import Card, named, own_deck
from referee.junior.deal import deal
from referee.junior.game import seat
from referee.junior.modes import Landing
from referee.junior.state import Play, Rules
from referee.junior.step import Placed, advance, landings, playable
from referee.match.move import Move
from referee.match.state import MatchState, not_as_played, not_on_offer, pointing
from referee.match.stored import StoredMatch
from referee.match.views import (
    HandView,
    MatchStep,
    MoveOption,
    Private,
    Public,
    RoundEnded,
    TableView,
)
from referee.narration import junior as words
from referee.text.phrases import Phrase, joined, say


class JuniorMatch(MatchState):
    round = 1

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
    def rules(self) -> Rules:
        return self.game.rules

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

    def _face_up(self) -> Sequence[Card]:
        """Return the card that has been turned up, in the mode without hands."""
        return () if self.game.mode.hand_size else (self.state.draw_pile or ())[:1]

    def table_view(self) -> TableView:
        state = self.state
        return TableView(
            turns_played=len(self.placed),
            rows=tuple(state.rows),
            face_up=self._face_up(),
            hand_sizes={player: len(state.hands.get(player, ())) for player in self.players},
            pile_sizes=dict(state.scores),
            scores=dict(state.scores),
        )

    def hand_view(self, player: str) -> HandView:
        return HandView(hand=self.state.hands.get(player, ()))

    def public(self, since: int) -> Public:
        state, over = self.state, not self.waiting_for
        steps = [
            MatchStep(**vars(words.step(placed)), round=1, turn=turn)
            for turn, placed in enumerate(self.placed[since:], since + 1)
        ]
        return Public(
            **vars(self.table_view()),
            waiting_for=self.waiting_for,
            text=None if over else self._asked(),
            steps=steps,
            standings=self.standings,
            game_over=over,
            winners=self.winners,
            prompt=self.prompt,
            round_ended=RoundEnded(1, state.rows, dict(state.scores)) if over and steps else None,
        )

    def private(self, player: str) -> Private:
        return Private(
            **vars(self.hand_view(player)),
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

    def with_hidden_cards_redealt(self, player: str, random: Random) -> Self:
        state, face_up = self.state, self._face_up()
        unseen = self._unseen_cards(player)
        random.shuffle(unseen)
        cards = iter(unseen)
        hands = {
            name: hand if name == player else tuple(islice(cards, len(hand)))
            for name, hand in state.hands.items()
        }
        face_down = islice(cards, len(state.draw_pile or ()) - len(face_up))
        twin = self.copy()
        twin.state = replace(state, hands=hands, draw_pile=(*face_up, *face_down))
        return twin

    def _unseen_cards(self, player: str) -> list[Card]:
        """List the cards of the whole box that a player has not seen.

        A shortened deck leaves some of them out of the game, but nobody knows which.
        """
        played = [placed.play.card for placed in self.placed]
        seen = chain(*self.starters, played, self._face_up(), self.state.hands.get(player, ()))
        unseen = Counter(own_deck(self.rules.animals))
        for card in seen:
            # A player may have named a card's animals in another order than the deck's.
            unseen[tuple(sorted(card, key=self.rules.animals.index))] -= 1
        return list(unseen.elements())

    def resume(self, stored: StoredMatch) -> None:
        """Play a stored match again. Raises Refusal, pointing into it, if it cannot have been."""
        if stored.rounds or stored.chosen:
            not_as_played("/rounds" if stored.rounds else "/chosen")
        for index, play in enumerate(stored.plays):
            with pointing(pointer("plays", index)):
                self.play(self.checked(Move(play.player, animals=play.card, row=play.row)))
