"""Scores from what people have at a real table: piles and score sheets."""
