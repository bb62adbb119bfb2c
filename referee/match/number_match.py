"""A match of the number game: checking its moves, and storing and resuming it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from referee.engine import moves
from referee.engine.faults import Fault, Refusal, pointer, refuse
from referee.engine.state import Play
from referee.engine.step import Pause, advance
from referee.engine.validation.plays import choice_faults, hand_play_faults, play_faults
from referee.match import bots, seats
from referee.match.move import Move, plays_of
from referee.match.number_state import NumberMatchState
from referee.match.state import not_as_played, pointing
from referee.match.stored import StoredMatch, StoredRound
from referee.match.views import Private, Public
from referee.text.phrases import say, sentences


class NumberMatch(NumberMatchState):
    def option_for(self, move: Move) -> Move:
        due = self.pause.question.kind if self.pause else "pick" if self.draft else "cards"
        card = self.pause.question.cards if self.pause else ()
        if move.decides() != {due} or move.card not in (None, *card):
            message = sentences(say("That is not among the moves on offer."), seats.asked(self))
            raise Refusal(Fault("illegal_choice", "", message, move.player))
        with pointing(pointer(due)):
            if move.cards is not None:
                return self._cards(move.player, move.cards)
            if self.draft and move.pick not in self.draft.cards:
                message = say("The {card} is not among the cards to pick from.", card=move.pick)
                raise Refusal(Fault("illegal_choice", None, message, move.player))
            if not self.pause:
                return move
            try:
                index = self.pause.question.offer_for(getattr(move, due), "")
            except Refusal:
                # The rules know best why they forbid it.
                position, plays, choices = self.turns[-1]
                with suppress(Pause):
                    advance(self.game, position, plays, (*choices, move))
                raise
        return self.options(move.player)[index]

    def _cards(self, player: str, cards: Sequence[int]) -> Move:
        plays, hand = [Play(player, card) for card in cards], self.position.known_hands()[player]
        refuse(play_faults(self.game, self.players, [player], plays))
        refuse(hand_play_faults({player: hand}, plays))
        for in_order in tuple(cards), tuple(sorted(cards)):
            if in_order in moves.legal_cards(self.game, hand):
                return Move(player, cards=in_order)
        message = say("{player} holds the {card} only once.", player=player, card=cards[0])
        raise Refusal(Fault("card_not_in_hand", None, message, player))

    def careful_move(self, player: str) -> Move:
        return bots.careful(seats.seat_of(self, player), self.options(player))

    def strong_move(self, player: str, random: Random) -> Move:
        return bots.strong(seats.seat_of(self, player), self.options(player), random)

    def moment(self) -> object:
        asked = len(self.turns[-1].choices) + 1 if self.pause else 0
        return self.round, len(self.picks), len(self.turns), asked

    def public(self) -> Public:
        return seats.public(self)

    def private(self, player: str) -> Private:
        return seats.private(self, player)

    def record(self) -> dict[str, Any]:
        rounds, rules = enumerate([*self.finished, self.this_round()], 1), self.game.rules
        if not self.game.is_over(self.round, self.scores):  # It was stopped at the last round.
            rules = replace(rules, round_count=self.round)
        return {
            "format": 1,
            "game": "classic",
            "rules": rules,
            "players": self.players,
            "rounds": [self._recorded(number, stored) for number, stored in rounds],
            "claimed": {"scores": self.scores, "winners": self.winners},
        }

    def _recorded(self, number: int, stored: StoredRound) -> dict[str, Any]:
        turns = []
        for index, (cards, choices) in enumerate(zip(stored.cards, stored.choices, strict=False)):
            movers = moves.movers(self.game, self.players, number, index)
            if (each := len(cards) // len(movers)) > 1:
                movers = [player for player in movers for _ in range(each)]
            plays = [{"player": p, "card": card} for p, card in zip(movers, cards, strict=False)]
            turns.append({"plays": plays, "choices": choices})
        # Where hands only shrink, the cards played say it all.
        hands = self.dealt[number].known_hands() if self.game.rulebook.hands_grow else {}
        points = dict(zip(self.players, stored.points, strict=True))
        return {
            "rows": stored.rows,
            "hands": hands,
            "turns": turns,
            "claimed": {"penalties": points},
        }

    def stored(self) -> dict[str, Any]:
        return {
            "game": "classic",
            "rules": vars(self.game.rules),
            "rounds": [*self.finished, self.this_round()],
            "chosen": {} if self.pause else dict(self.chosen),
        }

    def resume(self, stored: StoredMatch, *, sealed: bool) -> None:
        """Play a stored match again. Raises Refusal, pointing into it, unless it can have been."""
        if stored.plays or not stored.rounds:
            not_as_played("/rounds")
        rulebook, earlier = self.game.rulebook, stored.rounds[:-1]
        only_points_remain = not (rulebook.extras or rulebook.hands_grow or rulebook.passes_hands)
        if (
            sealed
            and only_points_remain
            and all(len(r.points) == len(self.players) for r in earlier)
        ):
            for finished in earlier:
                self.put_behind(finished)
        self.deal()
        for index in range(len(self.finished), len(stored.rounds)):
            with pointing(pointer("rounds", index)):
                self._replay(index + 1, stored.rounds[index])
        if self.round != len(stored.rounds):
            not_as_played("/rounds")
        for player in self.movers:
            if player in stored.chosen and not self.pause and self.round == len(stored.rounds):
                with pointing(pointer("chosen", player)):
                    self.play(self.checked(Move(player, cards=stored.chosen[player])))
        if stored.chosen.keys() != (set() if self.pause else self.chosen.keys()):
            not_as_played("/chosen")

    def _replay(self, number: int, stored: StoredRound) -> None:
        if self.round != number or len(stored.cards) != len(stored.choices):
            not_as_played("")
        if self.draft:
            self.deal(tuple(stored.picks))
        for cards, choices in zip(stored.cards, stored.choices, strict=True):
            if self.round != number or self.draft or self.pause or not self.waiting_for:
                not_as_played("")
            each, odd = divmod(len(cards), len(self.movers))
            if odd or each not in self.game.rulebook.cards_per_turn:
                not_as_played("")
            plays: tuple[Play, ...] = ()
            for at, player in enumerate(self.movers):
                own = tuple(cards[at * each : (at + 1) * each])
                if not _holds(self.position.hands[self.players.index(player)] or (), own):
                    not_as_played("")
                plays += plays_of(player, own)
            if choices:
                refuse(choice_faults(self.players, plays, choices))
            self.take_turn(plays, tuple(choices))
        played = self.this_round() if self.round == number else self.finished[-1]
        if _outline(played) != _outline(stored):
            not_as_played("")


def _holds(hand: Sequence[int], cards: Sequence[int]) -> bool:
    if len(cards) == 1:
        return cards[0] in hand
    return all(hand.count(card) >= cards.count(card) for card in cards)


def _outline(stored: StoredRound) -> object:
    return tuple(stored.picks), tuple(stored.rows), tuple(stored.points)
