"""What a set of Dou Dizhu cards can be read as, found by trying every rank for every wild card."""

from functools import lru_cache
from itertools import combinations_with_replacement

RANKS = "3456789TJQKA2BR"
CHAIN_RANKS = "3456789TJQKA"
PLAIN_RANKS = {"42": "6789TJQKA2", "54": "3456789TJQKA2"}

ORDINARY_KINDS = (
    "SINGLE",
    "PAIR",
    "TRIO",
    "TRIO_SINGLE",
    "TRIO_PAIR",
    "STRAIGHT",
    "PAIR_CHAIN",
    "TRIO_CHAIN",
    "PLANE_SINGLES",
    "PLANE_PAIRS",
    "FOUR_SINGLE",
    "FOUR_TWO",
    "FOUR_PAIRS",
)
BOMBS = ("SOFT_BOMB", "HARD_BOMB", "ROCKET", "WILD_BOMB")
KINDS = ORDINARY_KINDS + BOMBS

# Keyed by the number of cards of each rank.
ONE_RANK = {1: "SINGLE", 2: "PAIR", 3: "TRIO", 4: "HARD_BOMB"}
CHAINS = {1: ("STRAIGHT", 5), 2: ("PAIR_CHAIN", 3), 3: ("TRIO_CHAIN", 2)}


def sort_cards(cards):
    return "".join(sorted(cards, key=RANKS.index))


def bomb_level(kind):
    """0 for an ordinary kind, then 1 to 4 for the bombs from weakest to strongest."""
    return BOMBS.index(kind) + 1 if kind in BOMBS else 0


def strength(reading):
    """The key that orders readings: bombs first, then the rank, then the place in the table of kinds."""
    kind, rank = reading
    return bomb_level(kind), RANKS.index(rank), KINDS.index(kind)


def are_singles(kickers, number):
    """Whether the kickers are `number` cards, without four of a rank and without both jokers."""
    if len(kickers) != number or ("B" in kickers and "R" in kickers):
        return False
    return all(kickers.count(rank) < 4 for rank in kickers)


def are_pairs(kickers, number):
    """Whether the kickers are `number` pairs, each of a different rank."""
    return len(kickers) == 2 * number and all(kickers.count(rank) == 2 for rank in kickers)


@lru_cache(maxsize=200_000)
def face_value_readings(cards):
    """The readings of cards that all stand for themselves. The cards may come in any order."""
    # ranks_held[n] is the ranks that appear exactly n times, weakest first. A body takes every card of
    # its ranks, so kickers never share a rank with it.
    ranks_held = {}
    for rank in RANKS:
        if rank in cards:
            count = cards.count(rank)
            ranks_held[count] = ranks_held.get(count, "") + rank

    found = []
    if ranks_held == {1: "BR"}:
        found.append(("ROCKET", "R"))

    if len(ranks_held) == 1:
        [(count, ranks)] = ranks_held.items()
        if count in ONE_RANK and len(ranks) == 1:
            found.append((ONE_RANK[count], ranks))
        if count in CHAINS:
            kind, shortest = CHAINS[count]
            if len(ranks) >= shortest and ranks in CHAIN_RANKS:
                found.append((kind, ranks[-1]))

    trios = ranks_held.get(3, "")
    for start in range(len(trios)):
        for end in range(start + 1, len(trios) + 1):
            body = trios[start:end]
            if len(body) == 1:
                with_singles, with_pairs = "TRIO_SINGLE", "TRIO_PAIR"
            elif body in CHAIN_RANKS:
                with_singles, with_pairs = "PLANE_SINGLES", "PLANE_PAIRS"
            else:
                continue
            kickers = [card for card in cards if card not in body]
            if are_singles(kickers, len(body)):
                found.append((with_singles, body[-1]))
            if are_pairs(kickers, len(body)):
                found.append((with_pairs, body[-1]))

    for rank in ranks_held.get(4, ""):
        kickers = cards.replace(rank, "")
        if are_singles(kickers, 1):
            found.append(("FOUR_SINGLE", rank))
        if are_singles(kickers, 2):
            found.append(("FOUR_TWO", rank))
        if are_pairs(kickers, 2):
            found.append(("FOUR_PAIRS", rank))
    return tuple(found)


def mixed_readings(naturals, wild_count, wild, deck):
    """The readings of one or more natural cards together with one or more wild cards."""
    found = set()
    for choice in combinations_with_replacement(PLAIN_RANKS[deck], wild_count):
        # Sorting lets equal sets of cards share a cache entry.
        for kind, rank in face_value_readings("".join(sorted([*naturals, *choice]))):
            if kind in ("FOUR_SINGLE", "FOUR_TWO", "FOUR_PAIRS"):
                continue
            # A trio made only of wild cards has their own rank.
            if kind in ("TRIO_SINGLE", "TRIO_PAIR") and rank not in naturals and rank != wild:
                continue
            found.add(("SOFT_BOMB" if kind == "HARD_BOMB" else kind, rank))
    return found


@lru_cache(maxsize=200_000)
def _readings(cards, wild, deck):
    naturals = "".join(card for card in cards if card != wild)
    wild_count = len(cards) - len(naturals)
    if wild_count and naturals:
        found = mixed_readings(naturals, wild_count, wild, deck)
    elif wild_count == 4:
        found = [("WILD_BOMB", wild)]
    else:
        found = face_value_readings(cards)
    return tuple(sorted(found, key=strength, reverse=True))


def readings(cards, wild, rules):
    """Every (kind, rank) of the cards, strongest first, whatever else the hand holds."""
    return [
        (kind, rank)
        for kind, rank in _readings(cards, wild, rules["deck"])
        if kind != "FOUR_SINGLE" or rules["four_single"]
    ]
