"""Reads and checks the flags of `caipan serve`, so that a bad one is named before the server starts."""
