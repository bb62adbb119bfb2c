"""What happened as sentences, and the catalogues that say them in other languages."""

# They register their sentences as they load.
from referee.words import special_cards, x_nimmt

__all__ = ["special_cards", "x_nimmt"]
