"""What chosen cards can be played as, whatever else the hand holds."""

from functools import lru_cache
from typing import Final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import BIG_JOKER, BOTH_JOKERS, ONE, SMALL_JOKER, TWO, rank_counts
from caipan_engine.doudizhu.combinations import Kind, Shape, families, strength
from caipan_engine.doudizhu.rules import DECKS, MAX_HAND, Rules

_WILD_CARDS_ALONE: Final = (Kind.SINGLE, Kind.PAIR, Kind.TRIO, Kind.WILD_BOMB)
_SHAPES_BY_SIZE: Final = {
    four_single: [
        [shape for family in families(four_single) for shape in family if shape.size == size]
        for size in range(MAX_HAND + 1)
    ]
    for four_single in (False, True)
}


def readings(ranks: bytes, wild: int, rules: Rules) -> tuple[Action, ...]:
    """Every reading of some cards of the deck, strongest first."""
    if len(ranks) > MAX_HAND:
        return ()
    return _readings(ranks, wild if wild in ranks else 0, DECKS[rules.deck].lowest, rules.four_single)


@lru_cache(maxsize=8192)
def _readings(ranks: bytes, wild: int, lowest: int, four_single: bool) -> tuple[Action, ...]:
    naturals = ranks.replace(ONE[wild], b"")
    wilds = len(ranks) - len(naturals)
    if not naturals:
        return (_play(ranks, _WILD_CARDS_ALONE[wilds - 1].value, wild),) if wilds else ()
    if ranks == BOTH_JOKERS:
        return (_play(ranks, Kind.ROCKET.value, BIG_JOKER),)

    found = []
    if len(ranks) == 4 and naturals[0] == naturals[-1] and naturals[0] <= TWO:
        found.append(_play(ranks, (Kind.SOFT_BOMB if wilds else Kind.HARD_BOMB).value, naturals[0]))
    counts = rank_counts(naturals)
    for shape in _SHAPES_BY_SIZE[four_single][len(ranks)]:
        if wilds and not shape.takes_wilds:
            continue
        for top in range(lowest + shape.length - 1, shape.highest + 1):
            # Outside a chain, a body made only of wild cards has their own rank.
            if (shape.length > 1 or counts[top] or top == wild) and _fits(shape, top, counts, wilds):
                found.append(_play(ranks, shape.kind, top))
    return tuple(sorted(found, key=strength, reverse=True))


def _play(ranks: bytes, kind: int, rank: int) -> Action:
    return Action(ActionType.PLAY, ranks, kind, rank)


def _fits(shape: Shape, top: int, counts: list[int], wilds: int) -> bool:
    """Whether cards of the shape's size make it with the body ending at `top`."""
    first = top - shape.length + 1
    for rank in range(first, top + 1):
        # A card more than the body needs would be a kicker of the body's rank.
        wilds -= shape.width - counts[rank]
        if wilds < 0 or counts[rank] > shape.width:
            return False
    # The other cards are the kickers. No hand is so large that a wild kicker finds no rank to stand for.
    kickers = [count for count in counts[:first] + counts[top + 1 :] if count]
    jokers = counts[SMALL_JOKER] + counts[BIG_JOKER]
    if shape.kicker_width == 1:
        return jokers < 2 and 4 not in kickers
    return not jokers and len(kickers) <= shape.kickers and max(kickers, default=0) <= 2
