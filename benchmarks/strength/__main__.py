"""How well and how fast Hint plays. docs/hints.md describes the method; run it with `make bench-hints`."""

import hashlib
import math
import multiprocessing
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import click

from benchmarks.strength.hands import GAME_OF
from benchmarks.strength.players import LOWEST_SET, RELEASED, RLCARD
from benchmarks.strength.trials import Trial
from tests.support.positions import RELEASED_PRESETS
from tests.support.servers import serving


@dataclass(frozen=True)
class Figure:
    measure: str
    """A method of Trial."""
    trial: Trial
    deals: int
    least: float = -math.inf
    most: float = math.inf


def figures() -> Iterator[Figure]:
    yield Figure("hands_won", Trial("classic", opponent=RLCARD), 3000, least=0.875)
    yield Figure("hands_won", Trial("classic", opponent=RELEASED), 2000, least=0.60)
    for preset in ("jj", "classic_laizi"):
        yield Figure("hands_won", Trial(preset, opponent=RELEASED), 1000, least=0.58)
    yield Figure("team_points", Trial("duole", opponent=RELEASED), 1200, least=0.5)
    for preset, game in GAME_OF.items():
        if preset not in RELEASED_PRESETS[game]:
            measure, deals, least = ("team_points", 60, 3.0) if game == "gouji" else ("hands_won", 500, 0.8)
            yield Figure(measure, Trial(preset, opponent=LOWEST_SET), deals, least)
    yield Figure("bidding_points", Trial("classic", opponent=RELEASED), 1000, least=0)
    yield Figure("dealt_again", Trial("classic"), 2000, most=0.1)
    for preset, deals in (("classic", 600), ("duole", 80)):
        yield Figure("hands_won", Trial(preset, "strong", "normal"), deals, least=0.55)
        yield Figure("hands_won", Trial(preset, "normal", "easy"), deals, least=0.55)
    for preset, game in GAME_OF.items():
        yield Figure("milliseconds", Trial(preset), 15 if game == "gouji" else 150, most=10)


def report(figure: Figure, samples: list[float]) -> bool:
    """Prints a mean with its 95% confidence interval, or times by their percentiles."""
    if figure.measure == "milliseconds":
        cuts = statistics.quantiles(samples, n=100)
        value, words = cuts[98], f"median {cuts[49]:.2f}, p99 {cuts[98]:.2f}, of {len(samples):,} calls"
    else:
        value, margin = statistics.mean(samples), 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
        words = f"{value:.3f} ± {margin:.3f}, {len(samples):,} deals"
    trial, reached = figure.trial, figure.least <= value <= figure.most
    against = f" against {trial.opponent}" if trial.opponent else ""
    line = f"{trial.preset}, {trial.player}{against}, {figure.measure.replace('_', ' ')}: {words}"
    click.echo(line if reached else f"{line}  MISSES ITS TARGET")
    return reached


@click.command(help=__doc__)
@click.option(
    "--released", required=True, type=click.Path(exists=True, path_type=Path), help="The installed release."
)
@click.option("--preset", "presets", type=click.Choice(GAME_OF), multiple=True, help="Only this preset.")
@click.option(
    "--measure", "measures", type=click.Choice({each.measure: 0 for each in figures()}), multiple=True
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
    reached = []
    with (
        serving(env={"PYTHONPATH": str(released.resolve())}) as server,
        ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool,
    ):
        for figure in figures():
            if figure.trial.preset in (presets or GAME_OF) and figure.measure in (
                measures or [figure.measure]
            ):
                measure = getattr(replace(figure.trial, released_address=server.address), figure.measure)
                count = max(round(scale * figure.deals), 2)
                deals = [hashlib.sha256(f"{seeds}/{index}".encode()).digest() for index in range(count)]
                samples = pool.map(measure, deals, chunksize=count // 50 + 1)
                reached.append(report(figure, [each for of_deal in samples for each in of_deal]))
    raise SystemExit(not all(reached))


if __name__ == "__main__":
    main()
