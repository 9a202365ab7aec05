"""What the service needs from each game, besides its engine."""

from abc import abstractmethod
from typing import Any

from google.protobuf.message import DecodeError
from librt.strings import BytesWriter

from caipan_engine.actions import Action, ActionType
from caipan_engine.cards import in_order, ranks_of, suited
from caipan_engine.errors import ImpossibleState, InvalidInput
from caipan_engine.game import Game
from caipan_engine.inputs import DealInputs
from caipan_engine.observation import Observation
from caipan_engine.refusals import Reason, Refusal
from caipan_engine.seats import NOBODY
from caipan_engine.shuffle import can_pick
from caipan_engine.variant import Variant
from caipan_player.levels import Level
from caipan_service.tokens.state import Layout
from caipan_service.wire.reading import as_held, read_cards
from caipan_service.wire.rules import RulesCodec


class Codec(Layout):
    """`Any` here is the game's own board, position, variant, result or generated message."""

    def __init__(self, game: Game[Any], game_id: int, rules: RulesCodec, messages: Any, service: Any) -> None:
        super().__init__(game, game_id, rules)
        self.messages = messages
        """The game's generated package."""
        self.service = service
        """The descriptor of its gRPC service."""

    def token_format(self, inputs: DealInputs[Any]) -> int:
        """The oldest format whose releases can play the hand."""
        return 1 if self.rules.fit_first_release(inputs.rules) else 2

    def chosen_first_seat(self, origin: Any) -> int:
        """The seat that a Record's deal names to act first, where the seed would have picked one."""
        return NOBODY

    def shuffle_version(self, origin: Any, variant: Variant[Any]) -> int:
        return variant.shuffle_version if self.chosen_first_seat(origin) == NOBODY else 2

    @abstractmethod
    def read_action(self, message: Any, field: str, implied: ActionType | None = None) -> Action: ...

    @abstractmethod
    def read_inputs(self, message: Any, rules: Any, seed: bytes) -> DealInputs[Any]:
        """From a DealRequest or a Record."""

    def carry_over(self, inputs: DealInputs[Any], previous: Any) -> DealInputs[Any]:
        """Add what the last hand's final position leaves to the next, in a game that has matches."""
        return inputs

    @abstractmethod
    def write_inputs(self, inputs: DealInputs[Any]) -> Any:
        """A Record with the inputs of the deal, but for the rules."""

    @abstractmethod
    def write_dealt(self, position: Any) -> Any:
        """A Setup that shows how a fresh deal fell."""

    @abstractmethod
    def write_table(self, out: BytesWriter, board: Any, trustees: int, rules: bytes) -> None:
        """The serialised Table, from a spectator's board."""

    @abstractmethod
    def write_result(self, result: Any) -> Any: ...

    @abstractmethod
    def score_facts(self, facts: Any, variant: Any) -> Any:
        """The engine's result for a Facts message."""

    def settle(self, result: Any, request: Any) -> Any:
        """The result as the rest of a ScoreRequest changes it."""
        return result

    @abstractmethod
    def analyze(self, request: Any, variant: Any) -> list[Action] | Refusal: ...

    @abstractmethod
    def read_view(self, view: Any) -> Observation[Any]:
        """Of a seat that has a move to make."""

    @abstractmethod
    def hint(self, seen: Observation[Any], level: Level, limit: int) -> list[Action]:
        """The seat's legal actions, best first. Those past a `limit` may be left out."""

    @abstractmethod
    def button_hint(self, seen: Observation[Any]) -> list[Action]:
        """What a 提示 button steps through."""

    def dealt(self, inputs: DealInputs[Any], redeals: int) -> Any:
        """A Setup that shows how the cards fall."""
        return self.write_dealt(self.game.deal(inputs, redeals, []))

    def open_origin(self, origin: bytes) -> Any:
        try:
            return self.messages.Record.FromString(origin)
        except DecodeError:
            raise ImpossibleState("the inputs of its deal cannot be read") from None


def read_selected(request: Any, hand: bytes) -> bytes | Refusal:
    """The ranks of an AnalyzeRequest's selected cards. Cards that are not held are refused as `chosen` is."""
    if request.HasField("chosen"):
        raise InvalidInput("selected", "does not go with `chosen`; send one of the two")
    cards = in_order(read_cards(request.selected, "selected"))
    swept = as_held(Action(ActionType.PLAY, ranks_of(cards), cards=suited(cards)), hand)
    return swept.ranks if can_pick(hand, swept.ranks, swept.cards) else Refusal(Reason.CARDS_NOT_HELD)
