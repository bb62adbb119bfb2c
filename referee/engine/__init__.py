"""The number game: pure rules on the standard library alone."""
