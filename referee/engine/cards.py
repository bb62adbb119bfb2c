"""The number cards and their bullheads."""

Cards = tuple[int, ...]

HIGHEST_CARD = 104
ALL_CARDS: Cards = tuple(range(1, HIGHEST_CARD + 1))


def bullheads(card: int) -> int:
    """Return the number of bullheads, or penalty points, that a card shows."""
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    if card % 5 == 0:
        return 2
    return 1
