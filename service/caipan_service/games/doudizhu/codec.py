"""Dou Dizhu's codec."""

from typing import Any, final

from librt.strings import BytesWriter

from caipan.doudizhu import v1 as pb
from caipan.doudizhu.v1 import service_pb2
from caipan_engine import inputs as shared
from caipan_engine.actions import Action, ActionType
from caipan_engine.board import Choice
from caipan_engine.doudizhu.board import ranks_named
from caipan_engine.doudizhu.deal import DealInputs, Setup
from caipan_engine.doudizhu.facts import check_facts
from caipan_engine.doudizhu.game import DOUDIZHU
from caipan_engine.doudizhu.rules import MOST_SEATS
from caipan_engine.doudizhu.scoring import score, within_balances
from caipan_engine.doudizhu.situation import Situation
from caipan_engine.observation import Observation
from caipan_engine.refusals import Refusal
from caipan_engine.seats import NOBODY
from caipan_player.doudizhu.button import near_selection
from caipan_player.doudizhu.hints import best_first, for_button
from caipan_player.levels import Level
from caipan_service.games.codec import Codec, read_selected
from caipan_service.games.doudizhu import actions, observations, results, snapshot, table
from caipan_service.tokens.packing import Reader
from caipan_service.wire.messages import card_messages, hand_messages, optional_seat
from caipan_service.wire.reading import (
    as_held,
    read_cards,
    read_entropy,
    read_hands,
    read_optional_seat,
    read_rank,
    read_seats,
)
from caipan_service.wire.rules import RulesCodec


@final
class DoudizhuCodec(Codec):
    def __init__(self) -> None:
        rules = RulesCodec(DOUDIZHU, pb.Rules, snapshot.FIRST_RELEASE)
        super().__init__(DOUDIZHU, 1, rules, pb, service_pb2.DESCRIPTOR.services_by_name["DoudizhuService"])

    def snapshot(self, position: Any) -> bytes:
        return snapshot.pack(position)

    def entries(self, position: Any) -> bytes:
        return snapshot.entries(position)

    def restore(
        self, reader: Reader, variant: Any, key: bytes, choices: list[Choice], entries: dict[int, bytes]
    ) -> Any:
        return snapshot.unpack(reader, variant, key, choices, entries)

    def token_format(self, inputs: shared.DealInputs[Any]) -> int:
        assert isinstance(inputs, DealInputs)
        return super().token_format(inputs) if inputs.first_bidder == NOBODY else 2

    def chosen_first_seat(self, origin: Any) -> int:
        shown: list[int] = list(origin.shown_seats)
        return shown[0] if shown else read_optional_seat(origin, "first_bidder", MOST_SEATS)

    def read_action(self, message: Any, field: str, implied: ActionType | None = None) -> Action:
        return actions.read_action(message, field, implied)

    def read_inputs(self, message: Any, rules: Any, seed: bytes) -> DealInputs:
        seats, setup = DOUDIZHU.variant(rules).seats, None
        if message.HasField("setup"):
            setup = Setup(
                read_hands(message.setup.hands, seats, "setup.hands"),
                read_optional_seat(message.setup, "first_bidder", seats, "setup."),
                read_cards(message.setup.kitty, "setup.kitty"),
                read_rank(message.setup.wild_rank, "setup.wild_rank"),
                read_rank(message.setup.sky_wild_rank, "setup.sky_wild_rank"),
            )
        return DealInputs(
            rules,
            seed,
            read_entropy(message.entropy, seats),
            setup,
            read_optional_seat(message, "first_bidder", seats),
            read_seats(message.shown_seats, seats, "shown_seats"),
        )

    def write_inputs(self, inputs: shared.DealInputs[Any]) -> pb.Record:
        assert isinstance(inputs, DealInputs)
        setup = None if inputs.setup is None else _write_setup(inputs.setup)
        return pb.Record(
            seed=inputs.seed,
            entropy=inputs.entropy,
            setup=setup,
            first_bidder=optional_seat(inputs.first_bidder),
            shown_seats=inputs.shown_seats,
        )

    def write_dealt(self, position: Any) -> pb.Setup:
        return _write_setup(
            Setup(tuple(position.hands), position.first_bidder, position.kitty, position.wild, position.sky)
        )

    def write_table(self, out: BytesWriter, board: Any, trustees: int, rules: bytes) -> None:
        table.write_table(out, board, trustees, rules)

    def write_result(self, result: Any) -> pb.Result:
        return results.write_result(result)

    def score_facts(self, facts: Any, variant: Any) -> Any:
        read = results.read_facts(facts, variant.seats)
        check_facts(variant, read)
        return score(variant.rules, read)

    def settle(self, result: Any, request: Any) -> Any:
        return within_balances(result, request.balances[: MOST_SEATS + 1]) if request.balances else result

    def analyze(self, request: Any, variant: Any) -> list[Action] | Refusal:
        hand = actions.read_hand(request.hand, variant, "hand")
        wild_ranks = ranks_named(*actions.read_wild_ranks(request, variant, ""))
        to_beat = None
        if request.HasField("to_beat"):
            to_beat = actions.read_to_beat(request.to_beat, wild_ranks, variant, "to_beat")
        situation = Situation(variant, hand, wild_ranks, to_beat)
        if request.selected:
            selected = read_selected(request, hand)
            return selected if isinstance(selected, Refusal) else near_selection(situation, selected)
        if not request.HasField("chosen"):
            return situation.legal_actions()
        return situation.legal_readings(
            as_held(self.read_action(request.chosen, "chosen", ActionType.PLAY), hand)
        )

    def read_view(self, view: Any) -> Observation[Any]:
        return observations.read_view(view, self.rules)

    def hint(self, seen: Observation[Any], level: Level, limit: int) -> list[Action]:
        return best_first(seen, level, limit)

    def button_hint(self, seen: Observation[Any]) -> list[Action]:
        return for_button(seen)


def _write_setup(setup: Setup) -> pb.Setup:
    return pb.Setup(
        hands=hand_messages(setup.hands),
        kitty=card_messages(setup.kitty),
        first_bidder=optional_seat(setup.first_seat),
        wild_rank=setup.wild,  # type: ignore[arg-type]
        sky_wild_rank=setup.sky,  # type: ignore[arg-type]
    )
