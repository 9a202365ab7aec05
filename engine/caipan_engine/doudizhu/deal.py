"""Dealing a hand of Dou Dizhu, from the seed or from a setup."""

from dataclasses import dataclass

from caipan_engine import terms
from caipan_engine.cards import NO_RANK, in_order
from caipan_engine.doudizhu.position import Position
from caipan_engine.doudizhu.rules import DECKS, KITTY_SIZE, MAX_SETUP_HAND, SEATS, Rules
from caipan_engine.doudizhu.wilds import check_wild, choose_wild, named_by_kitty
from caipan_engine.errors import InvalidSetup
from caipan_engine.seats import NOBODY
from caipan_engine.shuffle import first_seat, shuffled


@dataclass(frozen=True)
class Setup(terms.Setup):
    kitty: bytes = b""
    wild: int = NO_RANK


@dataclass(frozen=True)
class Terms(terms.Terms[Rules]):
    setup: Setup | None = None


def deal(given: Terms, key: bytes, redeals: int) -> Position:
    setup = given.setup
    chosen = NOBODY if setup is None else setup.first_seat
    first_bidder = first_seat(key, SEATS) if chosen == NOBODY else chosen
    if setup is not None:
        position = _from_setup(given.rules, setup, key, first_bidder)
        if not redeals:
            return position
    return from_full_deck(given.rules, key, redeals, (first_bidder + redeals) % SEATS)


def from_full_deck(rules: Rules, key: bytes, redeals: int, first_bidder: int) -> Position:
    cards = shuffled(DECKS[rules.deck].cards, key, redeals)
    size = (len(cards) - KITTY_SIZE) // SEATS
    hands = [in_order(cards[seat * size : (seat + 1) * size]) for seat in range(SEATS)]
    kitty = cards[-KITTY_SIZE:]
    return Position(rules, key, redeals, hands, kitty, first_bidder, choose_wild(rules, kitty, key, redeals))


def _from_setup(rules: Rules, setup: Setup, key: bytes, first_bidder: int) -> Position:
    setup.check(SEATS)
    for seat, hand in enumerate(setup.hands):
        if len(hand) > MAX_SETUP_HAND:
            raise InvalidSetup(f"setup.hands[{seat}]", f"is over the limit of {MAX_SETUP_HAND} cards")
    if len(setup.kitty) not in (0, KITTY_SIZE):
        raise InvalidSetup("setup.kitty", f"must have 0 or {KITTY_SIZE} cards, and has {len(setup.kitty)}")
    *hands, kitty = DECKS[rules.deck].take([*setup.hands, setup.kitty], "setup")
    if setup.wild != NO_RANK:
        check_wild(rules, setup.wild, "setup.wild_rank", InvalidSetup)
        if named_by_kitty(rules, kitty) not in (NO_RANK, setup.wild):
            raise InvalidSetup(
                "setup.wild_rank", "differs from the middle kitty card, which names it at this table"
            )
    wild = setup.wild or choose_wild(rules, kitty, key, 0)
    return Position(rules, key, 0, [in_order(hand) for hand in hands], kitty, first_bidder, wild)
