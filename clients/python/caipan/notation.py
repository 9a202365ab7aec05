"""Cards as people type them: `77TB`, `7,7,10,小王`, `♠7 ♥7 ♦T B`. docs/records.md has the whole notation."""

import re
from collections.abc import Iterable
from typing import Final

from caipan.common import v1 as common

__all__ = ["NotationError", "format_cards", "format_ranks", "normalize", "parse_cards", "parse_ranks"]

_LETTERS: Final = dict(enumerate("3456789TJQKA2BR", start=common.RANK_THREE))
_RANKS: Final = {letter: rank for rank, letter in _LETTERS.items()} | {
    "10": common.RANK_TEN,
    "小王": common.RANK_SMALL_JOKER,
    "大王": common.RANK_BIG_JOKER,
}
_SUIT_NAMES: Final = {
    common.SUIT_SPADES: ("♠", "♤", "黑桃"),
    common.SUIT_HEARTS: ("♥", "♡", "❤", "红桃", "红心"),
    common.SUIT_CLUBS: ("♣", "♧", "梅花", "草花"),
    common.SUIT_DIAMONDS: ("♦", "♢", "◆", "◇", "方块", "方片"),
}
_SUITS: Final = {name: suit for suit, names in _SUIT_NAMES.items() for name in names}

_SYMBOL: Final = re.compile("|".join([*_RANKS, *_SUITS, "."]))
_SEPARATORS: Final = re.compile(r"[\s,、]+")
_INVISIBLE: Final = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
# Not NFKC, which reads ² as 2, varies with the Unicode version, and takes quadratic time on combining marks.
_PLAIN: Final = _INVISIBLE | {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20, 0xA0: 0x20}


class NotationError(ValueError):
    """Text that cannot be read. `str(error)` gives the cause in English, and `chinese` in Chinese."""

    def __init__(self, english: str, chinese: str = "") -> None:
        super().__init__(english)
        self.chinese = chinese or english


def normalize(text: str) -> str:
    """Text in lower case, with full-width characters made plain and invisible ones dropped."""
    return text.translate(_PLAIN).lower()


def parse_cards(text: str) -> list[common.Card]:
    """The cards in the order typed. One without a suit has SUIT_UNSPECIFIED."""
    words = [_symbols(word) for word in _SEPARATORS.split(normalize(text).upper()) if word]
    if any(len(word) == 1 and word[0] in _SUITS for word in words):
        # A suit stands apart from its rank, so the spaces do not mark where cards end.
        words = [[symbol for word in words for symbol in word]]
    return [card for word in words for card in _cards(word)]


def parse_ranks(text: str) -> list[int]:
    """The ranks in the order typed. Suits are read, and dropped."""
    return [card.rank for card in parse_cards(text)]


def format_cards(cards: Iterable[common.Card]) -> str:
    """Such as `♠7 ♥T B`."""
    return " ".join(_suit_symbol(card.suit) + format_ranks([card.rank]) for card in cards)


def format_ranks(ranks: Iterable[int]) -> str:
    """Such as `77TB`."""
    try:
        return "".join(_LETTERS[rank] for rank in ranks)
    except KeyError as error:
        raise NotationError(f"{error} is not a Rank", f"{error} 不是牌点") from None


def _suit_symbol(suit: common.Suit) -> str:
    if suit and suit not in _SUIT_NAMES:
        raise NotationError(f"{suit} is not a Suit", f"{suit} 不是花色")
    return _SUIT_NAMES[suit][0] if suit else ""


def _symbols(word: str) -> list[str]:
    symbols: list[str] = _SYMBOL.findall(word)
    for symbol in symbols:
        if symbol in "王🃏":
            raise NotationError(
                f"{symbol!r} could be either joker; write B (小王) or R (大王)",
                f"{symbol!r} 分不清大小王，请写小王（B）或大王（R）",
            )
        if symbol not in _RANKS and symbol not in _SUITS:
            raise NotationError(
                f"{symbol!r} is not a card; the ranks are 3 to 9, T or 10, J, Q, K, A, 2, B and R",
                f"{symbol!r} 不是牌；牌点是 3 到 10（T）、J、Q、K、A、2、小王（B）和大王（R）",
            )
    return symbols


def _cards(word: list[str]) -> list[common.Card]:
    """Cards written without spaces. Either none has a suit, or all but the jokers do, on the same side."""
    shape = "".join("s" if symbol in _SUITS else "j" if _is_joker(symbol) else "r" for symbol in word)
    if "s" in shape and shape.replace("sr", "").strip("j") and shape.replace("rs", "").strip("j"):
        raise _misplaced_suit(shape)
    suits = (_SUITS[symbol] for symbol in word if symbol in _SUITS)
    return [
        common.Card(rank=_RANKS[symbol], suit=None if _is_joker(symbol) else next(suits, None))  # type: ignore[arg-type]
        for symbol in word
        if symbol in _RANKS
    ]


def _is_joker(symbol: str) -> bool:
    return _RANKS[symbol] >= common.RANK_SMALL_JOKER


def _misplaced_suit(shape: str) -> NotationError:
    if shape.count("s") > shape.count("r"):
        if "j" in shape:
            return NotationError("a joker has no suit", "大小王没有花色")
        return NotationError("a suit has no rank beside it", "花色旁边缺少牌点")
    return NotationError(
        "it is ambiguous which cards a suit belongs to; write each card apart, such as ♠7 8 or 7 ♠8",
        "分不清花色属于哪张牌，请把每张牌分开写，如 ♠7 8 或 7 ♠8",
    )
