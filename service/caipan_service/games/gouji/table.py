"""Gouji's public table."""

from typing import Final

from caipan.gouji import v1 as pb
from caipan_engine.cards import ranks_of
from caipan_engine.gouji.board import Board, Burn, Debt, StageName, opposite
from caipan_engine.gouji.debts import schedule
from caipan_engine.gouji.roles import role_of
from caipan_engine.gouji.rules import SEATS
from caipan_engine.seats import NOBODY, has
from caipan_service.wire.actions import write_action
from caipan_service.wire.fields import Cards, Nested, Number

_RULES: Final = Nested(pb.Table, "rules")
_SEATS: Final = Nested(pb.Table, "seats")
_REDEALS: Final = Number(pb.Table, "redeals")
_LAST_PLAY: Final = Nested(pb.Table, "last_play")
_LAST_SEAT: Final = Number(pb.Table, "last_seat")
_PLAYED: Final = Nested(pb.Table, "played")
_LEADER: Final = Number(pb.Table, "leader")
_STAGE: Final = Number(pb.Table, "stage")
_ROLE: Final = Number(pb.Table, "role")
_GUARDED: Final = Number(pb.Table, "guarded")
_BURNS: Final = Nested(pb.Table, "burns")
_DEBTS: Final = Nested(pb.Table, "debts")
_PAYMENTS: Final = Nested(pb.Table, "payments")
_PURCHASES: Final = Nested(pb.Table, "purchases")
_SMOTHERINGS: Final = Nested(pb.Table, "smotherings")

_CARD_COUNT: Final = Number(pb.SeatInfo, "card_count")
_LAST_ACTION: Final = Nested(pb.SeatInfo, "last_action")
_TRUSTEE: Final = Number(pb.SeatInfo, "trustee")
_STATUS: Final = Number(pb.SeatInfo, "status")
_PLACE: Final = Number(pb.SeatInfo, "place")
_OPENED: Final = Number(pb.SeatInfo, "opened")
_FREE: Final = Number(pb.SeatInfo, "free")
_PASSED: Final = Number(pb.SeatInfo, "passed")
_HOLDS_FOURS: Final = Number(pb.SeatInfo, "holds_fours")
_READY: Final = Number(pb.SeatInfo, "ready")
_GAVE_UP_OPENING: Final = Number(pb.SeatInfo, "gave_up_opening")
_DEFERRED: Final = Number(pb.SeatInfo, "deferred")

_BURNER: Final = Number(pb.Burn, "burner")
_VICTIM: Final = Number(pb.Burn, "victim")
_OUTCOME: Final = Number(pb.Burn, "outcome")
_COUNTER: Final = Number(pb.Burn, "counter")
_DEBT_KIND: Final = Number(pb.Debt, "kind")
_PAYER: Final = Number(pb.Debt, "payer")
_PAYEE: Final = Number(pb.Debt, "receiver")
_COUNT: Final = Number(pb.Debt, "count")
_GIVER: Final = Number(pb.Payment, "giver")
_RECEIVER: Final = Number(pb.Payment, "receiver")
_GIVEN: Final = Cards(pb.Payment, "cards")
_BUYER: Final = Number(pb.Purchase, "buyer")
_SELLER: Final = Number(pb.Purchase, "seller")
_BOUGHT: Final = Cards(pb.Purchase, "card")
_PRICE: Final = Cards(pb.Purchase, "price")
_SMOTHERED: Final = Number(pb.Smothering, "seat")
_SMOTHERER: Final = Number(pb.Smothering, "by")


def write_table(board: Board, trustees: int, rules: bytes) -> bytes:
    parts = [
        _RULES.of(rules),
        _REDEALS.of(board.redeals),
        _PLAYED.of(ranks_of(board.played)),
        _LEADER.optional(board.leader),
        _STAGE.of(board.stage),
        _ROLE.of(role_of(board)) if board.stage == StageName.PLAY else b"",
        _GUARDED.of(board.guarded),
    ]
    for seat, flags in enumerate(_write_flags(board, trustees)):
        info = _CARD_COUNT.of(len(board.hands[seat])) + _STATUS.of(board.status[seat])
        if board.places[seat]:
            info += _PLACE.of(board.places[seat])
        if flags:
            info += flags
        if seat in board.last_actions:
            info += _LAST_ACTION.of(write_action(board.last_actions[seat]))
        parts.append(_SEATS.of(info))
    for bought in board.purchases:
        sides = _BUYER.optional(bought.buyer) + _SELLER.optional(bought.seller)
        parts.append(_PURCHASES.of(sides + _BOUGHT.of(bought.card) + _PRICE.of(bought.price)))
    for each in board.smotherings:
        parts.append(_SMOTHERINGS.of(_SMOTHERED.optional(each.seat) + _SMOTHERER.optional(each.by)))
    if board.last is not None:
        parts.append(_LAST_PLAY.of(write_action(board.last)) + _LAST_SEAT.optional(board.last_seat))
    for burn in board.burns:
        parts.append(_BURNS.of(write_burn(burn)))
    if board.debts:
        parts += [_DEBTS.of(write_debt(debt)) for debt in board.debts]
        due = schedule(board.rules, board.debts, board.payments)
        for debt, cards in zip(due, board.payments, strict=False):
            parts.append(
                _PAYMENTS.of(
                    _GIVER.optional(debt.payer) + _RECEIVER.optional(debt.receiver) + _GIVEN.of(cards)
                )
            )
    return b"".join(parts)


def _write_flags(board: Board, trustees: int) -> list[bytes]:
    """By seat."""
    flags = [b"", b"", b"", b"", b"", b""]
    _set(flags, _TRUSTEE, trustees)
    _set(flags, _OPENED, board.opened)
    _set(flags, _FREE, board.free_seats())
    _set(flags, _PASSED, board.passed)
    _set(flags, _HOLDS_FOURS, board.fours)
    _set(flags, _READY, 1 << board.seat if board.ready and board.seat != NOBODY else 0)
    _set(flags, _GAVE_UP_OPENING, board.gave_up)
    _set(flags, _DEFERRED, 1 << opposite(board.last_seat) if board.deferred else 0)
    return flags


def _set(flags: list[bytes], field: Number, seats: int) -> None:
    if seats:
        for seat in range(SEATS):
            if has(seats, seat):
                flags[seat] += field.of(1)


def write_burn(burn: Burn) -> bytes:
    return (
        _BURNER.optional(burn.burner)
        + _VICTIM.optional(burn.victim)
        + _OUTCOME.of(burn.outcome)
        + _COUNTER.of(burn.counter)
    )


def write_debt(debt: Debt) -> bytes:
    return (
        _DEBT_KIND.of(debt.kind)
        + _PAYER.optional(debt.payer)
        + _PAYEE.optional(debt.receiver)
        + _COUNT.of(debt.count)
    )
