"""Tribute (进贡): who owes what, which cards pay it, and returning it (还贡)."""

from itertools import combinations_with_replacement
from typing import Final

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import TWO, holds, in_order, ranks_of, without
from caipan_engine.events import Event
from caipan_engine.gouji.position import (
    Burn,
    BurnOutcome,
    Debt,
    DebtKind,
    GoujiEvent,
    Position,
    Stage,
    opposite,
    teammates,
)
from caipan_engine.gouji.rules import SEATS, Rules, TeammateTribute, TributeCards
from caipan_engine.refusals import Reason, Refusal
from caipan_engine.shuffle import can_pick

MAX_DEBTS: Final = 11
"""Three for opening, a burn by each seat, and two for places."""


def debts_after(
    rules: Rules, places: tuple[int, ...], opened: tuple[int, ...], burns: tuple[Burn, ...]
) -> tuple[Debt, ...]:
    """The next hand's debts, in paying order. `places` lists the seats, best first."""
    debts = [
        Debt(DebtKind.OPENING, seat, opposite(seat), 1)
        for seat in range(SEATS)
        if seat not in opened and opposite(seat) in opened
    ]
    debts += [Debt(DebtKind.BURN, b.victim, b.burner, 1) for b in burns if b.outcome == BurnOutcome.SUCCEEDED]
    debts += [Debt(DebtKind.PLACE, places[5], places[0], 2), Debt(DebtKind.PLACE, places[4], places[1], 1)]
    return tuple([debt for debt in debts if is_collected(rules, debt)])


def is_collected(rules: Rules, debt: Debt) -> bool:
    waived = rules.teammate_tribute == TeammateTribute.WAIVED and teammates(debt.payer, debt.receiver)
    return rules.tribute and not waived


def are_possible(rules: Rules, debts: tuple[Debt, ...]) -> bool:
    return len(debts) <= MAX_DEBTS and all(
        0 <= debt.payer < SEATS
        and 0 <= debt.receiver < SEATS
        and debt.payer != debt.receiver
        and (debt.count == 1 or (debt.count == 2 and debt.kind == DebtKind.PLACE))
        and (debt.kind != DebtKind.OPENING or debt.receiver == opposite(debt.payer))
        and is_collected(rules, debt)
        for debt in debts
    )


def schedule(rules: Rules, debts: tuple[Debt, ...], payments: tuple[bytes, ...]) -> list[Debt]:
    """The debts, and once they are paid, a return of each place tribute that had cards."""
    due = list(debts)
    if rules.return_tribute and len(payments) >= len(debts):
        due += [
            Debt(debt.kind, debt.receiver, debt.payer, len(payments[index]))
            for index, debt in enumerate(debts)
            if debt.kind == DebtKind.PLACE and payments[index]
        ]
    return due


def received(position: Position, seat: int) -> bytes:
    paid = zip(position.debts, position.payments, strict=False)
    return b"".join([cards for debt, cards in paid if debt.receiver == seat])


def _due(position: Position) -> Debt:
    return schedule(position.rules, position.debts, position.payments)[len(position.payments)]


def _dealt_cards(position: Position) -> bytes:
    """Only cards that a seat was dealt are paid, never cards just received."""
    return without(position.hands[position.seat], received(position, position.seat))


def _tribute(position: Position) -> bytes:
    highest = ranks_of(_dealt_cards(position))[-_due(position).count :]
    if position.rules.tribute_cards == TributeCards.TWOS_AND_JOKERS:
        return bytes([rank for rank in highest if rank >= TWO])
    return highest


def legal_actions(position: Position) -> list[Action]:
    """The one tribute, or the returns from the lowest. The first is the timeout action."""
    if position.stage == Stage.TRIBUTE:
        return [Action(ActionType.TRIBUTE, _tribute(position))]
    hand = ranks_of(position.hands[position.seat])
    choices = map(bytes, combinations_with_replacement(sorted(set(hand)), _due(position).count))
    return [Action(ActionType.RETURN_TRIBUTE, ranks) for ranks in choices if holds(hand, ranks)]


def judge(position: Position, action: Action) -> Action | Refusal:
    paying = position.stage == Stage.TRIBUTE
    hand = position.hands[position.seat]
    if action.type != (ActionType.TRIBUTE if paying else ActionType.RETURN_TRIBUTE):
        return Refusal(Reason.WRONG_PHASE)
    if not can_pick(hand, action.ranks, action.cards):
        return Refusal(Reason.CARDS_NOT_HELD)
    if len(action.ranks) != (len(_tribute(position)) if paying else _due(position).count):
        return Refusal(Reason.WRONG_TRIBUTE_COUNT)
    if paying:
        hand = _dealt_cards(position)
        if not can_pick(hand, action.ranks, action.cards):
            return Refusal(Reason.TRIBUTE_JUST_RECEIVED)
        if action.ranks != _tribute(position):
            return Refusal(Reason.TRIBUTE_NOT_HIGHEST)
    return position.with_real_cards(action, hand)


def pay(position: Position, cards: bytes, events: list[Event]) -> None:
    debt = _due(position)
    position.hands[debt.payer] = without(position.hands[debt.payer], cards)
    position.hands[debt.receiver] = in_order(position.hands[debt.receiver] + cards)
    position.payments += (cards,)
    events.append(Event(GoujiEvent.CARDS_GIVEN, debt.payer, cards=cards, other_seat=debt.receiver))
