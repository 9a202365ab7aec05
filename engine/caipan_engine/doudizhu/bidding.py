"""Bidding (叫分): finding the landlord."""

from typing import Final

from caipan_engine.actions import PASS, Action, ActionType
from caipan_engine.cards import BOTH_JOKERS, TWO, in_order, ranks_of
from caipan_engine.doudizhu.deal import from_full_deck
from caipan_engine.doudizhu.position import SILENT, DoudizhuEvent, Position
from caipan_engine.doudizhu.rules import MAX_BID, SEATS, Bidding, Rules
from caipan_engine.events import Event, EventType
from caipan_engine.game import Phase
from caipan_engine.refusals import Reason, Refusal

_BIDS: Final = [Action(ActionType.BID, points=points) for points in range(1, MAX_BID + 1)]


def must_bid(rules: Rules, cards: bytes, highest_bid: int) -> bool:
    """Both jokers or all four 2s may not pass, while nobody has bid."""
    hand = ranks_of(cards)
    return rules.forced_bid and not highest_bid and (hand.endswith(BOTH_JOKERS) or hand.count(TWO) == 4)


def legal_bids(rules: Rules, cards: bytes, highest_bid: int) -> list[Action]:
    """The pass, where it is allowed, and then the bids from the lowest. The first is the timeout action."""
    bids = _BIDS[highest_bid:]
    return bids if must_bid(rules, cards, highest_bid) else [PASS, *bids]


def judge(position: Position, action: Action) -> Action | Refusal:
    highest = position.highest_bid()
    if action.type == ActionType.PASS:
        return (
            Refusal(Reason.MUST_BID)
            if must_bid(position.rules, position.hands[position.seat], highest)
            else PASS
        )
    if action.type != ActionType.BID:
        return Refusal(Reason.WRONG_PHASE)
    return action if highest < action.points <= MAX_BID else Refusal(Reason.BID_TOO_LOW)


def is_won(position: Position) -> bool:
    highest = position.highest_bid()
    if position.rules.bidding == Bidding.FIRST_BID:
        return highest > 0
    return highest == MAX_BID or (highest > 0 and SILENT not in position.bids)


def apply(position: Position, action: Action, events: list[Event]) -> Position:
    position.bids[position.seat] = action.points
    if is_won(position):
        _seat_landlord(position, events)
    elif SILENT in position.bids:
        position.seat = (position.seat + 1) % SEATS
    else:
        opener = (position.first_bidder + 1) % SEATS
        events.append(Event(EventType.REDEALT, opener))
        return from_full_deck(position.rules, position.key, position.redeals + 1, opener)
    return position


def _seat_landlord(position: Position, events: list[Event]) -> None:
    landlord = position.bids.index(position.highest_bid())
    position.landlord = position.seat = landlord
    position.hands[landlord] = in_order(position.hands[landlord] + position.kitty)
    position.phase = Phase.PLAYING
    events.append(Event(DoudizhuEvent.LANDLORD_CHOSEN, landlord, cards=position.kitty))
    if position.wild:
        events.append(Event(DoudizhuEvent.WILD_RANK_CHOSEN, rank=position.wild))
