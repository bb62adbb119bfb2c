"""The rules of the number game. They use no library, clock, I/O or global randomness."""
