"""The game record, format 1. Users store these, so a field can be added but never changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from referee.engine.state import CardsByPlayer, Choice, Marker, Play, Rows, Rules, Specials
from referee.scoring.claims import FinalClaim


@dataclass(frozen=True)
class TurnClaim:
    """The table and the points that the players wrote down after a turn."""

    rows: Rows | None = None
    penalties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordedTurn:
    """The cards of one turn, and as many of its choices as were written down."""

    plays: Sequence[Play]
    choices: Sequence[Choice] = ()
    claimed: TurnClaim = TurnClaim()


@dataclass(frozen=True)
class RoundClaim:
    """The points that the players wrote down for a round."""

    penalties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordedRound:
    """Whatever was recorded of one round. Every field is optional.

    `rows`, `marker`, `hands`, `specials` and `x_rows` show the round after `turns_played` turns,
    and `turns` go on from there.
    """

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
    """A stored number game. `players` lists everyone who took part in any round."""

    format: int
    players: Sequence[str]
    rounds: Sequence[RecordedRound] = ()
    game: str = "classic"
    meta: Mapping[str, object] = field(default_factory=dict)
    rules: Rules = Rules()
    scores_before: Mapping[str, int] = field(default_factory=dict)
    claimed: FinalClaim = FinalClaim()
