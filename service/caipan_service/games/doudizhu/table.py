"""Dou Dizhu's public table."""

from functools import lru_cache
from typing import Final

from librt.strings import BytesWriter

from caipan.doudizhu import v1 as pb
from caipan_engine.cards import ranks_of
from caipan_engine.doudizhu import doubling, kitty, multiplier, robbing, showing
from caipan_engine.doudizhu.board import Board
from caipan_engine.doudizhu.facts import Bombs, Facts
from caipan_engine.doudizhu.rules import Doubles
from caipan_engine.doudizhu.variant import Variant
from caipan_engine.seats import NOBODY, has, members
from caipan_service.games.doudizhu.results import write_factors
from caipan_service.wire.actions import write_action
from caipan_service.wire.fields import Cards, Nested, Number, end, write_hands

_RULES: Final = Nested(pb.Table, "rules")
_SEATS: Final = Nested(pb.Table, "seats")
_REDEALS: Final = Number(pb.Table, "redeals")
_LAST_PLAY: Final = Nested(pb.Table, "last_play")
_LAST_SEAT: Final = Number(pb.Table, "last_seat")
_PLAYED: Final = Nested(pb.Table, "played")
_FIRST_BIDDER: Final = Number(pb.Table, "first_bidder")
_BID: Final = Number(pb.Table, "bid")
_LANDLORD: Final = Number(pb.Table, "landlord")
_KITTY: Final = Cards(pb.Table, "kitty")
_WILD_RANK: Final = Number(pb.Table, "wild_rank")
_STAGE: Final = Number(pb.Table, "stage")
_CHOICES: Final = Nested(pb.Table, "choices")
_SKY_WILD_RANK: Final = Number(pb.Table, "sky_wild_rank")
_SHOWN_FIRST: Final = Nested(pb.Table, "shown_first")

_CARD_COUNT: Final = Number(pb.SeatInfo, "card_count")
_LAST_ACTION: Final = Nested(pb.SeatInfo, "last_action")
_TRUSTEE: Final = Number(pb.SeatInfo, "trustee")
_SEAT_BID: Final = Number(pb.SeatInfo, "bid")
_PLAYS: Final = Number(pb.SeatInfo, "plays")
_SHOWN_HAND: Final = Nested(pb.SeatInfo, "shown_hand")
_DOUBLED: Final = Number(pb.SeatInfo, "doubled")
_SEAT_MULTIPLIER: Final = Number(pb.SeatInfo, "multiplier")
_HANDICAP: Final = Number(pb.SeatInfo, "handicap")

_CHOICE_STAGE: Final = Number(pb.Choice, "stage")
_CHOICE_SEAT: Final = Number(pb.Choice, "seat")
_CHOICE_ACTION: Final = Nested(pb.Choice, "action")


def write_table(out: BytesWriter, board: Board, trustees: int, rules: bytes) -> None:
    multipliers, stakes = _stakes(
        board.variant, robbing.robs(board), showing.factor(board), kitty.bonus(board), *board.bombs
    )
    out.write(stakes)
    _RULES.write(out, rules)
    _REDEALS.write(out, board.redeals)
    _PLAYED.write(out, ranks_of(board.played))
    _FIRST_BIDDER.write_optional(out, board.first_bidder)
    _BID.write(out, board.highest_bid())
    _LANDLORD.write_optional(out, board.landlord)
    _KITTY.write(out, board.kitty)
    _WILD_RANK.write(out, board.wild)
    _SKY_WILD_RANK.write(out, board.sky)
    _STAGE.write(out, board.stage)
    _write_seats(out, board, trustees, multipliers)
    if board.last is not None:
        write_action(out, _LAST_PLAY, board.last)
        _LAST_SEAT.write_optional(out, board.last_seat)
    if board.shown_first:
        _SHOWN_FIRST.write(out, bytes(members(board.shown_first)))
    for choice in board.choices:
        start = _CHOICES.begin(out)
        _CHOICE_STAGE.write(out, choice.stage)
        _CHOICE_SEAT.write_optional(out, choice.seat)
        if choice.action is not None:
            write_action(out, _CHOICE_ACTION, choice.action)
        end(out, start)


def _write_seats(out: BytesWriter, board: Board, trustees: int, multipliers: dict[int, int]) -> None:
    rules, doubles, shown = board.variant.rules, doubling.doubles(board), showing.shown_seats(board)
    has_stakes = board.landlord != NOBODY and rules.doubles != Doubles.OFF
    for seat, hand in enumerate(board.hands):
        start = _SEATS.begin(out)
        _CARD_COUNT.write(out, len(hand))
        _TRUSTEE.write(out, has(trustees, seat))
        _SEAT_BID.write_optional(out, board.bids[seat])
        _PLAYS.write(out, board.plays[seat])
        _DOUBLED.write(out, doubles[seat])
        _HANDICAP.write(out, robbing.handicap(board, seat))
        if has(shown, seat):
            write_hands(out, _SHOWN_HAND, [hand])
        if has_stakes and seat != board.landlord:
            factor = doubling.factor(rules, doubles[seat], doubles[board.landlord])
            _SEAT_MULTIPLIER.write(out, multipliers[factor])
        if seat in board.last_actions:
            write_action(out, _LAST_ACTION, board.last_actions[seat])
        end(out, start)


@lru_cache(maxsize=4096)
def _stakes(
    variant: Variant, robs: int, shown: int, bonus: int, *counts: int
) -> tuple[dict[int, int], bytes]:
    """The multiplier so far under each doubling factor, and the Table's fields that make it up."""
    rules, bombs = variant.rules, Bombs(*counts)
    facts = Facts(NOBODY, 0, False, bombs, robs=robs, showing=shown, kitty_bonus=bonus)
    multipliers = {factor: multiplier.capped(rules, facts, factor) for factor in doubling.FACTORS}
    fields = pb.Table(bombs=bombs._asdict(), multiplier=multipliers[1], factors=write_factors(rules, facts))
    return multipliers, fields.SerializeToString()
