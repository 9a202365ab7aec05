"""Throughput, latency, memory, start-up time and token size."""

import random
from collections.abc import Iterator
from itertools import islice
from statistics import mean, median

from benchmarks import corpus, load
from benchmarks.calls import CALLS_A_ROUND, GAMES, requests

HEADER = "| Figure | Value |\n|---|---|"
FEW_TABLES = 2_000


def report(rounds: int) -> Iterator[str]:
    rng = random.Random(11)
    hands = {game: corpus.whole_hands(game, rng) for game in GAMES}
    for game, title in GAMES.items():
        played = list(islice(hands[game], 100))
        sizes = [len(call.request.state) for hand in played for call in hand[1:]]
        yield f"| Calls in a hand, {title} | {mean(map(len, played)):.0f} |"
        yield f"| Token, {title} | {mean(sizes):.0f} bytes on average, {max(sizes):,} at most |"

    def both_games() -> list[load.Request]:
        calls = [call for game in GAMES for call in corpus.mixed(hands[game], CALLS_A_ROUND // 2, rng)]
        return requests(rng.sample(calls, len(calls)))

    with load.referee() as one, load.referee("--workers", "2") as two:
        for server in (one, two):
            server.drive(both_games(), connections=16)
        rates = [
            [server.drive(both_games(), connections=16).per_second for server in (one, two)]
            for _ in range(rounds)
        ]
        alone, together = (median(column) for column in zip(*rates, strict=True))
        yield f"| Calls a second, one worker | {alone:,.0f} |"
        yield f"| Calls a second, two workers | {together:,.0f} |"
        paced = [one.drive(both_games(), rate=alone / 2) for _ in range(rounds)]
        p50, p99 = median(run.p50 for run in paced), median(run.p99 for run in paced)
        yield f"| Median latency at half load, one worker | {p50 * 1e3:.1f} ms |"
        yield f"| 99th percentile of the same | {p99 * 1e3:.1f} ms |"

    starts = []
    for _ in range(rounds):
        with load.referee() as server:
            starts.append(server.seconds_to_start)
    yield f"| From launching `caipan serve` to a worker that takes calls | {median(starts):.2f} s |"

    # As many calls to a fresh server each time: some tables played on, or ten times as many begun.
    for tables, calls_each in ((FEW_TABLES, 20), (10 * FEW_TABLES, 2)):
        calls = [
            call for hand in islice(corpus.whole_hands("doudizhu", rng, calls_each), tables) for call in hand
        ]
        with load.referee() as server:
            server.drive(requests(calls))
            yield f"| A worker's memory after {tables:,} tables | {server.largest_rss() / 1e6:.0f} MB |"
