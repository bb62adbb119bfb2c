"""The game record, format 1. Users store these, so a field can be added but never changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.state import CardsByPlayer, Choice, Marker, Play, Rows, Rules, Specials
from referee.scoring.claims import FinalClaim


@dataclass(frozen=True)
class TurnClaim:
    rows: Rows | None = None
    penalties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordedTurn:
    plays: Sequence[Play]
    choices: Sequence[Choice] = ()
    claimed: TurnClaim = TurnClaim()


@dataclass(frozen=True)
class RoundClaim:
    penalties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordedRound:
    """The fields that a state has too show the round after `turns_played` turns."""

    rows: Rows | None = None
    turns_played: int = 0
    marker: Marker | None = None
    hands: CardsByPlayer = field(default_factory=dict)
    turns: Sequence[RecordedTurn] = ()
    piles: CardsByPlayer = field(default_factory=dict)
    claimed: RoundClaim = RoundClaim()
    specials: Specials | None = None
    x_rows: CardsByPlayer | None = None
    # The players who did not play this round.
    absent: Sequence[str] = ()


@dataclass(frozen=True)
class Record:
    format: int
    players: Sequence[str]
    rounds: Sequence[RecordedRound] = ()
    game: str = "classic"
    meta: Mapping[str, object] = field(default_factory=dict)
    rules: Rules = Rules()
    scores_before: Mapping[str, int] = field(default_factory=dict)
    claimed: FinalClaim = FinalClaim()
