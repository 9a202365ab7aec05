"""Which thread answers a short call, and that it hides no backlog and holds nobody up."""

import threading
import time
import traceback

import grpc
import pytest

from caipan_service.server import poller
from caipan_service.server.calls import current
from tests.service.server.support import SERVING, Held, call, failure, health, path, until
from tests.service.server.test_app import answer_with, running


@pytest.fixture(params=["the polling thread", "the lane"])
def answerer(request, monkeypatch):
    """The lane answers where grpcio is of another release."""
    if request.param == "the lane":
        monkeypatch.setattr(poller, "GRPCIO", "0.")
    return request.param


def who_answers(request, context):
    polls = any(frame.filename == poller.__file__ for frame in traceback.extract_stack())
    return b"the polling thread" if polls else b"the lane"


def test_the_locked_grpcio_has_short_calls_answered_in_the_polling_thread(monkeypatch, answerer):
    answer_with(monkeypatch, who_answers)
    with running() as channel:
        assert channel.unary_unary(path("Deal"))(b"", timeout=60).decode() == answerer


def test_a_late_request_is_read_and_the_polling_thread_then_takes_over_again(monkeypatch):
    answer_with(monkeypatch, lambda request, context: request or who_answers(request, context))
    with running() as channel:
        deal, held = channel.unary_unary(path("Deal")), Held(channel)
        until(lambda: deal(b"", timeout=60) == b"the lane")
        assert held.finish(b"late") == b"late"
        until(lambda: deal(b"", timeout=60) == b"the polling thread")


def test_a_call_that_blocks_holds_nobody_up(monkeypatch, answerer):
    begun, release = threading.Event(), threading.Event()
    answer_with(monkeypatch, lambda request, context: begun.set() or (release.wait() and b"done"), "Play")
    with running() as channel:
        blocked = channel.unary_unary(path("Play")).future(b"")
        try:
            assert begun.wait(60) and health(channel) == SERVING
            assert call(channel, "Deal").turn.state
        finally:
            release.set()
        assert blocked.result() == b"done"


def test_a_backlog_of_short_calls_is_shed_and_each_admitted_one_gets_its_own_answer(monkeypatch, answerer):
    def echo(request, context):
        assert current.call.exchange is context
        time.sleep(0.005)
        return request

    answer_with(monkeypatch, echo)
    with running(max_pending=8) as channel:
        sent = {b"%d" % at: channel.unary_unary(path("Deal")).future(b"%d" % at) for at in range(300)}
        answered = [request for request, future in sent.items() if future.code() == grpc.StatusCode.OK]
        assert 8 <= len(answered) < len(sent)
        assert all(sent.pop(request).result() == request for request in answered)
        assert {failure(future.result) for future in sent.values()} == {("RESOURCE_EXHAUSTED", "OVERLOADED")}
