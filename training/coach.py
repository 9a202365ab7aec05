"""What self-play needs to know of a game."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from random import Random
from types import ModuleType
from typing import Any

from caipan_engine.actions import Action
from caipan_engine.errors import InvalidRules
from caipan_engine.game import Game
from caipan_engine.inputs import DealInputs
from caipan_engine.observation import Observation
from caipan_engine.table import Table
from caipan_player.candidates import Candidates
from training.sharing import Sharing

HOUSE_RULE_SHARE = 0.06


@dataclass(frozen=True)
class Coach(ABC):
    game: Game[Any]
    layout: ModuleType
    sharing: Sharing
    wide: int
    """The units of the first layer."""
    logistic: bool
    """Whether a value is the log-odds of a reward of 1, and not the reward."""
    tables: dict[str, int]
    """The presets, and how often each is played."""
    hands: int
    """In a whole training."""
    hands_at_once: int
    temperature: float
    """How far below the best a move's value can be and still be tried often."""
    trace: float
    """The λ of TD(λ): how much a target takes from what came after the seat's next decision."""
    forgetful: float
    """The share of hands played without the history, as for a view that has none."""

    @property
    def inputs(self) -> int:
        return int(self.layout.LAYOUT.size)

    def rules(self, chance: Random) -> Any:
        """A preset, now and then with one switch turned."""
        name = chance.choices(list(self.tables), list(self.tables.values()))[0]
        rules = self.game.house_rules.presets[name]
        if chance.random() < HOUSE_RULE_SHARE:
            switch = chance.choice([each.name for each in fields(rules) if type(each.default) is bool])
            with suppress(InvalidRules):
                turned = replace(rules, **{switch: not getattr(rules, switch)})
                turned.check()
                return turned
        return rules

    @abstractmethod
    def deal(self, rules: Any, chance: Random) -> DealInputs[Any]: ...

    @abstractmethod
    def team(self, board: Any, seat: int) -> int:
        """0 or 1."""

    @abstractmethod
    def choices(self, seen: Observation[Any], as_beginner: bool, memory: Any) -> Action | Candidates:
        """What a waiting seat weighs, or its move if there is nothing to weigh."""

    @abstractmethod
    def rewards(self, table: Table) -> list[float]:
        """By seat, of a hand that is over."""

    def memory(self) -> Any:
        """Anything that `choices` keeps from a deal to its end."""
        return None

    def is_about_stakes(self, board: Any) -> bool:
        """Whether the decision on turn follows from `merits` and not from the values alone."""
        return False

    def merits(self, seen: Observation[Any], actions: list[Action], values: list[float]) -> list[float]:
        return values

    def came_true(self, seen: Observation[Any], action: Action, end: Any) -> bool:
        """Whether what was assumed in weighing a choice about the stakes held in the end."""
        return True
