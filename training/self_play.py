"""Plays many hands side by side on the real engine, so that the model values all their moves at once."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

import numpy as np

from caipan_engine.actions import Action
from caipan_engine.board import Phase
from caipan_engine.events import Event
from caipan_engine.observation import Observation, observe
from caipan_engine.table import Table, deal
from caipan_player.candidates import Candidates
from training.coach import Coach
from training.model import Floats, Model, Samples, as_inputs, probability

BEGINNER_SHARE = 0.1
"""Of hands in which one team plays as beginners do. Bots that only know each other misjudge people."""
BLIND_STAKES_SHARE = 0.5
"""Of hands in which the first bidder is the landlord whatever it holds, so that weak ones are learnt too."""
RANDOM_MOVE_SHARE = 0.015
RANDOM_STAKE_SHARE = 0.12
NO_TEAM = -1


@dataclass
class Decision:
    inputs: bytearray
    chosen: float
    """The reward expected after the move that was made."""
    best: float
    stakes: tuple[Observation[Any], Action] | None


@dataclass
class Hand:
    table: Table
    beginners: int
    forgetful: bool
    blind_stakes: bool
    memory: Any = None
    history: list[Event] = field(default_factory=list)
    decisions: dict[int, list[Decision]] = field(default_factory=dict)
    """By seat."""

    def move(self, action: Action) -> None:
        position = self.table.position
        table = self.table.act(position.seat, action, position.phase)
        if not isinstance(table, Table):
            raise AssertionError(f"the player chose {action}, which is refused: {table.reason.name}")
        if table.position.redeals != position.redeals:
            self.memory, self.history, self.decisions = None, [], {}
        if not self.forgetful:
            self.history += table.events
        self.table = table

    def next_to_weigh(self, coach: Coach) -> tuple[Observation[Any], Candidates] | None:
        while (position := self.table.position).phase is not Phase.OVER:
            self.memory = self.memory or coach.memory()
            seen = observe(self.table, position.seat)
            seen.history = self.history
            if self.blind_stakes and coach.is_about_stakes(position):
                legal = coach.game.legal_actions(position, position.seat)
                self.move(legal[0 if position.choices else -1])
                continue
            choices = coach.choices(
                seen,
                self.beginners >= 0 and coach.team(position, position.seat) == self.beginners,
                self.memory,
            )
            if isinstance(choices, Candidates):
                return seen, choices
            self.move(choices)
        return None


def practise(coach: Coach, model: Model, seed: str) -> Samples:
    """The position after each move of some hands of self-play, and what its value should have been."""
    chance = Random(seed)
    hands = [
        Hand(
            deal(coach.game, coach.deal(coach.rules(chance), chance)),
            chance.randrange(2) if chance.random() < BEGINNER_SHARE else NO_TEAM,
            chance.random() < coach.forgetful,
            chance.random() < BLIND_STAKES_SHARE,
        )
        for _ in range(coach.hands_at_once)
    ]
    _play(coach, model, hands, chance, 1.0)
    numbers, bounds, targets = bytearray(), [0], []
    for hand in hands:
        rewards = coach.rewards(hand.table)
        for seat, decisions in hand.decisions.items():
            target = rewards[seat]
            for decision in reversed(decisions):
                if decision.stakes is None or coach.came_true(*decision.stakes, hand.table.position):
                    numbers += decision.inputs
                    bounds.append(len(numbers) // 2)
                    targets.append(target)
                if decision.stakes is None:
                    # Starting from the best move, and not the one made, leaves out what exploring cost.
                    target = decision.best + coach.trace * (target - decision.chosen)
    return Samples(numbers, np.array(bounds, np.int32), np.array(targets, np.float32))


def against_beginners(coach: Coach, model: Model, deals: int) -> float:
    """The mean reward at the most played table, with each of some fixed deals played from both sides."""
    chance = Random("progress")
    rules = coach.game.house_rules.presets[max(coach.tables, key=coach.tables.__getitem__)]
    tables = [deal(coach.game, coach.deal(rules, chance)) for _ in range(deals)]
    hands = [Hand(table, team, False, True) for table in tables for team in (0, 1)]
    _play(coach, model, hands, chance, 0.0)
    means = []
    for hand in hands:
        rewards = enumerate(coach.rewards(hand.table))
        means.append(
            np.mean(
                [each for seat, each in rewards if coach.team(hand.table.position, seat) != hand.beginners]
            )
        )
    return float(np.mean(means))


def _play(coach: Coach, model: Model, hands: list[Hand], chance: Random, exploring: float) -> None:
    noise = np.random.default_rng(chance.getrandbits(64))
    while turns := [(hand, *turn) for hand in hands if (turn := hand.next_to_weigh(coach))]:
        hands = [hand for hand, _, _ in turns]
        values = values_of(model, [candidates for _, _, candidates in turns], coach.inputs)
        tried = (values + exploring * coach.temperature * noise.gumbel(size=len(values))).tolist()
        expected = (probability(values) if coach.logistic else values).tolist()
        end = 0
        for hand, seen, candidates in turns:
            actions, bounds = candidates.actions, candidates.bounds
            start, end = end, end + len(actions)
            about_stakes = coach.is_about_stakes(seen.board)
            merits = coach.merits(seen, actions, tried[start:end]) if about_stakes else tried[start:end]
            at = merits.index(max(merits))
            if chance.random() < exploring * (RANDOM_STAKE_SHARE if about_stakes else RANDOM_MOVE_SHARE):
                at = chance.randrange(len(actions))
            inputs = candidates.shared.data + candidates.own.data[2 * bounds[at] : 2 * bounds[at + 1]]
            stakes = (seen, actions[at]) if about_stakes else None
            decision = Decision(inputs, expected[start + at], max(expected[start:end]), stakes)
            hand.decisions.setdefault(seen.viewer, []).append(decision)
            hand.move(actions[at])


def values_of(model: Model, turns: list[Candidates], inputs: int) -> Floats:
    shared, own = bytearray(), bytearray()
    shared_bounds, own_bounds = [0], [0]
    for candidates in turns:
        before = own_bounds[-1]
        own_bounds += [before + bound for bound in candidates.bounds[1:]]
        own += candidates.own.data
        shared += candidates.shared.data
        shared_bounds.append(len(shared) // 2)
    counts = [len(candidates.actions) for candidates in turns]
    return model.values(as_inputs(shared, shared_bounds, inputs), as_inputs(own, own_bounds, inputs), counts)
