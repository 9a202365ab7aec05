"""A table's shape, resolved from its rules. Each game adds its own."""

from typing import Any, Final, Generic

from caipan_engine.actions import Action
from caipan_engine.board import Board
from caipan_engine.deck import Deck
from caipan_engine.invariant import require
from caipan_engine.options import R
from caipan_engine.stage import ChoiceStage, Stage


class Variant(Generic[R]):
    def __init__(self, rules: R, seats: int, deck: Deck, stages: list[Stage[Any, Any]]) -> None:
        self.rules: Final = rules
        self.seats: Final = seats
        self.deck: Final = deck
        self.stages: Final = stages
        """In order. The last is the play."""
        self.shuffle_version = 1
        """The oldest whose checkers know this table's deal."""
        self.most_listed = 0
        """Where a list of legal actions may be cut, or 0 if it never is."""
        self._order: Final = {stage.number: index for index, stage in enumerate(stages)}

    def has_stage(self, number: int) -> bool:
        return number in self._order

    def stage(self, number: int) -> Stage[Any, Any]:
        return self.stages[self._order[number]]

    def stage_after(self, number: int) -> Stage[Any, Any]:
        return self.stages[self._order[number] + 1]

    def is_past(self, board: Board, number: int) -> bool:
        return self._order[number] < self._order.get(board.stage, len(self.stages))

    def first_open_stage(self, board: Board) -> Stage[Any, Any]:
        for stage in self.stages[:-1]:
            if stage.waiting(board):
                return stage
        return self.stages[-1]

    def shortened(self, legal: list[Action]) -> list[Action]:
        """At most `most_listed`, with the first of every kind, length and rank. The last of the others go."""
        excess = len(legal) - self.most_listed
        if not self.most_listed or excess <= 0:
            return legal
        # Plays that are alike are listed together.
        kept: list[Action] = []
        at = len(legal) - 1
        while excess and at:
            play, before = legal[at], legal[at - 1]
            if play.kind == before.kind and play.rank == before.rank and len(play.ranks) == len(before.ranks):
                excess -= 1
            else:
                kept.append(play)
            at -= 1
        return legal[: at + 1] + kept[::-1]

    def check_choices(self, board: Board) -> None:
        """Raise ImpossibleState unless each choice was on offer to its seat when it was made."""
        made, index = board.choices, 0
        try:
            for count, choice in enumerate(made):
                board.choices = made[:count]
                while not (waiting := self.stages[index].waiting(board)) and index < len(self.stages) - 1:
                    index += 1
                stage = self.stages[index]
                require(
                    isinstance(stage, ChoiceStage)
                    and stage.number == choice.stage
                    and choice.seat in waiting
                    and (stage.secret if choice.action is None else choice.action in stage.offered(board)),
                    "a choice before play",
                )
        finally:
            board.choices = made
