"""Gouji's public table."""

from typing import Final

from librt.strings import BytesWriter

from caipan.gouji import v1 as pb
from caipan_engine.cards import ranks_of
from caipan_engine.gouji.board import Board, Burn, Debt, StageName, opposite
from caipan_engine.gouji.debts import schedule
from caipan_engine.gouji.roles import role_of
from caipan_engine.gouji.rules import SEATS
from caipan_engine.seats import NOBODY, has
from caipan_service.wire.actions import write_action
from caipan_service.wire.fields import Cards, Nested, Number, end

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


def write_table(out: BytesWriter, board: Board, trustees: int, rules: bytes) -> None:
    _RULES.write(out, rules)
    _REDEALS.write(out, board.redeals)
    _PLAYED.write(out, ranks_of(board.played))
    _LEADER.write_optional(out, board.leader)
    _STAGE.write(out, board.stage)
    if board.stage == StageName.PLAY:
        _ROLE.write(out, role_of(board))
    _GUARDED.write(out, board.guarded)
    _write_seats(out, board, trustees)
    if board.last is not None:
        write_action(out, _LAST_PLAY, board.last)
        _LAST_SEAT.write_optional(out, board.last_seat)
    for bought in board.purchases:
        start = _PURCHASES.begin(out)
        _BUYER.write_optional(out, bought.buyer)
        _SELLER.write_optional(out, bought.seller)
        _BOUGHT.write(out, bought.card)
        _PRICE.write(out, bought.price)
        end(out, start)
    for smothering in board.smotherings:
        start = _SMOTHERINGS.begin(out)
        _SMOTHERED.write_optional(out, smothering.seat)
        _SMOTHERER.write_optional(out, smothering.by)
        end(out, start)
    for burn in board.burns:
        _BURNS.write(out, serialised_burn(burn))
    if board.debts:
        _write_tribute(out, board)


def _write_seats(out: BytesWriter, board: Board, trustees: int) -> None:
    free = board.free_seats()
    deferrer = opposite(board.last_seat) if board.deferred else NOBODY
    for seat in range(SEATS):
        start = _SEATS.begin(out)
        _CARD_COUNT.write(out, len(board.hands[seat]))
        _STATUS.write(out, board.status[seat])
        _PLACE.write(out, board.places[seat])
        _TRUSTEE.write(out, has(trustees, seat))
        _OPENED.write(out, has(board.opened, seat))
        _FREE.write(out, has(free, seat))
        _PASSED.write(out, has(board.passed, seat))
        _HOLDS_FOURS.write(out, has(board.fours, seat))
        _READY.write(out, board.ready and seat == board.seat)
        _GAVE_UP_OPENING.write(out, has(board.gave_up, seat))
        _DEFERRED.write(out, seat == deferrer)
        if seat in board.last_actions:
            write_action(out, _LAST_ACTION, board.last_actions[seat])
        end(out, start)


def _write_tribute(out: BytesWriter, board: Board) -> None:
    for debt in board.debts:
        _DEBTS.write(out, serialised_debt(debt))
    for debt, cards in zip(schedule(board.rules, board.debts, board.payments), board.payments, strict=False):
        start = _PAYMENTS.begin(out)
        _GIVER.write_optional(out, debt.payer)
        _RECEIVER.write_optional(out, debt.receiver)
        _GIVEN.write(out, cards)
        end(out, start)


def serialised_burn(burn: Burn) -> bytes:
    out = BytesWriter()
    _BURNER.write_optional(out, burn.burner)
    _VICTIM.write_optional(out, burn.victim)
    _OUTCOME.write(out, burn.outcome)
    _COUNTER.write(out, burn.counter)
    return out.getvalue()


def serialised_debt(debt: Debt) -> bytes:
    out = BytesWriter()
    _DEBT_KIND.write(out, debt.kind)
    _PAYER.write_optional(out, debt.payer)
    _PAYEE.write_optional(out, debt.receiver)
    _COUNT.write(out, debt.count)
    return out.getvalue()
