"""Dealing a hand of Gouji, from the seed or from a setup."""

from dataclasses import dataclass

from caipan_engine import terms
from caipan_engine.cards import in_order
from caipan_engine.errors import InvalidInput, InvalidSetup
from caipan_engine.gouji.position import Debt, Position
from caipan_engine.gouji.rules import DECK, SEATS, Rules
from caipan_engine.gouji.stages import call_next_payer
from caipan_engine.gouji.tribute import are_possible
from caipan_engine.seats import NOBODY
from caipan_engine.shuffle import first_seat, shuffled
from caipan_engine.terms import Setup


@dataclass(frozen=True)
class Terms(terms.Terms[Rules]):
    setup: Setup | None = None
    leader: int = NOBODY
    """The last hand's last place."""
    debts: tuple[Debt, ...] = ()


def deal(given: Terms, key: bytes, redeals: int) -> Position:
    if not are_possible(given.rules, given.debts):
        raise InvalidInput("debts", "no hand at this table can leave these debts")
    if redeals and not given.rules.revolution:
        raise InvalidInput("start.redeals", "a table without revolution never deals again")
    setup = given.setup
    leader = given.leader if setup is None or setup.first_seat == NOBODY else setup.first_seat
    if leader == NOBODY:
        leader = first_seat(key, SEATS)
    if setup is not None:
        hands = _hands_from(setup, given.debts)
        if not redeals:
            return _begin(Position(given.rules, key, 0, hands, leader, given.debts))
    return from_full_deck(given.rules, key, redeals, leader, given.debts)


def from_full_deck(rules: Rules, key: bytes, redeals: int, leader: int, debts: tuple[Debt, ...]) -> Position:
    cards = shuffled(DECK.cards, key, redeals)
    size = len(cards) // SEATS
    hands = [in_order(cards[seat * size : (seat + 1) * size]) for seat in range(SEATS)]
    return _begin(Position(rules, key, redeals, hands, leader, debts))


def _begin(position: Position) -> Position:
    call_next_payer(position)
    return position


def _hands_from(setup: Setup, debts: tuple[Debt, ...]) -> list[bytes]:
    setup.check(SEATS)
    for seat, hand in enumerate(setup.hands):
        owed = sum(debt.count for debt in debts if debt.payer == seat)
        if len(hand) <= owed:
            raise InvalidSetup(
                f"setup.hands[{seat}]", f"must be larger than the {owed} cards that the seat owes"
            )
    return [in_order(hand) for hand in DECK.take(list(setup.hands), "setup.hands")]
