"""Makes Gouji's refined net from that of self-play. It values team points alone, and sharpens close choices.

Self-play fits each value by itself, and its errors are mostly larger than the gap between two good moves.
Here the net is fitted to those gaps, as trials have measured them.
"""

import pickle
import zlib
from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import repeat
from pathlib import Path

import numpy as np
from scipy.sparse import vstack

from training.gouji import GOUJI_COACH, OWN, TEAM
from training.gouji_trials import Trials, hold_trials
from training.learner import Learner
from training.model import Floats, Inputs, Model

SHARES = (0.02, 0.05, 0.085, 0.2, 0.4)
"""The hands in each stage, as shares of those of self-play. A stage plays with the net of the one before."""
HANDS_AT_ONCE = 120
TASKS_MIXED = 16
BATCH = 4096
PASSES = 2
RATE = 0.0006
AVERAGE_KEPT = 0.98
VALUE_WEIGHT = 0.02
"""Of an error in a value, beside one in a gap."""


def refine(model: Model, hands: int, seed: int, workers: Executor, checkpoints: Path) -> Iterator[Model]:
    """Yields the net after each stage. `hands` is the number that self-play had."""
    start = model.copy()
    for last in start.arrays[4:]:
        last *= np.float32(TEAM / (TEAM + OWN / 2))  # The reward for its own place is gone.
    model, trials = start, list[Trials]()
    folder = checkpoints / f"gouji-trials-{zlib.crc32(start.as_file()):08x}"
    folder.mkdir(parents=True, exist_ok=True)
    for stage, share in enumerate(SHARES):
        count = min(HANDS_AT_ONCE, max(round(share * hands), 1))
        tasks = range(max(round(share * hands / count), 1))
        files = [folder / f"{seed}-{stage}-{task}.pickle" for task in tasks]
        trials += workers.map(_trials, repeat(model), repeat(count), files)
        model = fitted(start, trials, np.random.default_rng([seed, stage]))
        yield model


def _trials(model: Model, count: int, file: Path) -> Trials:
    """They are kept, so that a stopped training goes on where it was."""
    if not file.exists():
        part = file.with_suffix(".part")
        part.write_bytes(pickle.dumps(hold_trials(model, count, f"trials/{file.stem}")))
        part.replace(file)
    trials: Trials = pickle.loads(file.read_bytes())
    return trials


def fitted(start: Model, trials: list[Trials], chance: np.random.Generator) -> Model:
    refiner = Refiner(start, chance)
    order = np.concatenate([chance.permutation(len(trials)) for _ in range(PASSES)])
    for at in range(0, len(order), TASKS_MIXED):
        mixed = [trials[index] for index in order[at : at + TASKS_MIXED]]
        refiner.fit(mixed, RATE * (1 - at / len(order)), chance)
    return refiner.average


class Refiner(Learner):
    """Learns what to add to a trained net."""

    def __init__(self, start: Model, chance: np.random.Generator) -> None:
        self._start = start
        super().__init__(GOUJI_COACH.sharing.matrix(GOUJI_COACH.layout), GOUJI_COACH.wide, False, chance)
        self._learnt = [np.zeros_like(each) for each in self._learnt]
        self.average = start.copy()

    def model(self) -> Model:
        return Model([old + new for old, new in zip(self._start.arrays, super().model().arrays, strict=True)])

    def fit(self, trials: list[Trials], rate: float, chance: np.random.Generator) -> None:
        shared, best, rival = [
            vstack(part, format="csr") for part in zip(*[each.inputs() for each in trials], strict=True)
        ]
        facts = np.hstack([[each.made_rival, each.chances, each.targets, each.surprises] for each in trials])
        count = facts.shape[1]
        for rows in np.array_split(chance.permutation(count), max(count // BATCH, 1)):
            model = self.model()
            self._step(_gradients(model, shared[rows], best[rows], rival[rows], facts[:, rows]), rate)
            for average, weights in zip(self.average.arrays, model.arrays, strict=True):
                average += np.float32(1 - AVERAGE_KEPT) * (weights - average)


def _gradients(model: Model, shared: Inputs, best: Inputs, rival: Inputs, facts: Floats) -> list[Floats]:
    """On average, the surprise times `made_rival - chances` is the true gap times the variance of that."""
    made_rival, chances, targets, surprises = facts

    def errors(values: Floats) -> Floats:
        of_best, of_rival = np.split(values, 2)
        in_gap = chances * (1 - chances) * (of_rival - of_best) - (made_rival - chances) * surprises
        in_value = VALUE_WEIGHT * (np.where(made_rival, of_rival, of_best) - targets)
        return np.concatenate([in_value * (1 - made_rival) - in_gap, in_value * made_rival + in_gap])

    return model.gradients_of(vstack([shared + best, shared + rival], format="csr"), errors)
