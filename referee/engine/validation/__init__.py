"""Finding everything that is wrong with a caller's state or plays, before a turn is played."""
