"""API keys and state keys."""

import grpc
import pytest
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from caipan_cli.flags.keys import new_api_key
from caipan_service.games.codecs import CODECS
from caipan_service.tokens.key_text import new_state_key
from tests.service.server.support import SERVING, call, connect, events, failure, health, serving
from tests.support.local import Local

OLD, NEW = new_state_key(), new_state_key()
BACKEND, OTHER_BACKEND, CLIENT = new_api_key(), new_api_key(), new_api_key()
BAD_KEY = ("UNAUTHENTICATED", "BAD_API_KEY")


def code(channel, rpc, game, key):
    try:
        call(channel, rpc, game, key)
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


def test_api_keys(server):
    env = {"CAIPAN_BACKEND_KEYS": f"{BACKEND},{OTHER_BACKEND}", "CAIPAN_CLIENT_KEYS": CLIENT}
    with serving(env=env) as guarded, connect(guarded.address) as channel, connect(server.address) as free:
        for game, codec in CODECS.items():
            for rpc in codec.service.methods_by_name:
                unguarded = code(free, rpc, game, None)
                assert failure(call, channel, rpc, game) == BAD_KEY
                assert (
                    code(channel, rpc, game, BACKEND) == code(channel, rpc, game, OTHER_BACKEND) == unguarded
                )
                if rpc == "Analyze":
                    assert code(channel, rpc, game, CLIENT) == unguarded
                else:
                    assert failure(call, channel, rpc, game, CLIENT) == ("PERMISSION_DENIED", "BACKEND_ONLY")

        for header in (
            "",
            "Bearer",
            BACKEND,
            f"Basic {BACKEND}",
            f"Bearer {BACKEND[:-1]}",
            f"Bearer {BACKEND}0",
        ):
            assert failure(call, channel, "Deal", metadata=[("authorization", header)]) == BAD_KEY
        assert call(channel, "Deal", metadata=[("authorization", f"bearer {BACKEND}")]).turn.state

        turn = call(channel, "Deal", key=BACKEND, options={"view_seats": range(3)}).turn
        asked = {"key": CLIENT, "view": turn.views[turn.seat]}
        assert call(channel, "Hint", **asked, style="HINT_STYLE_BUTTON").actions
        with pytest.raises(grpc.RpcError, match="send HINT_STYLE_BUTTON"):
            call(channel, "Hint", **asked, style="HINT_STYLE_BEST")
        with pytest.raises(grpc.RpcError, match="with_values: a client key may not ask a bot"):
            call(channel, "Hint", **asked, style="HINT_STYLE_BUTTON", with_values=True)

        assert health(channel) == SERVING
        assert len(ProtoReflectionDescriptorDatabase(channel).get_services()) == 5


def test_client_bots():
    turn = Local("doudizhu").Deal(options={"view_seats": range(3)}).turn
    with serving("--client-keys", CLIENT, "--client-bots") as server, connect(server.address) as channel:
        assert call(channel, "Hint", key=CLIENT, view=turn.views[turn.seat]).actions
        assert failure(call, channel, "Deal", key=CLIENT) == ("PERMISSION_DENIED", "BACKEND_ONLY")


def test_rotation_in_three_steps():
    with (
        serving("--state-keys", OLD) as before,
        serving("--state-keys", f"{OLD},{NEW}") as added,
        serving("--state-keys", f"{NEW},{OLD}") as moved,
        serving("--state-keys", NEW) as dropped,
    ):
        steps = [connect(step.address) for step in (before, added, moved, dropped)]
        first = turn = call(steps[0], "Deal", "gouji").turn
        # During each step's rollout, a hand goes back and forth between old and new replicas.
        for index in (1, 0, 1, 2, 1, 2, 3, 2, 3):
            turn = call(steps[index], "GetTurn", "gouji", state=turn.state).turn
            assert turn.hands == first.hands
        assert events(moved, "worker_ready")[0]["state_key_ids"][1] == first.state[3:7].hex()

        unsealed = Local("gouji").Deal().turn.state
        tampered = turn.state[:-1] + bytes([turn.state[-1] ^ 1])
        for state, reason in [
            (first.state, "STATE_UNKNOWN_KEY"),
            (unsealed, "STATE_UNSEALED"),
            (tampered, "STATE_TAMPERED"),
        ]:
            assert failure(call, steps[3], "GetTurn", "gouji", state=state) == ("INVALID_ARGUMENT", reason)
