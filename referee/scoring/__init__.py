"""Adding up and checking scores from a real table: piles, score sheets and totals."""
