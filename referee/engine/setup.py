"""The sizes and values that one set of rules gives at one size of table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from referee.engine.cards import ALL_CARDS, Cards, bullheads
from referee.engine.placing import Placing
from referee.engine.state import Rules


@dataclass(eq=False, kw_only=True)
class Setup:
    """The part of a `Game` that a variant's own functions may use.

    It is apart from `Game` so that the variants need not import the module that combines them.
    """

    # The caller's rules, with every default filled in.
    rules: Rules
    placing: Placing
    # None if the caller did not say who plays.
    player_count: int | None
    hand_size: int
    # The turns in a round, or None where hands can grow and a round has no fixed length.
    turn_count: int | None
    deck: Cards
    # For each row that a round starts with, how many cards it holds when it is full.
    row_lengths: tuple[int, ...]
    # How many of each card the deck has.
    copies: Counter[int] = field(init=False)

    def __post_init__(self) -> None:
        self.copies = Counter(self.deck)
        by_bullheads = self.rules.scoring == "bullheads"
        # Indexed by card, so place 0 is unused.
        self._worth = (0, *(bullheads(card) if by_bullheads else 1 for card in ALL_CARDS))

    def points(self, cards: Iterable[int]) -> int:
        """Add up what these cards cost: their bullheads, or one point each."""
        total, worth = 0, self._worth
        for card in cards:
            total += worth[card]
        return total

    @property
    def cards_in_hands(self) -> int:
        """How many cards all the hands hold after the deal, or 0 if the players are not known."""
        return self.hand_size * (self.player_count or 0)

    def hand_sizes(self) -> range:
        """Return the size of a hand after 0, 1, 2 and more turns. Empty where hands can grow."""
        if self.turn_count is None:
            return range(0)
        cards_per_turn = self.hand_size // (self.turn_count or 1)
        return range(self.hand_size, -1, -cards_per_turn)
