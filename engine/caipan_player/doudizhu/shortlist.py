"""Which plays to weigh. A hand with wild cards has thousands, most differing only in their kickers."""

from typing import Final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import BIG_JOKER, without
from caipan_engine.doudizhu.combinations import is_bomb
from caipan_engine.doudizhu.listing import list_plays
from caipan_engine.doudizhu.wilds import among
from caipan_player.doudizhu import parts
from caipan_player.doudizhu.me import Me
from caipan_player.doudizhu.opponents import TOP_SINGLE
from caipan_player.doudizhu.splitting import Split

_MOST_WEIGHED: Final = 28
_MOST_ALIKE: Final = 3
_MOST_WILDS: Final = 2
_IN_PAIR: Final = 6
_IN_BODY: Final = 16
_WILD: Final = 1000


def plausible(me: Me) -> list[Action]:
    """The legal actions, or for a lead with many wild cards those that spend few, or bomb, or go out."""
    situation, wilds = me.board.situation(), among(me.hand, me.wild_ranks)
    if situation.to_beat is not None or me.variant.wild_ranks < 2 or len(wilds) <= _MOST_WILDS:
        return situation.legal_actions()
    whole = situation.legal_readings(Action(ActionType.PLAY, me.hand))
    if isinstance(whole, list):
        return whole
    jokers_apart = not situation.keeps_rocket()
    leads = list_plays(me.variant, without(me.hand, wilds[_MOST_WILDS:]), me.wild_ranks, None, jokers_apart)
    bombs = list_plays(me.variant, me.hand, me.wild_ranks, TOP_SINGLE, jokers_apart)
    return [lead for lead in leads if not is_bomb(lead.kind)] + bombs


def shortlist(legal: list[Action], split: Split, wild_ranks: bytes) -> list[Action]:
    """The pass, and for each kind, length and rank the few plays that spend least."""
    planned = split.parts()
    prices = _prices(planned, wild_ranks)
    chosen: list[Action] = []
    merits: list[int] = []
    start = 0
    while start < len(legal):
        first, end = legal[start], start + 1
        while end < len(legal) and _are_alike(first, legal[end]):
            end += 1
        merit = 0 if not first.ranks or parts.part_of(first) in planned else -4
        for play in [first] if end == start + 1 else _cheapest(legal[start:end], prices):
            chosen.append(play)
            merits.append(merit - 2 * len(play.wilds_as) if merit else 0)
            merit -= 3
        start = end
    if len(chosen) <= _MOST_WEIGHED:
        return chosen
    best = sorted(range(len(chosen)), key=merits.__getitem__, reverse=True)
    return [chosen[index] for index in sorted(best[:_MOST_WEIGHED])]


def _are_alike(play: Action, other: Action) -> bool:
    return play.rank == other.rank and play.kind == other.kind and len(play.ranks) == len(other.ranks)


def _prices(planned: list[parts.Part], wild_ranks: bytes) -> list[int]:
    """By rank: low, loose cards are cheapest, and wild cards dearest."""
    prices = [rank + _IN_BODY for rank in range(BIG_JOKER + 1)]
    for part in planned:
        if part.family <= parts.PAIR:
            prices[part.top] = part.top + _IN_PAIR * (part.width - 1)
    for rank in wild_ranks:
        prices[rank] = _WILD
    return prices


def _cheapest(alike: list[Action], prices: list[int]) -> list[Action]:
    """One for each of the lowest prices. None spends a wild card that another saves."""
    by_price: dict[int, Action] = {}
    for play in alike:
        ranks, price = play.ranks, 0
        for index in range(len(ranks)):
            price += prices[ranks[index]]
        if price not in by_price:
            by_price[price] = play
    lowest = sorted(by_price)[:_MOST_ALIKE]
    return [by_price[price] for price in lowest if price // _WILD == lowest[0] // _WILD]
