"""Cards as messages, for the answers that are too rare to be worth joining from bytes."""

from caipan.common import v1 as common


def card_messages(cards: bytes) -> list[common.Card]:
    return [common.Card(rank=card >> 3, suit=card & 7) for card in cards]  # type: ignore[arg-type]


def hand_messages(hands: tuple[bytes, ...] | list[bytes]) -> list[common.Hand]:
    return [common.Hand(cards=card_messages(hand)) for hand in hands]


def optional_seat(seat: int) -> int | None:
    return seat if seat >= 0 else None
