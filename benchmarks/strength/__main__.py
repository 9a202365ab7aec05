"""How well and how fast Hint plays. docs/hints.md describes the method; run it with `make bench-hints`."""

import hashlib
import math
import multiprocessing
import statistics
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import click

from benchmarks.strength.hands import GAME_OF
from benchmarks.strength.players import LOWEST_SET, RANDOM, RELEASED, RLCARD
from benchmarks.strength.trials import Trial
from tests.support.servers import serving

DEALT = [preset for preset in GAME_OF if preset != "endgame"]


@dataclass(frozen=True)
class Series:
    measure: str
    """A method of Trial."""
    trial: Trial
    deals: int


def every_series() -> Iterator[Series]:
    yield Series("match", Trial("classic", opponent=RLCARD), 500)
    yield Series("match", Trial("classic", opponent=RANDOM), 500)
    for preset in ("classic", "jj", "huanle_laizi", "duole"):
        yield Series("match", Trial(preset, opponent=RELEASED), 1000)
    for preset in DEALT:
        yield Series("match", Trial(preset, opponent=LOWEST_SET), 30 if GAME_OF[preset] == "gouji" else 100)
    for preset, deals in (("classic", 1000), ("duole", 80)):
        yield Series("match", Trial(preset, "strong", "normal"), deals)
        yield Series("match", Trial(preset, "normal", "easy"), deals)
    yield Series("dealt_again", Trial("classic"), 500)
    for preset, deals in (("classic", 500), ("jj", 250), ("four_player", 150)):
        yield Series("calibration", Trial(preset), deals)
    yield Series("review", Trial("classic"), 30)
    for preset in DEALT:
        yield Series("milliseconds", Trial(preset), 15 if GAME_OF[preset] == "gouji" else 25)
    for level in ("normal", "easy"):
        yield Series("milliseconds", Trial("classic", level), 25)


def summary(name: str, samples: list[float]) -> str:
    """A mean with its 95% confidence interval, or times by their percentiles."""
    if len(samples) < 2:
        return "too few samples"
    if name.startswith("milliseconds"):
        cuts = statistics.quantiles(samples, n=100, method="inclusive")
        return (
            f"median {cuts[49]:.2f}, p99 {cuts[98]:.2f}, most {max(samples):.2f}, of {len(samples):,} calls"
        )
    margin = 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{statistics.mean(samples):.3f} ± {margin:.3f}, {len(samples):,} deals"


@click.command(help=__doc__)
@click.option(
    "--released", required=True, type=click.Path(exists=True, path_type=Path), help="The installed release."
)
@click.option("--preset", "presets", type=click.Choice(DEALT), multiple=True, help="Only this preset.")
@click.option(
    "--measure", "measures", type=click.Choice({each.measure: 0 for each in every_series()}), multiple=True
)
@click.option("--scale", default=1.0, type=click.FloatRange(0), help="Multiplies the number of deals.")
@click.option("--seeds", default="benchmark", show_default=True, help="Names the series of deals.")
@click.option("--workers", default=2, type=click.IntRange(1), show_default=True)
def main(
    released: Path,
    presets: tuple[str, ...],
    measures: tuple[str, ...],
    scale: float,
    seeds: str,
    workers: int,
) -> None:
    with (
        serving(env={"PYTHONPATH": str(released.resolve())}) as server,
        ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool,
    ):
        for series in every_series():
            trial = replace(series.trial, released_address=server.address)
            if trial.preset not in (presets or DEALT) or series.measure not in (measures or [series.measure]):
                continue
            count = max(round(scale * series.deals), 2)
            deals = [hashlib.sha256(f"{seeds}/{index}".encode()).digest() for index in range(count)]
            figures: dict[str, list[float]] = defaultdict(list)
            for of_deal in pool.map(getattr(trial, series.measure), deals, chunksize=count // 50 + 1):
                for name, samples in of_deal.items():
                    figures[name] += samples
            against = f" against {trial.opponent}" if trial.opponent else ""
            for name, samples in sorted(figures.items()):
                click.echo(f"{trial.preset}, {trial.player}{against}, {name}: {summary(name, samples)}")


if __name__ == "__main__":
    main()
