"""A whole game, move by move: what each seat sees, bots, and its record."""
