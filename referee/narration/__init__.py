"""Explaining what happened in a turn: the engine's events as sentences."""

# They register their sentences as they load.
from referee.narration import special_cards, x_nimmt

__all__ = ["special_cards", "x_nimmt"]
