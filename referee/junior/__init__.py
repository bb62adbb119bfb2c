"""6 nimmt! Junior: a different game, with animals in place of numbers."""
