"""Gouji's training. The reward is the team's points, and a little for the seat's own and for tribute."""

from random import Random
from typing import Any

from caipan_engine.actions import Action
from caipan_engine.gouji.board import Board, Debt, DebtKind
from caipan_engine.gouji.deal import DealInputs
from caipan_engine.gouji.debts import collected
from caipan_engine.gouji.game import GOUJI
from caipan_engine.gouji.rules import SEATS, Rules
from caipan_engine.observation import Observation
from caipan_engine.table import Table
from caipan_player.candidates import Candidates
from caipan_player.gouji import layout, play
from caipan_player.gouji.me import Me
from caipan_player.gouji.memory import Memory
from training.coach import Coach
from training.sharing import Sharing

TRIBUTE_SHARE = 0.3
TEAM = 1.5
"""For the best three places."""
OWN = 0.3
"""For the first place. It helps a seat to tell what its own moves earned."""
CARD_OWED = 0.12
"""For each card that an opening, a burn or a smothering earns from the other team."""


class GoujiCoach(Coach):
    def deal(self, rules: Rules, chance: Random) -> DealInputs:
        first, second, fifth, last = chance.sample(range(SEATS), 4)
        debts = [Debt(DebtKind.PLACE, last, first, 2), Debt(DebtKind.PLACE, fifth, second, 1)]
        owed = collected(rules, debts if chance.random() < TRIBUTE_SHARE else [])
        return DealInputs(rules, chance.randbytes(32), leader=last, debts=owed)

    def team(self, board: Board, seat: int) -> int:
        return seat % 2

    def choices(self, seen: Observation[Board], as_beginner: bool, memory: Memory) -> Action | Candidates:
        me = Me(seen, memory)
        actions = play.worth_weighing(me)
        if len(actions) == 1:
            return actions[0]
        return play.obvious_move(me, actions) if as_beginner else play.candidates_for(me, actions)

    def memory(self) -> Memory:
        return Memory()

    def rewards(self, table: Table) -> list[float]:
        position: Any = table.position
        result, points = GOUJI.result(position, table.trustees), position.rules.place_points
        teams = [TEAM * score / sum(points[:3]) for score in result.team_scores]
        for debt in result.debts:
            if debt.kind not in (DebtKind.PLACE, DebtKind.SWEEP):
                teams[debt.receiver % 2] += CARD_OWED * debt.count
                teams[debt.payer % 2] -= CARD_OWED * debt.count
        return [teams[seat % 2] + OWN * result.scores[seat] / points[0] for seat in range(SEATS)]


GOUJI_COACH = GoujiCoach(
    GOUJI,
    layout,
    Sharing(
        without_scale=("RULE", "MOVE"),
        second_scale={
            "SET": 0,
            "PLAY": 1,
            "SET_THREAT": 1,
            "EXTRAS_FOR_SETS": 1,
            "UNSEEN_JOKERS": 1,
            "BURNING": 0,
            "SHEDS_ON": 1,
            "RUN_OUT": 0,
        },
    ),
    wide=128,
    logistic=False,
    tables={"duole": 55, "shandong": 8, "kaidian": 18, "two_beat_one": 13, "six_decks": 6},
    hands=144_000,
    hands_at_once=40,
    temperature=0.015,
    trace=0.75,
    forgetful=0.15,
)
