"""Dou Dizhu's public table."""

from typing import Final

from caipan.doudizhu import v1 as pb
from caipan_engine.cards import ranks_of
from caipan_engine.doudizhu.position import Position
from caipan_engine.doudizhu.rules import SEATS
from caipan_engine.doudizhu.scoring import Bombs, capped_multiplier
from caipan_engine.seats import has
from caipan_service.wire.actions import write_action
from caipan_service.wire.fields import Cards, Nested, Number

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
_BOMBS: Final = Nested(pb.Table, "bombs")
_MULTIPLIER: Final = Number(pb.Table, "multiplier")
_BOMB_COUNTS: Final = [Number(pb.Bombs, name) for name in Bombs._fields]

_CARD_COUNT: Final = Number(pb.SeatInfo, "card_count")
_TRUSTEE: Final = Number(pb.SeatInfo, "trustee")
_SEAT_BID: Final = Number(pb.SeatInfo, "bid")
_PLAYS: Final = Number(pb.SeatInfo, "plays")


def write_table(position: Position, trustees: int, rules: bytes) -> bytes:
    bombs = position.bombs
    parts = [
        _RULES.of(rules),
        _REDEALS.of(position.redeals),
        _PLAYED.of(ranks_of(position.played)),
        _FIRST_BIDDER.optional(position.first_bidder),
        _BID.of(position.highest_bid()),
        _LANDLORD.optional(position.landlord),
        _KITTY.of(position.shown_kitty()),
        _WILD_RANK.of(position.shown_wild()),
        _BOMBS.of(b"".join([field.of(count) for field, count in zip(_BOMB_COUNTS, bombs, strict=True)])),
        _MULTIPLIER.of(capped_multiplier(position.rules, Bombs(*bombs), False)),
    ]
    for seat in range(SEATS):
        info = [
            _CARD_COUNT.of(len(position.hands[seat])),
            _TRUSTEE.of(has(trustees, seat)),
            _SEAT_BID.optional(position.bids[seat]),
            _PLAYS.of(position.plays[seat]),
        ]
        parts.append(_SEATS.of(b"".join(info)))
    if position.last is not None:
        parts.append(_LAST_PLAY.of(write_action(position.last)) + _LAST_SEAT.optional(position.last_seat))
    return b"".join(parts)
