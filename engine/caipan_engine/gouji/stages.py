"""The order of what comes before play: tribute, its return, and revolution."""

from caipan_engine.game import Phase
from caipan_engine.gouji.position import Position, Stage
from caipan_engine.gouji.tribute import schedule


def call_next_payer(position: Position) -> None:
    """Ask for the next payment, or move on when all are made."""
    due = schedule(position.rules, position.debts, position.payments)
    paid = len(position.payments)
    if paid < len(due):
        position.stage = Stage.TRIBUTE if paid < len(position.debts) else Stage.RETURN_TRIBUTE
        position.seat = due[paid].payer
    elif position.rules.revolution:
        position.stage = Stage.REVOLUTION
        position.seat = position.leader
    else:
        begin_play(position)


def begin_play(position: Position) -> None:
    position.stage = Stage.PLAY
    position.phase = Phase.PLAYING
    position.seat = position.first_in_from(position.leader)
    position.debts = ()
    position.payments = ()
