"""What a caller says about a sheet."""

from dataclasses import dataclass, replace

from referee.engine.faults import Refusal
from referee.engine.game import set_up
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.scoring.sheet import Notation


@dataclass(frozen=True)
class Settings:
    """What a sheet does not say itself. Without a `notation`, its numbers must tell."""

    rules: Rules = Rules()
    notation: Notation | None = None
    junior: JuniorRules | None = None
    # Whether the usual target was asked for, so that none on the sheet replaces it.
    keeps_target: bool = False

    def aiming_at(self, target: int) -> "Settings":
        """With the target that a sheet names, unless the caller has said how the game ends."""
        if self.keeps_target or self.rules.target != Rules.target or not self.has_target:
            return self
        return replace(self, rules=replace(self.rules, target=target))

    @property
    def has_target(self) -> bool:
        """Whether a total ends the game, so that there is something to count down from."""
        try:
            return not self.junior and set_up(self.rules, 2, all_known=False).ends_at_target
        except Refusal:
            return False


@dataclass(frozen=True)
class Entry:
    """One player's part of a result. `score` is as typed: "41", "66-12-30", "12+7" or nothing."""

    player: str
    score: str = ""
    winner: bool = False
    place: int | None = None
