"""What every match can do, whether of the number game or of Junior."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any, NoReturn, Self

from referee.advice import Advice
from referee.engine.faults import Fault, Refusal
from referee.engine.result import Result, Standing, game_result
from referee.engine.seating import unknown_player
from referee.engine.shuffle import MAX_SEED
from referee.engine.state import Rules
from referee.engine.validation.states import game_is_over
from referee.junior.state import Rules as JuniorRules
from referee.match.move import Move
from referee.match.views import HandView, Private, Public, TableView
from referee.text.phrases import Phrase, listing, say, sentences


class MatchState(ABC):
    """A game as far as it has got."""

    players: tuple[str, ...]
    seed: int
    most_wins = False
    # Who may move now; empty once the game is over.
    waiting_for: tuple[str, ...]
    # Starts at 0, and rises by one whenever players are asked something new or the game ends.
    prompt: int
    round: int
    # False for what a bot is given: storing or recording it would reveal the real deal.
    may_be_saved = True
    # The cards that strong bots have placed in playouts since the match was started or resumed.
    bot_work = 0

    @property
    @abstractmethod
    def rules(self) -> Rules | JuniorRules:
        """The rules, with every default filled in."""

    @property
    @abstractmethod
    def scores(self) -> Mapping[str, int]: ...

    @property
    def result(self) -> Result:
        return game_result(self.scores, over=not self.waiting_for, most_wins=self.most_wins)

    @property
    def standings(self) -> Sequence[Standing]:
        return self.result.standings

    @property
    def winners(self) -> Sequence[str]:
        return self.result.winners

    @abstractmethod
    def options(self, player: str) -> Sequence[Move]:
        """List the legal moves of a player who is waited for."""

    @abstractmethod
    def option_for(self, move: Move) -> Move:
        """Return the option that a waited-for player's move stands for, or raise Refusal."""

    @abstractmethod
    def play(self, move: Move) -> None:
        """Play one of the options. It is not checked again."""

    @abstractmethod
    def careful_move(self, player: str) -> Move:
        """Return the best move for this turn alone, as far as that player can see."""

    def strong_move(self, player: str, random: Random) -> Move:
        return self.careful_move(player)

    @abstractmethod
    def luck(self, player: str) -> str:
        """Return the seed for a bot's next decision in that seat.

        It differs from decision to decision, but not with the order in which the others move.
        """

    @abstractmethod
    def advice(self, player: str, seed: int, samples: int) -> Advice:
        """Rank a player's cards from their own view. Raises Refusal where there is no advice."""

    @abstractmethod
    def table_view(self) -> TableView: ...

    @abstractmethod
    def hand_view(self, player: str) -> HandView: ...

    @abstractmethod
    def public(self, since: int) -> Public:
        """Return what everyone sees, with what has happened since that prompt was asked."""

    @abstractmethod
    def private(self, player: str) -> Private: ...

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """Return the game record of all finished turns. Only a finished game claims a result."""

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """Return the fields of a `StoredMatch` that differ between the games."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def with_hidden_cards_redealt(self, player: str, random: Random) -> Self:
        """Return a copy in which the cards that this player cannot know are dealt again.

        Given the same luck, the result must depend only on what the player knows.
        """

    def redealt(self, player: str, random: Random) -> Self:
        """Return a copy that looks the same to this player, with every secret drawn afresh."""
        twin = self.with_hidden_cards_redealt(player, random)
        twin.seed = random.randrange(MAX_SEED)  # It fixes later deals and the bots' luck.
        twin.may_be_saved = False
        return twin

    def claimed_result(self) -> dict[str, Any]:
        """Return a record's `claimed` field, or nothing while the game goes on."""
        if self.waiting_for:
            return {}
        return {"claimed": {"scores": self.scores, "winners": self.winners}}

    def checked(self, move: Move) -> Move:
        """Return the option that any move stands for, or raise a Refusal that points into it."""
        self.check_waited_for(move.player)
        return self.option_for(move)

    def check_seated(self, player: str, *path: str) -> None:
        if player not in self.players:
            raise Refusal(unknown_player(player, self.players, *path))

    def check_waited_for(self, player: str) -> None:
        self.check_seated(player, "player")
        if not self.waiting_for:
            raise Refusal(Fault("game_over", "", game_is_over(), player))
        if player not in self.waiting_for:
            message = say(
                "{player} has no move now; the game waits for {others}.",
                player=player,
                others=listing(self.waiting_for),
            )
            raise Refusal(Fault("out_of_turn", "/player", message, player))

    def check_prompt(self, prompt: int) -> None:
        """Refuse a move that answers another question than the one being asked."""
        if prompt < self.prompt:
            message = say("This move came too late: the game has already moved on.")
            raise Refusal(Fault("stale_move", "/prompt", message))
        if prompt > self.prompt:
            raise Refusal(Fault("stale_move", "/prompt", self._not_reached(prompt)))

    def check_since(self, since: int) -> None:
        if since > self.prompt:
            raise Refusal(Fault("inconsistent_state", "/since", self._not_reached(since)))

    def _not_reached(self, prompt: int) -> Phrase:
        return say(
            "This match is only at prompt {actual}, not {given}. It may be an older copy.",
            actual=self.prompt,
            given=prompt,
        )


def not_on_offer(move: Move, asked: Phrase) -> Refusal:
    """Return the refusal for a move of another kind than the one `asked` for."""
    message = sentences(say("That is not one of the possible moves."), asked)
    return Refusal(Fault("illegal_choice", "", message, move.player))


def not_as_played(at: str) -> NoReturn:
    message = say("This match has been changed or damaged: playing could not have led to it.")
    raise Refusal(Fault("inconsistent_state", at, message))


@contextmanager
def pointing(at: str) -> Iterator[None]:
    """Make every fault that is raised in this block point `at` one place.

    The engine's own pointers lead into a turn's request, which a match's caller never sent.
    """
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(replace(fault, pointer=at) for fault in refusal.faults)) from None
