"""Gouji's facts, debts and results on the wire."""

from collections.abc import Sequence

from caipan.gouji import v1 as pb
from caipan_engine.gouji.board import Burn, BurnOutcome, Debt, DebtKind, Smothering
from caipan_engine.gouji.debts import MAX_DEBTS
from caipan_engine.gouji.facts import Facts
from caipan_engine.gouji.rules import SEATS
from caipan_engine.gouji.scoring import Result
from caipan_service.errors import over_limit, within
from caipan_service.games.gouji.table import serialised_burn, serialised_debt
from caipan_service.wire.reading import read_enum, read_seat, read_seats

_MAX_BURNS = 216
"""A burn and its counter-burn take three cards of the largest deck."""


def read_facts(message: pb.Facts) -> Facts:
    if len(message.burns) > _MAX_BURNS:
        raise over_limit("facts.burns", _MAX_BURNS, "burns")
    burns = []
    for index, burn in enumerate(message.burns):
        with within(f"facts.burns[{index}]"):
            outcome = read_enum(BurnOutcome, burn.outcome, "outcome")
            burns.append(
                Burn(
                    read_seat(burn, "burner", SEATS), read_seat(burn, "victim", SEATS), outcome, burn.counter
                )
            )
    if len(message.smotherings) >= SEATS:
        raise over_limit("facts.smotherings", SEATS - 1, "smotherings")
    smotherings = []
    for index, each in enumerate(message.smotherings):
        with within(f"facts.smotherings[{index}]"):
            smotherings.append(Smothering(read_seat(each, "seat", SEATS), read_seat(each, "by", SEATS)))
    opened = tuple(sorted(read_seats(message.opened, SEATS, "facts.opened")))
    return Facts(read_seats(message.places, SEATS, "facts.places"), opened, tuple(burns), tuple(smotherings))


def read_debts(messages: Sequence[pb.Debt], field: str) -> tuple[Debt, ...]:
    if len(messages) > MAX_DEBTS:
        raise over_limit(field, MAX_DEBTS, "debts")
    debts = []
    for index, debt in enumerate(messages):
        with within(f"{field}[{index}]"):
            kind = read_enum(DebtKind, debt.kind, "kind")
            debts.append(
                Debt(kind, read_seat(debt, "payer", SEATS), read_seat(debt, "receiver", SEATS), debt.count)
            )
    return tuple(debts)


def debt_messages(debts: tuple[Debt, ...]) -> list[pb.Debt]:
    return [pb.Debt.FromString(serialised_debt(debt)) for debt in debts]


def write_result(result: Result) -> pb.Result:
    return pb.Result(
        scores=result.scores,
        places=result.facts.places,
        team_scores=result.team_scores,
        opened=result.facts.opened,
        burns=[pb.Burn.FromString(serialised_burn(burn)) for burn in result.facts.burns],
        debts=debt_messages(result.debts),
        next_leader=result.next_leader,
        smotherings=[pb.Smothering(seat=each.seat, by=each.by) for each in result.facts.smotherings],
        swept=result.swept,
    )
