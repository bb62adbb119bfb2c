"""Stage 2: find the tables among the cells, and turn each into rows of points by player."""
