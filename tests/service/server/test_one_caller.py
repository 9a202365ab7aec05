"""No one caller, and no reader of the log, stops the others. The limits are those of docs/operations.md."""

import gzip
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from caipan.doudizhu import v1 as pb
from tests.service.server import abuse, web
from tests.service.server.certificates import issue
from tests.service.server.support import PATIENCE, Held, call, events, metric, path, serving, until

pytestmark = pytest.mark.abuse

MIB = 1024 * 1024


@pytest.fixture(scope="module", autouse=True)
def seconds_until_cut_off(tmp_path_factory):
    """Callers that fall silent. They wait out their time while the other tests run, and the last one asks."""
    own = issue(tmp_path_factory.mktemp("tls"), "localhost")

    def until_closed(port):
        with socket.create_connection(("127.0.0.1", port), timeout=90) as connection:
            web.until_closed(connection)

    def seconds(wait, *arguments):
        began = time.monotonic()
        wait(*arguments)
        return time.monotonic() - began

    def http_request():
        with web.raw(plain.url) as connection:
            connection.sendall(web.head(path("Deal"), 1))
            connection.recv(1)

    with ExitStack() as held:
        waiting = held.enter_context(ThreadPoolExecutor(4))
        tls = held.enter_context(serving("--http-port", 0, "--tls-cert", own.cert, "--tls-key", own.key))
        plain = held.enter_context(abuse.target())
        yield {
            "gRPC handshake": waiting.submit(seconds, until_closed, tls.port),
            "HTTP handshake": waiting.submit(seconds, until_closed, int(tls.http_url.rpartition(":")[2])),
            "gRPC request": waiting.submit(seconds, Held(plain.connect()).future.exception),
            "HTTP request": waiting.submit(seconds, http_request),
        }


@contextmanager
def sparing_the_others():
    """Whatever the block does, the worker stays under 200 MB, and another's calls take under 2 seconds."""
    with abuse.target() as server, ThreadPoolExecutor(1) as other:
        channel, over = server.connect(), threading.Event()

        def longest_wait():
            waits = []
            while not (over.wait(0.05) and waits):
                began = time.monotonic()
                call(channel, "Deal")
                waits.append(time.monotonic() - began)
            return max(waits)

        waited = other.submit(longest_wait)
        try:
            yield server
        finally:
            over.set()
        assert server.megabytes() < 200 and waited.result() < 2
        assert not events(server, "library")


def ended(server, rpc, **labels):
    return metric(server, "caipan_calls_total", method=rpc, **labels)


def unread_bytes(server):
    return metric(server, "caipan_unsent_answer_bytes")


@pytest.mark.parametrize("analysis", [abuse.wild_analysis, abuse.whole_deck_analysis])
def test_a_connection_that_reads_nothing_gets_8_mib_of_answers(analysis):
    with sparing_the_others() as server:
        request = analysis()
        size = len(server.connect().unary_unary(request[0])(request[1]))
        calls = abuse.unread(server, request, 1000)
        until(lambda: ended(server, "Analyze") == 1 + 1000)
        answered = ended(server, "Analyze", code="OK") - 1
        assert (answered - 1) * size < 8 * MIB
        assert until(lambda: unread_bytes(server) == answered * size)
        assert metric(server, "caipan_errors_total", reason="OVERLOADED") == 1000 - answered
        for each in calls:
            each.cancel()
        assert until(lambda: unread_bytes(server) == 0)


@pytest.mark.parametrize("over_http", [False, True])
def test_a_worker_keeps_16_mib_of_unread_answers(over_http):
    with sparing_the_others() as server:
        if over_http:
            # As JSON this answer is too large for the kernel's buffers to take it all.
            request = web.in_json(*abuse.eight_wild_turn(server))
            size, count = len(web.send(server.url, *request).body), 3
            calls = [abuse.Posted(server, request, web.JSON) for _ in range(count)]
        else:
            request = abuse.whole_deck_analysis()
            size = len(server.connect().unary_unary(request[0])(request[1]))
            count = 16 * MIB // size + 2
            calls = abuse.unread(server, request, count, connections=count)
        kept = 16 * MIB // size
        until(lambda: ended(server, request[0].rpartition("/")[2]) == 1 + count)
        assert metric(server, "caipan_dropped_answers_total") == count - kept
        assert until(lambda: unread_bytes(server) == kept * size)
        for each in calls:
            each.cancel()
        assert until(lambda: unread_bytes(server) == 0)


@pytest.mark.parametrize("connections", [1, 50])
def test_padded_requests_at_once(connections):
    with sparing_the_others() as server:
        calls = abuse.at_once(server, abuse.swollen_hint(), 50, connections)
        answers = [each.result() for each in calls if each.exception() is None]
        assert len(answers) >= 5 and all(pb.HintResponse.FromString(answer).actions for answer in answers)
        assert metric(server, "caipan_errors_total", reason="OVERLOADED") == 50 - len(answers)


@pytest.mark.parametrize("encoding", ["proto", "gzip", "json"])
def test_padded_requests_at_once_over_http(encoding):
    target, body = abuse.swollen_json() if encoding == "json" else abuse.swollen_hint()
    options = {"kind": web.JSON if encoding == "json" else web.PROTO}
    if encoding == "gzip":
        body, options["content_encoding"] = gzip.compress(body), "gzip"
    with sparing_the_others() as server, ThreadPoolExecutor(50) as callers:
        statuses = list(
            callers.map(lambda _: web.send(server.url, target, body, **options).status, range(50))
        )
        answered = statuses.count(400 if encoding == "json" else 200)
        assert answered >= 5 and statuses.count(429) == 50 - answered


def test_a_worker_holds_10_mib_of_requests():
    with sparing_the_others() as server:
        unfinished = abuse.posted(server, (path("Hint"), bytes(2 * MIB - 1)), 6, missing=1)
        until(lambda: ended(server, "Hint"))
        assert until(lambda: metric(server, "caipan_pending_calls") == 5)
        assert ended(server, "Hint", code="RESOURCE_EXHAUSTED") == 1
        for each in unfinished:
            each.cancel()
        until(lambda: ended(server, "Hint") == 6)
        assert web.send(server.url, *abuse.swollen_hint(), web.PROTO).status == 200


@pytest.mark.parametrize(("connections", "admitted"), [(1, 192), (250, 250), ("over HTTP", 250)])
def test_calls_that_never_send_a_request(connections, admitted):
    with sparing_the_others() as server:
        if connections == "over HTTP":
            abuse.posted(server, (path("Play"), b""), 250, missing=1)
        else:
            abuse.silent(server, 250, connections, path("Play"))
        until(lambda: ended(server, "Play") >= 250 - admitted)
        assert until(lambda: metric(server, "caipan_pending_calls") == admitted)
        assert ended(server, "Play") == ended(server, "Play", code="RESOURCE_EXHAUSTED") == 250 - admitted


def test_16_more_requests_of_a_connection_arrive_once_16_calls_are_in_flight():
    with sparing_the_others() as server:
        abuse.silent(server, 16)
        until(lambda: metric(server, "caipan_pending_calls") == 16)
        channel = server.connect()
        arriving = [Held(channel) for _ in range(15)]
        until(lambda: metric(server, "caipan_pending_calls") == 16 + 15)
        assert call(channel, "ListRules").presets

        arriving.append(Held(channel))
        until(lambda: metric(server, "caipan_pending_calls") >= 16 + 16)
        waiting = channel.unary_unary(path("ListRules")).future(b"")
        until(lambda: metric(server, "caipan_pending_calls") >= 16 + 16 + 1)
        assert call(server.connect(), "ListRules").presets and not waiting.done()
        arriving[0].finish()
        assert pb.ListRulesResponse.FromString(waiting.result(PATIENCE)).presets


def test_others_are_answered_during_batches_of_the_longest_replays():
    with sparing_the_others() as server:
        batches = abuse.at_once(server, abuse.long_replay(server, batch=13), 4)
        until(lambda: metric(server, "caipan_pending_calls") >= 4)
        channel = server.connect()
        state = call(channel, "Deal").turn.state
        assert call(channel, "Batch", calls=[{"get_turn": {"state": state}}]).outcomes[0].turn.state == state
        assert not all(batch.done() for batch in batches)


def test_calls_go_on_while_nobody_reads_the_log():
    with abuse.target("--log-level", "debug", read_log=False) as server:
        channel, sent = server.connect(), 1500
        assert {abuse.bad_request(channel) for _ in range(sent)} == {"INVALID_ARGUMENT"}
        until(lambda: metric(server, "caipan_dropped_log_lines_total"))

        server.read_log()
        until(lambda: events(server, "lines_dropped"))
        server.process.terminate()
        until(lambda: events(server, "stopped"))
        dropped = sum(line["count"] for line in events(server, "lines_dropped"))
        assert len(events(server, "call_failed")) + dropped == sent


def test_silent_callers_are_cut_off_on_time(seconds_until_cut_off):
    limits = {"gRPC handshake": 30, "HTTP handshake": 60, "gRPC request": 30, "HTTP request": 30}
    waited = {name: seconds.result() for name, seconds in seconds_until_cut_off.items()}
    assert waited == pytest.approx(limits, abs=2)
