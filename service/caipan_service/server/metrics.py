"""The supervisor's Prometheus endpoint, which sums the workers' counters."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib.metadata import version
from itertools import accumulate
from typing import final

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from caipan_service.server import counters, ports
from caipan_service.server.slot import Slot


def serve_metrics(ip: str, port: int, slots: Sequence[Slot], held: ExitStack) -> str:
    """Give each slot a file to count in, serve until `held` closes, and return the address."""
    for slot in slots:
        slot.counters_file = _nameless_file()
        held.callback(os.close, slot.counters_file)
    registry = CollectorRegistry()
    registry.register(_Workers(slots))
    try:
        server, _ = start_http_server(port, ip, registry)
    except OSError as error:
        raise ports.cannot_listen("metrics_port", ports.join(ip, port), error) from None
    # A scraper that hangs up would otherwise put a traceback among the JSON lines.
    server.handle_error = lambda request, client_address: None  # type: ignore[method-assign]
    held.callback(server.server_close)
    held.callback(server.shutdown)
    return ports.join(ip, server.server_port)


def _nameless_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("caipan-counters")
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())


@final
class _Workers(Collector):
    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots = slots
        self._cells = [counters.Counters(slot.counters_file).cells for slot in slots]
        self._version = version("caipan")

    def collect(self) -> Iterator[Metric]:
        totals = [sum(column) for column in zip(*self._cells, strict=True)]
        yield from _calls(totals)
        for name, text, cells in (
            ("caipan_refusals", "Illegal moves, by the rule broken.", counters.REFUSALS),
            ("caipan_errors", "Failed calls, by the reason in their ErrorInfo.", counters.ERRORS),
        ):
            family = CounterMetricFamily(name, text, labels=("game", "reason"))
            for labels, cell in cells.items():
                family.add_metric(labels, totals[cell])
            yield family
        yield from self._processes()
        build = GaugeMetricFamily("caipan_build_info", "The release, as a label.", labels=("version",))
        build.add_metric((self._version,), 1)
        yield build

    def _processes(self) -> Iterator[Metric]:
        ready = [slot for slot in self._slots if slot.ready]
        pending = sum(self._cells[slot.number][counters.PENDING] for slot in ready)
        restarts = sum(slot.restarts for slot in self._slots)
        yield GaugeMetricFamily("caipan_pending_calls", "Calls that are running or queued.", pending)
        yield GaugeMetricFamily("caipan_workers", "Workers that are serving.", len(ready))
        yield CounterMetricFamily(
            "caipan_worker_restarts", "Workers started in place of dead ones.", restarts
        )
        families: dict[str, GaugeMetricFamily | CounterMetricFamily] = {
            "process_resident_memory_bytes": GaugeMetricFamily(
                "caipan_worker_resident_memory_bytes", "A worker's resident memory.", labels=("worker",)
            ),
            "process_cpu_seconds": CounterMetricFamily(
                "caipan_worker_cpu_seconds", "A worker's CPU time.", labels=("worker",)
            ),
        }
        for slot in ready:
            for metric in ProcessCollector(pid=slot.pid, registry=None).collect():
                if metric.name in families:
                    families[metric.name].add_metric((str(slot.number),), metric.samples[0].value)
        yield from families.values()


def _calls(totals: Sequence[float]) -> Iterator[Metric]:
    calls = CounterMetricFamily("caipan_calls", "Calls, by gRPC status.", labels=("game", "method", "code"))
    latency = HistogramMetricFamily(
        "caipan_call_duration_seconds", "From a call's arrival to its answer.", labels=("game", "method")
    )
    bounds = [*(str(float(bound)) for bound in counters.BUCKETS), "+Inf"]
    for labels, cells in counters.METHODS.items():
        for code, cell in cells.calls.items():
            calls.add_metric((*labels, code), totals[cell])
        counts = accumulate(totals[cell] for cell in cells.buckets)
        latency.add_metric(labels, list(zip(bounds, counts, strict=True)), totals[cells.seconds])
    yield calls
    yield latency
