"""What a caller says about a sheet."""

from dataclasses import dataclass

from referee.engine.faults import Refusal
from referee.engine.game import set_up
from referee.engine.state import Rules
from referee.junior.state import Rules as JuniorRules
from referee.scoring.sheet import Notation


@dataclass(frozen=True)
class Settings:
    """The rules to check a sheet by. Without a `notation`, the sheet's numbers must show it."""

    rules: Rules = Rules()
    notation: Notation | None = None
    junior: JuniorRules | None = None
    # The caller asked for the usual target, so a target on the sheet does not replace it.
    keeps_target: bool = False

    @property
    def has_target(self) -> bool:
        """Whether a total ends the game, so that there is something to count down from."""
        try:
            return not self.junior and set_up(self.rules, 2, all_known=False).ends_at_target
        except Refusal:
            return False
