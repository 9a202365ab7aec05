"""Hint through the RPC: exactly the legal actions for a real View, and a clear error for any other."""

import random

import pytest

from caipan.common import v1 as common
from caipan_service.games import CODECS
from tests.support.local import Local

TABLES = [(game, preset.name) for game, codec in CODECS.items() for preset in codec.game.house_rules.presets]


def spelt(actions):
    return sorted(action.SerializeToString(deterministic=True) for action in actions)


def random_rules(local, chance):
    house_rules = local.codec.game.house_rules
    choices = {option.name: list(house_rules.choices(option.name).values()) for option in house_rules.options}
    rules = {name: chance.choice(values) for name, values in choices.items() if values}
    for clash in house_rules.clashes:
        if rules[clash.other] == clash.value:
            del rules[clash.option]
    return rules


def views(local, chance, hands, **table):
    """The view of the seat on turn, at every turn of a match that mixes hints with random play."""
    options = {"view_seats": range(local.codec.game.seats), "omit_hands": True}
    previous = {}
    for _ in range(hands):
        turn = local.Deal(seed=chance.randbytes(32), options=options, **table, **previous).turn
        while turn.phase != common.PHASE_OVER:
            view = turn.views[turn.seat]
            yield view
            choices = local.Hint(view=view, limit=1).actions if chance.random() < 0.7 else turn.legal_actions
            turn = local.act(turn, chance.choice(choices), options=options).turn
        if local.codec.game.name == "gouji":
            previous = {"previous_state": turn.state}


def assert_ranks_the_legal_actions(local, view):
    bare = local.pb.View()
    bare.CopyFrom(view)
    for field in ("legal_actions", "timeout_action", "events"):
        bare.ClearField(field)
    assert spelt(local.Hint(view=bare).actions) == spelt(view.legal_actions)


@pytest.mark.parametrize(("game", "preset"), TABLES)
def test_the_answer_is_the_legal_actions_at_every_preset(game, preset):
    local = Local(game)
    for view in views(local, random.Random(preset), 2 if game == "gouji" else 8, preset=preset):
        assert_ranks_the_legal_actions(local, view)


@pytest.mark.parametrize(("game", "mixes"), [("doudizhu", 20), ("gouji", 4)])
def test_the_answer_is_the_legal_actions_under_mixed_house_rules(game, mixes):
    local, chance = Local(game), random.Random(game)
    for _ in range(mixes):
        for view in views(local, chance, 2, rules=random_rules(local, chance)):
            assert_ranks_the_legal_actions(local, view)
