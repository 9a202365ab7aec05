"""Gouji's codec."""

from dataclasses import replace
from typing import Any, final

from librt.strings import BytesWriter

from caipan.gouji import v1 as pb
from caipan.gouji.v1 import service_pb2
from caipan_engine import inputs as shared
from caipan_engine.actions import Action, ActionType
from caipan_engine.board import Choice
from caipan_engine.gouji.deal import DealInputs
from caipan_engine.gouji.debts import collected
from caipan_engine.gouji.facts import check_facts, facts_of
from caipan_engine.gouji.game import GOUJI
from caipan_engine.gouji.rules import SEATS
from caipan_engine.gouji.scoring import debts_after, score
from caipan_engine.gouji.situation import Role, Situation
from caipan_engine.inputs import Setup
from caipan_engine.observation import Observation
from caipan_engine.refusals import Refusal
from caipan_player.gouji.button import near_selection
from caipan_player.gouji.hints import best_first, for_button
from caipan_player.levels import Level
from caipan_service.games.codec import Codec, read_selected
from caipan_service.games.gouji import actions, observations, results, snapshot, table
from caipan_service.tokens.packing import Reader
from caipan_service.wire.messages import hand_messages, optional_seat
from caipan_service.wire.reading import (
    as_held,
    read_action,
    read_entropy,
    read_hands,
    read_optional_seat,
)
from caipan_service.wire.rules import RulesCodec


@final
class GoujiCodec(Codec):
    def __init__(self) -> None:
        rules = RulesCodec(GOUJI, pb.Rules, snapshot.FIRST_RELEASE)
        super().__init__(GOUJI, 2, rules, pb, service_pb2.DESCRIPTOR.services_by_name["GoujiService"])

    def snapshot(self, position: Any) -> bytes:
        return snapshot.pack(position)

    def entries(self, position: Any) -> bytes:
        return snapshot.entries(position)

    def restore(
        self, reader: Reader, variant: Any, key: bytes, choices: list[Choice], entries: dict[int, bytes]
    ) -> Any:
        position = snapshot.unpack(reader, variant, key)
        position.choices = choices
        snapshot.restore_entries(position, entries)
        return position

    def token_format(self, inputs: shared.DealInputs[Any]) -> int:
        assert isinstance(inputs, DealInputs)
        return super().token_format(inputs) if all(map(snapshot.fits_first_release, inputs.debts)) else 2

    def read_action(self, message: Any, field: str, implied: ActionType | None = None) -> Action:
        return read_action(message, GOUJI, field, implied)

    def read_inputs(self, message: Any, rules: Any, seed: bytes) -> DealInputs:
        setup = None
        if message.HasField("setup"):
            hands = read_hands(message.setup.hands, SEATS, "setup.hands")
            setup = Setup(hands, read_optional_seat(message.setup, "leader", SEATS, "setup."))
        inputs = DealInputs(rules, seed, read_entropy(message.entropy, SEATS), setup)
        if not isinstance(message, pb.Record):
            return inputs
        debts = results.read_debts(message.debts, "debts")
        return replace(inputs, leader=read_optional_seat(message, "leader", SEATS), debts=debts)

    def carry_over(self, inputs: shared.DealInputs[Any], previous: Any) -> DealInputs:
        """The new hand's rules decide which debts are collected."""
        assert isinstance(inputs, DealInputs)
        facts = facts_of(previous)
        debts = collected(inputs.rules, debts_after(previous.rules, facts))
        return replace(inputs, leader=facts.places[-1], debts=debts)

    def write_inputs(self, inputs: shared.DealInputs[Any]) -> pb.Record:
        assert isinstance(inputs, DealInputs)
        return pb.Record(
            seed=inputs.seed,
            entropy=inputs.entropy,
            setup=None if inputs.setup is None else _write_setup(inputs.setup),
            leader=optional_seat(inputs.leader),
            debts=results.debt_messages(inputs.debts),
        )

    def write_dealt(self, position: Any) -> pb.Setup:
        return _write_setup(Setup(tuple(position.hands), position.leader))

    def write_table(self, out: BytesWriter, board: Any, trustees: int, rules: bytes) -> None:
        table.write_table(out, board, trustees, rules)

    def write_result(self, result: Any) -> pb.Result:
        return results.write_result(result)

    def score_facts(self, facts: Any, variant: Any) -> Any:
        read = results.read_facts(facts)
        check_facts(variant.rules, read)
        return score(variant.rules, read)

    def analyze(self, request: Any, variant: Any) -> list[Action] | Refusal:
        hand = actions.read_hand(request.hand, variant, "hand")
        to_beat = (
            actions.read_to_beat(request.to_beat, variant.deck, "to_beat")
            if request.HasField("to_beat")
            else b""
        )
        situation = Situation(
            variant, hand, to_beat, actions.read_role(request.role, variant, to_beat, "role")
        )
        if request.selected:
            selected = read_selected(request, hand)
            return selected if isinstance(selected, Refusal) else near_selection(situation, selected)
        if not request.HasField("chosen"):
            return situation.legal_actions()
        implied = ActionType.BURN if situation.role == Role.MAY_BURN else ActionType.PLAY
        chosen = as_held(self.read_action(request.chosen, "chosen", implied), hand)
        return situation.refusal(chosen) or [chosen.with_cards(b"")]

    def read_view(self, view: Any) -> Observation[Any]:
        return observations.read_view(view, self.rules)

    def hint(self, seen: Observation[Any], level: Level, limit: int) -> list[Action]:
        return best_first(seen, level, limit)

    def button_hint(self, seen: Observation[Any]) -> list[Action]:
        return for_button(seen)


def _write_setup(setup: Setup) -> pb.Setup:
    return pb.Setup(hands=hand_messages(setup.hands), leader=optional_seat(setup.first_seat))
