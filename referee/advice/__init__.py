"""Ranking a player's cards by playing out the rest of the round many times."""

from referee.advice.ranking import Advice, AdviceRequest, advise

__all__ = ["Advice", "AdviceRequest", "advise"]
