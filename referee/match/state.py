"""What a match needs of a game. The number game and Junior each have their own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any, NoReturn, Self

from referee.engine.faults import Fault, Refusal
from referee.engine.result import Result, Standing, game_result
from referee.engine.seating import unknown_player
from referee.engine.validation.states import game_is_over
from referee.match.move import Move
from referee.match.views import Private, Public
from referee.text.phrases import listing, say


class MatchState(ABC):
    """A game as far as it has got. It trusts that a move it is to `play` is one of its options."""

    players: tuple[str, ...]
    seed: int
    most_wins = False
    # Empty once the game is over.
    waiting_for: tuple[str, ...]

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
        """Of a player who is waited for."""

    @abstractmethod
    def option_for(self, move: Move) -> Move:
        """The option that a waited-for player's move amounts to. Raises Refusal if none."""

    @abstractmethod
    def play(self, move: Move) -> None: ...

    @abstractmethod
    def forget_steps(self) -> None:
        """What has happened so far has been told."""

    @abstractmethod
    def careful_move(self, player: str) -> Move:
        """The best for this turn, as far as that player can see."""

    def strong_move(self, player: str, random: Random) -> Move:
        return self.careful_move(player)

    @abstractmethod
    def moment(self) -> object:
        """Tells a player's decisions apart, in whatever order the others make theirs."""

    @abstractmethod
    def public(self) -> Public: ...

    @abstractmethod
    def private(self, player: str) -> Private: ...

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """Of a game that is over."""

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """Its own fields of a `StoredMatch`."""

    @abstractmethod
    def copy(self) -> Self: ...

    def check_seated(self, player: str, *path: str) -> None:
        if player not in self.players:
            raise Refusal(unknown_player(player, self.players, *path))

    def checked(self, move: Move) -> Move:
        """The option that any move amounts to. Raises Refusal, pointing into the move, if none."""
        self.check_waited_for(move.player)
        return self.option_for(move)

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


def not_as_played(at: str) -> NoReturn:
    message = say("This match cannot have come about by playing: it was changed or damaged.")
    raise Refusal(Fault("inconsistent_state", at, message))


@contextmanager
def pointing(at: str) -> Iterator[None]:
    """The engine points into a turn's request, which the caller never sent."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(replace(fault, pointer=at) for fault in refusal.faults)) from None
