"""200 hands at once through the proxy, while the replicas are killed, replaced and given new keys."""

from itertools import count, islice

import grpc
import pytest

from tests.deploy.cluster import Cluster, keygen
from tests.deploy.crowd import Crowd
from tests.deploy.hands import Caller, Hand
from tests.deploy.tools import connect, healthy, wait_until
from tests.support.servers import serving

pytestmark = pytest.mark.deploy

HANDS = {"doudizhu": 150, "gouji": 50}
TOTAL = sum(HANDS.values())
UNAVAILABLE = grpc.StatusCode.UNAVAILABLE


def quiet_hands(caller, game):
    """Finished hands by name, each long enough to make a move at every stage of a rotation."""
    for number in count():
        hand = Hand(caller, game, number).finish()
        if len(hand.transcript) >= 10:
            yield (game, number), hand


def test_every_hand_ends_as_on_one_quiet_server(tmp_path):
    old, new, api_key = keygen(), keygen(), keygen("--api")
    with serving(env={"CAIPAN_STATE_KEYS": new}) as quiet, connect(quiet.address) as channel:
        expected = {}
        for game, number in HANDS.items():
            expected.update(islice(quiet_hands(Caller(channel), game), number))

    settings = {"CAIPAN_STATE_KEYS": old, "CAIPAN_BACKEND_KEYS": api_key, "CAIPAN_DRAIN_SECONDS": "3"}
    with Cluster(tmp_path, settings) as cluster:
        cluster.add(cluster.launch(3))
        proxy = cluster.start_proxy()
        wait_until(lambda: healthy(proxy), "the proxy finds the replicas")
        with connect(proxy) as channel, Crowd(Caller(channel, api_key), expected) as crowd:
            disturb(cluster, crowd, old, new)
            crowd.allow(1)
            crowd.catch_up()

    for name, hand in expected.items():
        assert crowd.hands[name].transcript == hand.transcript, name
        assert crowd.hands[name].turn.state == hand.turn.state, name
    calls = sum(len(hand.transcript) for hand in expected.values())
    print(f"{TOTAL} hands, {calls} calls that changed a state, retries: {dict(crowd.retries)}")


def disturb(cluster, crowd, old, new):
    def add(replicas):
        cluster.add(replicas)
        for replica in replicas:
            crowd.wait_until(replica.calls, "a new replica gets calls")
        assert crowd.under_way() == TOTAL

    def roll(keys, shares):
        """Replace the replicas one by one, with play going on in each mix of old and new."""
        cluster.settings["CAIPAN_STATE_KEYS"] = ",".join(keys)
        for replica, successor, share in zip(list(cluster.replicas), cluster.launch(3), shares, strict=True):
            add([successor])
            crowd.allow(share)
            cluster.stop(replica)
            crowd.catch_up()

    def sealing_keys():
        """The key ids of the hands' states, which follow a token's three-byte head."""
        return {hand.turn.state[3:7] for hand in crowd.hands.values()}

    crowd.allow(0.05)
    crowd.catch_up()
    (old_id,) = sealing_keys()
    first = next(iter(crowd.hands.values()))
    stale_state = first.turn.state

    # One replica dies with calls inside it, and stays in DNS for a while.
    victim = cluster.replicas[0]
    crowd.allow(0.15)
    victim.kill_mid_call()
    crowd.catch_up()
    assert not crowd.retries[UNAVAILABLE], "the proxy should repeat the calls on another replica"
    cluster.remove(victim)
    add(cluster.launch(1))

    # All die at once, so that only the callers' own retries can save the hands.
    retries = crowd.retries[UNAVAILABLE]
    crowd.allow(0.25)
    for replica in list(cluster.replicas):
        replica.kill_mid_call()
        cluster.remove(replica)
    crowd.wait_until(lambda: crowd.retries[UNAVAILABLE] >= retries + TOTAL, "the callers see the outage")
    add(cluster.launch(3))
    crowd.catch_up()

    retries = crowd.retries[UNAVAILABLE]
    roll([old, new], (0.3, 0.35, 0.4))
    assert sealing_keys() == {old_id}

    roll([new, old], (0.45, 0.5, 0.55))
    crowd.allow(0.7)
    crowd.catch_up()
    (new_id,) = sealing_keys()
    assert new_id != old_id
    assert first.call("GetTurn", state=stale_state).HasField("turn")

    roll([new], (0.75, 0.8, 0.85))
    with pytest.raises(grpc.RpcError, match="sealed with a key that this server does not have"):
        first.call("GetTurn", state=stale_state)
    assert crowd.under_way() == TOTAL
    assert crowd.retries[UNAVAILABLE] == retries, "a rolling restart should fail no call"
