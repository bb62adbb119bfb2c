"""Explaining what happened in a turn: the engine's events as sentences."""

# Importing these registers the sentences for their events.
from referee.narration import special_cards, x_nimmt

__all__ = ["special_cards", "x_nimmt"]
