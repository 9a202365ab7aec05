"""The rulebooks' notation: `3456789TJQKA2`, `B` for the small joker and `R` for the big one."""

from collections.abc import Iterable
from typing import Final

from caipan_engine.cards import THREE

LETTERS: Final = "3456789TJQKA2BR"


def parse_ranks(text: str) -> bytes:
    """Sorted ranks from letters. Spaces are ignored."""
    letters = text.replace(" ", "")
    for letter in letters:
        if letter not in LETTERS:
            raise ValueError(f"{letter!r} is not one of {LETTERS}")
    return bytes(sorted(LETTERS.index(letter) + THREE for letter in letters))


def format_ranks(ranks: Iterable[int]) -> str:
    return "".join(LETTERS[rank - THREE] for rank in ranks)
