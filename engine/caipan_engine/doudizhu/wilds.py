"""Wild cards (赖子): which rank is wild, and when it may go alone."""

from caipan_engine.cards import NO_RANK, TWO, ranks_of
from caipan_engine.doudizhu.rules import DECKS, LoneWild, Rules, Wild
from caipan_engine.errors import InvalidInput
from caipan_engine.shuffle import Stream


def named_by_kitty(rules: Rules, kitty: bytes) -> int:
    """The middle kitty card's rank, at a table where it names the wild rank and unless it is a joker."""
    middle = ranks_of(kitty)[1] if kitty and rules.wild == Wild.KITTY else NO_RANK
    return middle if middle <= TWO else NO_RANK


def choose_wild(rules: Rules, kitty: bytes, key: bytes, redeals: int) -> int:
    if rules.wild == Wild.NONE:
        return NO_RANK
    lowest = DECKS[rules.deck].lowest
    return named_by_kitty(rules, kitty) or lowest + Stream(key, b"wild", redeals).below(TWO + 1 - lowest)


def can_be_wild(rules: Rules, rank: int) -> bool:
    return rank == NO_RANK if rules.wild == Wild.NONE else DECKS[rules.deck].lowest <= rank <= TWO


def check_wild(rules: Rules, rank: int, field: str, error: type[InvalidInput] = InvalidInput) -> None:
    if can_be_wild(rules, rank):
        return
    if rules.wild == Wild.NONE:
        raise error(field, "must be left out at a table without wild cards")
    raise error(field, "must be a rank of the table's deck, and no joker")


def may_go_alone(rules: Rules, hand: bytes, wild: int) -> bool:
    """Whether this hand may play one, two or three wild cards with nothing else."""
    return rules.lone_wild == LoneWild.ANY_TIME or hand.count(wild) == len(hand)
