"""Stage 4: report on the best reading, and say what is uncertain about it."""
