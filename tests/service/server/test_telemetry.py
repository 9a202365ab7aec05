"""Logs, metrics and traces."""

import base64
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from caipan_cli.flags.keys import new_api_key
from caipan_service.server import reporter
from caipan_service.server.log_relay import LogRelay
from caipan_service.server.metrics import serve_metrics
from caipan_service.server.request_ids import caller_ids
from caipan_service.server.slot import Slot
from caipan_service.tokens.key_text import new_state_key
from tests.service.server.support import (
    PATIENCE,
    Held,
    call,
    connect,
    events,
    failure,
    metric,
    samples,
    scrape,
    serving,
    until,
)

TRACE, PARENT = "4bf9" * 8, "0a67" * 4
TRACEPARENT = f"00-{TRACE}-{PARENT}-01"
IDS = [("traceparent", TRACEPARENT), ("x-request-id", "request-7")]
SEED = b"a seed that must stay a secret.."


class Collector(trace_service_pb2_grpc.TraceServiceServicer):
    def __init__(self):
        self.batches = []
        self.seconds_left = None

    def Export(self, request, context):
        self.seconds_left = context.time_remaining()
        self.batches += request.resource_spans
        return trace_service_pb2.ExportTraceServiceResponse()

    def spans(self):
        return [span for batch in self.batches for scope in batch.scope_spans for span in scope.spans]


@pytest.fixture
def collector():
    collecting = Collector()
    server = grpc.server(ThreadPoolExecutor(1))
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collecting, server)
    collecting.url = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    yield collecting
    server.stop(None).wait()


def attributes(holder):
    return {attribute.key: attribute.value.string_value for attribute in holder.attributes}


def test_everything_is_reported_and_no_secret(collector):
    key, wrong_key, state_key = new_api_key(), new_api_key(), new_state_key()
    flags = ("--metrics-port", 0, "--log-level", "debug", "--otlp-endpoint", collector.url)
    with serving(*flags, "--backend-keys", key, "--state-keys", state_key) as server:
        channel = connect(server.address)
        series = {(sample.name, *sample.labels.items()) for sample in samples(server)}
        turn = call(channel, "Deal", key=key, metadata=IDS, seed=SEED).turn
        out_of_turn = {"state": turn.state, "seat": (turn.seat + 1) % 3}
        assert call(channel, "Timeout", key=key, **out_of_turn).HasField("refusal")
        call(channel, "Batch", key=key, calls=[{"timeout": out_of_turn}] * 2)
        failure(call, channel, "GetTurn", key=key, metadata=IDS, state=turn.state[:-1])
        failure(call, channel, "Deal", "gouji", key=wrong_key, seed=SEED)
        failure(call, channel, "Deal", key=key, preset=SEED.decode())
        assert failure(channel.unary_unary("/made.up/Method"), b"") == ("UNIMPLEMENTED", None)

        assert metric(server, "caipan_calls_total") == 6
        assert metric(server, "caipan_calls_total", game="gouji", method="Deal", code="UNAUTHENTICATED") == 1
        assert metric(server, "caipan_refusals_total", game="doudizhu", reason="NOT_YOUR_TURN") == 3
        assert metric(server, "caipan_errors_total", reason="STATE_TAMPERED") == 1
        assert metric(server, "caipan_call_duration_seconds_bucket", le="+Inf") == 6
        assert metric(server, "caipan_call_duration_seconds_sum", method="Batch") > 0
        assert series == {(sample.name, *sample.labels.items()) for sample in samples(server)}
        metrics = scrape(server)

        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        ids = {"trace_id": TRACE, "parent_span_id": PARENT, "request_id": "request-7"}
        assert events(server, "call", method="Deal", code="OK", **ids)
        assert events(server, "call_failed", reason="STATE_TAMPERED", field="state", **ids)
        assert "trace_id" not in events(server, "call", refusal="NOT_YOUR_TURN", method="Timeout")[0]
        log = server.log()

    until(lambda: len(collector.spans()) == 6)
    dealt, refused, _, damaged, *_ = collector.spans()
    assert dealt.name == "caipan.doudizhu.v1.DoudizhuService/Deal"
    assert (dealt.trace_id.hex(), dealt.parent_span_id.hex()) == (TRACE, PARENT)
    assert dealt.start_time_unix_nano < dealt.end_time_unix_nano
    assert attributes(refused)["caipan.refusal"] == "NOT_YOUR_TURN" and not refused.parent_span_id
    assert attributes(damaged)["caipan.error_reason"] == "STATE_TAMPERED"
    assert attributes(collector.batches[0].resource)["service.name"] == "caipan"

    told = log + metrics + str(collector.batches)
    for secret in (key.encode(), wrong_key.encode(), base64.b64decode(state_key), SEED, turn.state):
        start = secret[:18]
        for form in (
            start.decode("latin-1"),
            start.hex(),
            base64.b64encode(start).decode(),
            repr(start)[2:-1],
        ):
            assert form not in told
    page = (Path(__file__).parents[3] / "docs" / "operations.md").read_text()
    assert all(f"`{name}`" in page for name in re.findall(r"# TYPE (\w+)", metrics))


@pytest.mark.parametrize("compression", ["none", "gzip"])
def test_traces_by_opentelemetrys_variables_alone(collector, compression):
    variables = {"ENDPOINT": collector.url, "TIMEOUT": "600000", "COMPRESSION": compression}
    env = {f"OTEL_EXPORTER_OTLP_{name}": value for name, value in variables.items()}
    with serving(
        "--max-pending", 1, "--metrics-port", 0, env=env | {"OTEL_BSP_SCHEDULE_DELAY": "50"}
    ) as server:
        channel = connect(server.address)
        held = Held(channel)
        until(lambda: metric(server, "caipan_pending_calls") == 1)
        assert failure(call, channel, "Deal") == ("RESOURCE_EXHAUSTED", "OVERLOADED")
        held.finish()
        until(lambda: len(collector.spans()) == 2)
    assert [attributes(span).get("error.type") for span in collector.spans()] == ["RESOURCE_EXHAUSTED", None]
    assert 500 < collector.seconds_left < 700


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize("wildcard", ["0.0.0.0", "::"])
def test_metrics_on_a_wildcard_take_both_families(wildcard):
    with ExitStack() as held:
        port = int(serve_metrics(wildcard, 0, [Slot(0)], LogRelay(), held).rpartition(":")[2])
        for host in ("127.0.0.1", "::1"):
            connection = held.enter_context(closing(HTTPConnection(host, port, timeout=PATIENCE)))
            connection.request("GET", "/metrics")
            assert b"caipan_build_info" in connection.getresponse().read()


def test_only_failures_are_logged_by_default():
    with serving() as server, connect(server.address) as channel:
        call(channel, "Deal")
        failure(call, channel, "Score", metadata=IDS)
        assert events(server, "call_failed", method="Score", level="warning", trace_id=TRACE)
        assert len(server.log().splitlines()) == len(["worker_ready", "serving", "call_failed"])


@pytest.mark.parametrize(
    "header",
    [
        ("traceparent", TRACEPARENT.upper()),
        ("traceparent", TRACEPARENT + "-more"),
        ("traceparent", TRACEPARENT.replace(TRACE, "0" * 32)),
        ("traceparent", TRACEPARENT.replace(PARENT, "0" * 16)),
        ("traceparent", "ff" + TRACEPARENT[2:]),
        ("traceparent", TRACEPARENT + "\n"),
        ("x-request-id", "x" * 129),
        ("x-request-id", '", "level": "error'),
        ("x-request-id", ""),
    ],
)
def test_a_malformed_id_is_dropped(header):
    assert caller_ids([header]) == {}


def test_a_later_version_of_traceparent_is_understood():
    assert caller_ids([("traceparent", f"01{TRACEPARENT[2:]}-more")])["trace_id"] == TRACE


def test_a_flood_of_one_failure_is_thinned_and_counted(monkeypatch):
    throttle = reporter.Throttle()
    monkeypatch.setattr(reporter, "monotonic", lambda: 5.0)
    admitted = [throttle.admit("OVERLOADED") for _ in range(reporter.LINES_A_SECOND + 3)]
    assert admitted == [0] * reporter.LINES_A_SECOND + [None] * 3
    assert throttle.admit("INTERNAL") == 0
    monkeypatch.setattr(reporter, "monotonic", lambda: 6.0)
    assert [throttle.admit("OVERLOADED") for _ in range(2)] == [3, 0]
