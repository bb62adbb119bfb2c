"""A match of the number game: checking its moves, and storing and resuming it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, Self

from referee.advice import Advice, advise
from referee.advice.view import check_served
from referee.engine import moves
from referee.engine.faults import Fault, Refusal, pointer, refuse
from referee.engine.state import Play
from referee.engine.step import Pause, advance
from referee.engine.validation.plays import choice_faults, hand_play_faults, play_faults
from referee.match import number_bots, number_record, number_views
from referee.match.history import prompts_answered
from referee.match.move import Move, plays_of
from referee.match.number_bots import knowledge_of
from referee.match.number_redeal import redealt
from referee.match.number_state import NumberMatchState, PlayedRound
from referee.match.state import not_as_played, not_on_offer, pointing
from referee.match.stored import StoredMatch, StoredRound
from referee.match.views import HandView, Private, Public, TableView
from referee.text.phrases import say, sentences


class NumberMatch(NumberMatchState):
    # `resume` may skip finished rounds. These are the prompt at which the skipped rounds ended, and
    # the stored match from which they can still be replayed.
    _skipped_until = 0
    _resumed_from: StoredMatch

    def option_for(self, move: Move) -> Move:
        due = self._field_due()
        cards_in_question = self.pause.question.cards if self.pause else ()
        if move.card and not move.decides() and not self.pause:
            raise _misnamed_card(move, due)
        if move.decides() != {due} or move.card not in (None, *cards_in_question):
            raise not_on_offer(move, number_views.asked(self))
        with pointing(pointer(due)):
            if self.pause:
                return self._checked_choice(self.pause, move)
            if self.draft and move.pick not in self.draft.cards:
                message = say("The {card} is not among the cards to pick from.", card=move.pick)
                raise Refusal(Fault("illegal_choice", None, message, move.player))
            return move if move.cards is None else self._checked_cards(move.player, move.cards)

    def _field_due(self) -> str:
        """Return the field of `Move` that answers the present prompt."""
        if self.pause:
            return self.pause.question.kind
        return "pick" if self.draft else "cards"

    def _checked_choice(self, pause: Pause, move: Move) -> Move:
        try:
            index = pause.question.offer_for(getattr(move, pause.question.kind), "")
        except Refusal:
            # Playing the turn with this choice often gives a more exact reason.
            position, plays, choices = self.turns[-1]
            with suppress(Pause):
                advance(self.game, position, plays, (*choices, move))
            raise
        return self.options(move.player)[index]

    def _checked_cards(self, player: str, cards: Sequence[int]) -> Move:
        plays, hand = [Play(player, card) for card in cards], self.position.known_hands()[player]
        refuse(play_faults(self.game, self.players, [player], plays))
        refuse(hand_play_faults({player: hand}, plays))
        for in_order in tuple(cards), tuple(sorted(cards)):
            if in_order in moves.legal_cards(self.game, hand):
                return Move(player, cards=in_order)
        message = say("{player} holds the {card} only once.", player=player, card=cards[0])
        raise Refusal(Fault("card_not_in_hand", None, message, player))

    def careful_move(self, player: str) -> Move:
        return number_bots.careful(knowledge_of(self, player), self.options(player))

    def strong_move(self, player: str, random: Random) -> Move:
        move, work = number_bots.strong(knowledge_of(self, player), self.options(player), random)
        self.bot_work += work
        return move

    def luck(self, player: str) -> str:
        pauses = len(self.turns[-1].choices) + 1 if self.pause else 0
        decision = self.round, len(self.picks), len(self.turns), pauses
        return f"{self.seed} {decision} {player}"

    def advice(self, player: str, seed: int, samples: int) -> Advice:
        check_served(self.game.rulebook, at="/match/rules/variants")
        self.check_waited_for(player)
        if self._field_due() != "cards":
            only_cards = say("There is advice only on which card to play.")
            message = sentences(only_cards, number_views.asked(self))
            raise Refusal(Fault("out_of_turn", "/player", message, player))
        return advise(number_bots.advice_request(knowledge_of(self, player), seed, samples))

    def with_hidden_cards_redealt(self, player: str, random: Random) -> Self:
        return redealt(self, player, random)

    def table_view(self) -> TableView:
        return number_views.table_view(self)

    def hand_view(self, player: str) -> HandView:
        return number_views.hand_view(self, player)

    def public(self, since: int) -> Public:
        if since < self._skipped_until:
            self._replay_skipped_rounds(since)
        return number_views.public(self, since)

    def private(self, player: str) -> Private:
        return number_views.private(self, player)

    def record(self) -> dict[str, Any]:
        return number_record.record(self)

    def stored(self) -> dict[str, Any]:
        return {
            "game": "classic",
            "rules": vars(self.game.rules),
            "rounds": [played.stored for played in self.rounds()],
            "chosen": {} if self.pause else dict(self.chosen),
        }

    def resume(self, stored: StoredMatch, *, sealed: bool, since: int | None) -> None:
        """Play a stored match again. Raises Refusal, pointing into it, if it cannot have been."""
        if stored.plays or not stored.rounds:
            not_as_played("/rounds")
        if sealed:
            self._skip_rounds(stored.rounds[:-1], since)
        self._skipped_until, self._resumed_from = self.prompt, stored
        self.deal()
        for index in range(len(self.earlier_rounds), len(stored.rounds)):
            with pointing(pointer("rounds", index)):
                self._replay_round(index + 1, stored.rounds[index])
            self.prompt += prompts_answered(self.game, index + 1, stored.rounds[index])
        if self.round != len(stored.rounds):
            not_as_played("/rounds")
        for player in self.movers:
            if player in stored.chosen and not self.pause and self.round == len(stored.rounds):
                with pointing(pointer("chosen", player)):
                    self.play(self.checked(Move(player, cards=stored.chosen[player])))
        if stored.chosen.keys() != (set() if self.pause else self.chosen.keys()):
            not_as_played("/chosen")

    def _skip_rounds(self, finished: Sequence[StoredRound], since: int | None) -> None:
        """Add the stored points of the rounds that ended by the prompt `since`, unreplayed."""
        rulebook = self.game.rulebook
        if rulebook.extras or rulebook.hands_grow or rulebook.passes_hands:
            return  # The next deal or the record needs more of a round than its points.
        if any(len(stored.points) != len(self.players) for stored in finished):
            return
        for stored in finished:
            round_end = self.prompt + prompts_answered(self.game, self.round, stored)
            if since is not None and round_end > since:
                return
            self.prompt = round_end
            self.add_earlier_round(PlayedRound(stored))

    def _replay_skipped_rounds(self, since: int) -> None:
        """Fill in the turns of the skipped rounds, from the prompt `since` on."""
        stored = self._resumed_from
        replayed = NumberMatch(self.game, self.players, stored.seed)
        replayed.resume(stored, sealed=True, since=since)
        played_later = self.earlier_rounds[len(replayed.earlier_rounds) :]
        self.earlier_rounds = replayed.earlier_rounds + played_later
        self._skipped_until = replayed._skipped_until

    def _replay_round(self, number: int, stored: StoredRound) -> None:
        if self.round != number or len(stored.cards) != len(stored.choices):
            not_as_played("")
        if self.draft:
            self.deal(tuple(stored.picks))
        for cards, choices in zip(stored.cards, stored.choices, strict=True):
            if self.round != number or self.draft or self.pause or not self.waiting_for:
                not_as_played("")
            plays = self._stored_plays(cards)
            if choices:
                refuse(choice_faults(self.players, plays, choices))
            self.take_turn(plays, tuple(choices))
        played = self.this_round() if self.round == number else self.earlier_rounds[-1]
        if _summary(played.stored) != _summary(stored):
            not_as_played("")

    def _stored_plays(self, cards: Sequence[int]) -> tuple[Play, ...]:
        """Share a stored turn's cards out among its movers, each of whom must hold theirs."""
        cards_each, left_over = divmod(len(cards), len(self.movers))
        if left_over or cards_each not in self.game.rulebook.cards_per_turn:
            not_as_played("")
        plays: tuple[Play, ...] = ()
        for index, player in enumerate(self.movers):
            own = tuple(cards[index * cards_each : (index + 1) * cards_each])
            if not _holds(self.position.hands[self.players.index(player)] or (), own):
                not_as_played("")
            plays += plays_of(player, own)
        return plays


def _misnamed_card(move: Move, due: str) -> Refusal:
    right = f'"cards": [{move.card}]' if due == "cards" else f'"pick": {move.card}'
    wrong = f'"card": {move.card}'
    message = say("Write {right} in place of {wrong}.", right=right, wrong=wrong)
    return Refusal(Fault("illegal_choice", "", message, move.player))


def _holds(hand: Sequence[int], cards: Sequence[int]) -> bool:
    if len(cards) == 1:
        return cards[0] in hand
    return all(hand.count(card) >= cards.count(card) for card in cards)


def _summary(stored: StoredRound) -> object:
    """Return what replaying a round must arrive at, in a form that can be compared."""
    return tuple(stored.picks), tuple(stored.rows), tuple(stored.points)
