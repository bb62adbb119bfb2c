"""Stage 3: list the ways to read the numbers of a game, and weigh each of them."""
