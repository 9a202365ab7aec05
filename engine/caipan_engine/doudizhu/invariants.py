"""What holds in every position of Dou Dizhu. A position from outside is checked before it is played."""

from caipan_engine.doudizhu.bidding import is_won
from caipan_engine.doudizhu.position import SILENT, Position
from caipan_engine.doudizhu.readings import readings
from caipan_engine.doudizhu.rules import DECKS, KITTY_SIZE, MAX_BID, MAX_HAND, MAX_SETUP_HAND, SEATS
from caipan_engine.doudizhu.wilds import can_be_wild
from caipan_engine.errors import require
from caipan_engine.game import Phase
from caipan_engine.seats import NOBODY


def check(position: Position) -> None:
    deck, hands = DECKS[position.rules.deck], position.hands
    bidding = position.phase == Phase.BIDDING
    cards = b"".join(hands) + (position.kitty if bidding else position.played)
    require(deck.has(cards), "the deck lacks its cards")
    require(len(position.kitty) in (0, KITTY_SIZE), "the kitty's size")
    require(can_be_wild(position.rules, position.wild), "the wild rank")
    for seat in range(SEATS):
        require(
            len(hands[seat]) <= (MAX_HAND if seat == position.landlord else MAX_SETUP_HAND), "a hand's size"
        )
        out = position.phase == Phase.OVER and seat == position.last_seat
        require((not hands[seat]) == out, "who has run out")
    soft, hard, rockets, wild = position.bombs
    require(4 * (soft + hard + wild) + 2 * rockets <= len(position.played), "more bombs than cards played")
    require(rockets <= 1 and soft + 4 * wild <= (4 if position.wild else 0), "the bombs")
    require(sum(position.plays) <= len(position.played), "more plays than cards played")

    spoken = _check_bids(position)
    require(is_won(position) != bidding, "the bids do not fit the phase")
    if bidding:
        on_turn = (position.first_bidder + spoken) % SEATS
        require(position.landlord == NOBODY and spoken < SEATS and position.seat == on_turn, "the bidding")
        return
    require(position.landlord == position.bids.index(position.highest_bid()), "the landlord")
    for value in position.kitty:
        require(value in cards, "the kitty's cards")
    last = position.last
    if last is None:
        require(position.phase != Phase.OVER, "the hand is over without a last play")
        return
    for play in readings(last.ranks, position.wild, position.rules):
        if play.kind == last.kind and play.rank == last.rank:
            return
    require(False, "the last play is no combination")


def _check_bids(position: Position) -> int:
    """Returns how many seats have spoken."""
    require(0 <= position.first_bidder < SEATS, "the first bidder")
    spoken = highest = 0
    for turn in range(SEATS):
        bid = position.bids[(position.first_bidder + turn) % SEATS]
        if bid != SILENT:
            require(spoken == turn and (bid == 0 or highest < bid <= MAX_BID), "the bids")
            spoken += 1
            highest = max(highest, bid)
    return spoken
