"""What is particular to `caipan_service.local()`. test_calls.py and the conformance suite run on it too."""

import os
import subprocess
import sys
from base64 import b64encode, urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

import caipan
from caipan.common import v1 as common
from caipan_service import in_process, local
from caipan_service.games.codecs import CODECS
from caipan_service.limits import MAX_REQUEST_BYTES
from caipan_service.referee.caller import LocalCaller
from caipan_service.referee.rpcs import Referee
from caipan_service.tokens.default_key import default_key
from tests.support.servers import serving

KEY, OTHER_KEY = os.urandom(64), os.urandom(64)
KEY_TEXT = b64encode(KEY).decode()
SEED = bytes(range(32))


@pytest.fixture(autouse=True)
def state_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(scope="module")
def remote():
    with (
        serving(env={"CAIPAN_STATE_KEYS": KEY_TEXT}) as server,
        caipan.connect(server.address, timeout=60) as client,
    ):
        yield client


def failure_of(call, *arguments, **named):
    with pytest.raises(caipan.CallFailed) as raised:
        call(*arguments, **named)
    return raised.value


@pytest.mark.parametrize("game", CODECS)
def test_a_hand_gets_the_servers_answers_and_states(remote, game):
    here, there = getattr(local(state_keys=[KEY_TEXT]), game), getattr(remote, game)
    turn = here.deal(seed=SEED)
    assert turn == there.deal(seed=SEED)
    while turn.phase != common.PHASE_OVER:
        before, turn = turn, here.act(turn, turn.legal_actions[-1])
        assert turn == there.act(before, before.legal_actions[-1])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "request_fields", [{"preset": "nowhere"}, {"seed": b"short"}, {"rules": {"base": 0}}]
)
def test_an_error_is_the_servers(remote, language, request_fields):
    here = failure_of(local(language=language).doudizhu.deal, **request_fields)
    there = failure_of(remote.with_options(language=language).doudizhu.deal, **request_fields)
    assert vars(here) == vars(there)


@pytest.mark.parametrize(("excess", "code"), [(0, "INVALID_ARGUMENT"), (1, "RESOURCE_EXHAUSTED")])
def test_the_limit_on_a_request_is_the_servers(remote, excess, code):
    tag_and_length = 4
    state = bytes(MAX_REQUEST_BYTES - tag_and_length + excess)
    here, there = (failure_of(client.gouji.get_turn, state) for client in (local(), remote))
    assert (here.code.name, here.reason, here.field) == (code, there.reason, there.field)
    assert here.code == there.code


def test_states_are_sealed_with_the_default_key():
    state = local().gouji.deal().state
    assert local(state_keys=[default_key()]).gouji.get_turn(state).state == state
    failure = failure_of(local(state_keys=[KEY]).gouji.get_turn, state)
    assert failure.reason == common.ERROR_REASON_STATE_UNKNOWN_KEY


def test_the_first_of_the_callers_keys_seals_and_no_file_is_made(state_folder):
    old, new = (local(state_keys=[key]).gouji.deal(seed=SEED) for key in (KEY, OTHER_KEY))
    assert local(state_keys=[OTHER_KEY, KEY]).gouji.get_turn(old.state).hands == old.hands
    assert local(state_keys=[OTHER_KEY, KEY]).gouji.deal(seed=SEED).state == new.state != old.state
    assert not list(state_folder.iterdir())


def test_a_key_is_read_in_every_form_that_the_server_takes():
    key = bytes(range(192, 256))
    url_safe = urlsafe_b64encode(key).decode()
    assert {"-", "_", "="} <= set(url_safe)
    state = local(state_keys=[key]).gouji.deal().state
    for text in (b64encode(key).decode() + "\r\n", url_safe, url_safe.rstrip("=")):
        assert local(state_keys=[text]).gouji.get_turn(state).state == state


def test_an_unsealed_state_opens_only_on_request():
    messages = CODECS["gouji"].messages
    dealt = Referee(CODECS["gouji"]).deal(messages.DealRequest(), LocalCaller())
    state = messages.DealResponse.FromString(dealt).turn.state
    assert failure_of(local().gouji.get_turn, state).reason == common.ERROR_REASON_STATE_UNSEALED
    assert local(accept_unsealed=True).gouji.get_turn(state).sequence == 1


@pytest.mark.parametrize(
    "keys",
    [[], "", KEY_TEXT, KEY, [""], [KEY[:32]], [KEY_TEXT[1:]], ["密钥"], [None]],
    ids=lambda keys: type(keys).__name__,
)
def test_bad_keys_are_refused_and_not_shown(keys):
    with pytest.raises(ValueError, match=r"state.key") as raised:
        local(state_keys=keys)
    assert KEY_TEXT[1:20] not in str(raised.value)


def test_a_fault_is_internal_and_keeps_its_cause(monkeypatch):
    def broken(request, caller):
        raise KeyError("the landlord's cards")

    working = in_process.methods
    monkeypatch.setattr(in_process, "methods", lambda referee: working(referee) | {"Deal": broken})
    failure = failure_of(local().gouji.deal)
    assert (failure.code, failure.reason) == (grpc.StatusCode.INTERNAL, common.ERROR_REASON_INTERNAL)
    assert "cards" not in str(failure) and isinstance(failure.__cause__, KeyError)


def test_threads_share_it():
    game, seeds = local().doudizhu, [bytes([number]) * 32 for number in range(64)]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(lambda seed: game.deal(seed=seed), seeds))
    assert together == [game.deal(seed=seed) for seed in seeds]


def test_it_loads_no_server_and_starts_no_thread():
    program = """if True:
        import sys, threading, caipan_service
        print(sorted({"caipan", "caipan_engine", "grpc"} & set(sys.modules)))
        with caipan_service.local() as client:
            client.gouji.deal()
            print("caipan_service.server" in sys.modules, threading.active_count())
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\nFalse 1\n"
