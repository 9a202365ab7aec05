"""Requests and answers on the wire, as far as they are the same for every game."""
