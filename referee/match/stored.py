"""A match as it is stored, format 1. A field can be added but never changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.state import CardsByPlayer, Choice, Rows
from referee.junior.state import Play as JuniorPlay


@dataclass(frozen=True, kw_only=True)
class StoredRound:
    picks: Sequence[int] = ()
    # The starters; none while the draft goes on.
    rows: Rows = ()
    # One entry for each turn: the cards in the order of those who play, and the choices as made.
    cards: Sequence[Sequence[int]] = ()
    choices: Sequence[Sequence[Choice]] = ()
    # Each player's points in this round so far, in seat order.
    points: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class StoredMatch:
    """A match as its seed and every move. Everything else is rebuilt by replaying the moves."""

    format: int = 1
    game: str
    players: Sequence[str]
    rules: Mapping[str, object]
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)
    rounds: Sequence[StoredRound] = ()
    # The cards chosen for the next turn, while some are still missing.
    chosen: CardsByPlayer = field(default_factory=dict)
    # Junior has these in place of rounds.
    plays: Sequence[JuniorPlay] = ()
    # A checksum of the finished rounds. While it fits them, they need not be played again.
    seal: str | None = None
