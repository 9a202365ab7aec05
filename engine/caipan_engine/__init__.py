"""The rules of the games, with no wire format, I/O, clock or global randomness."""
