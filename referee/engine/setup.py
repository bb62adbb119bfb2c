"""The sizes and values that one set of rules gives at one size of table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from referee.engine.cards import ALL_CARDS, Cards, bullheads
from referee.engine.placing import Placing
from referee.engine.state import Rules


@dataclass(eq=False, kw_only=True)
class Setup:
    # With every default filled in.
    rules: Rules
    placing: Placing
    # None if it is not known.
    player_count: int | None
    hand_size: int
    # None where the hands decide when a round ends.
    turn_count: int | None
    deck: Cards
    # The cards in a full row, for each row that a round starts with.
    row_lengths: tuple[int, ...]
    copies: Counter[int] = field(init=False)

    def __post_init__(self) -> None:
        self.copies = Counter(self.deck)
        by_bullheads = self.rules.scoring == "bullheads"
        self._worth = (0, *(bullheads(card) if by_bullheads else 1 for card in ALL_CARDS))

    def points(self, cards: Iterable[int]) -> int:
        total, worth = 0, self._worth
        for card in cards:
            total += worth[card]
        return total

    @property
    def cards_in_hands(self) -> int:
        return self.hand_size * (self.player_count or 0)

    def hand_sizes(self) -> range:
        """The size of a hand by the turns played; empty where that does not follow."""
        if self.turn_count is None:
            return range(0)
        return range(self.hand_size, -1, -(self.hand_size // (self.turn_count or 1)))
