"""The RPCs of one game, from a parsed request to a serialised answer, with no gRPC in between."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, final

from caipan.common import v1 as common
from caipan.doudizhu import v1 as layout
from caipan_engine.board import Phase
from caipan_engine.errors import InvalidInput, Problem
from caipan_engine.inputs import DealInputs
from caipan_engine.record import Record
from caipan_engine.refusals import Reason, Refusal
from caipan_engine.shuffle import SEED_SIZE
from caipan_engine.table import Table, deal
from caipan_engine.variant import Variant
from caipan_player.levels import Level
from caipan_service.errors import hand_not_over, missing, within
from caipan_service.games.bots import play_bots, read_bots
from caipan_service.games.codec import VALUE_UNIT, Codec
from caipan_service.games.doudizhu import solving
from caipan_service.games.migrations import from_format_1
from caipan_service.games.records import write_record
from caipan_service.games.turns import TurnOptions, read_options, write_turn
from caipan_service.referee import replays
from caipan_service.referee.caller import Caller, language_of
from caipan_service.referee.failure import check_waiting
from caipan_service.text import records as record_text
from caipan_service.text.narration.views import narrated
from caipan_service.text.rules import describe_rules
from caipan_service.text.sentences import sentence
from caipan_service.tokens.envelope import Envelope, is_sealed
from caipan_service.tokens.state import State, pack, unpack
from caipan_service.wire.actions import write_actions
from caipan_service.wire.fields import Nested, Number, field_of
from caipan_service.wire.reading import read_enum, read_seat

_TURN: Final = Nested(field_of(layout.PlayResponse, "turn"))
_REFUSAL: Final = Nested(field_of(layout.PlayResponse, "refusal"))
_REASON: Final = Number(field_of(layout.Refusal, "reason"))
_SENTENCE: Final = Nested(field_of(layout.Refusal, "message"))
_READINGS: Final = Nested(field_of(layout.Refusal, "readings"))
_ANALYZED: Final = Nested(field_of(layout.AnalyzeResponse, "legal_actions"))
_ANALYZE_REFUSAL: Final = Nested(field_of(layout.AnalyzeResponse, "refusal"))
_ANALYZED_CUT: Final = Number(field_of(layout.AnalyzeResponse, "legal_actions_cut"))
_RESULT: Final = Nested(field_of(layout.ScoreResponse, "result"))
_SOLVE_REFUSAL: Final = Nested(field_of(layout.SolveResponse, "refusal"))
_HINTS: Final = Nested(field_of(layout.HintResponse, "actions"))


@final
class Referee:
    """Each RPC raises InvalidInput for a malformed request."""

    def __init__(
        self,
        codec: Codec,
        keys: Sequence[bytes] = (),
        on_refusal: Callable[[Reason], None] | None = None,
        accept_unsealed: bool = False,
    ) -> None:
        self.codec: Final = codec
        self._envelope: Final = Envelope(codec.game_id, keys, accept_unsealed)
        self._on_refusal: Final = on_refusal

    def open(self, token: bytes) -> State:
        state = unpack(self.codec, self._envelope.unwrap(token))
        if not is_sealed(token):
            state.table.check()
        if token[0] == 1:
            from_format_1(self.codec, state)
        return state

    def token(self, state: State) -> bytes:
        return self._envelope.wrap(pack(self.codec, state))

    def begin(self, table: Table, inputs: DealInputs[Any]) -> State:
        origin = self.codec.write_inputs(inputs).SerializeToString(deterministic=True)
        return State(table, self.codec.rules.written(inputs.rules), origin)

    def deal(self, request: Any, caller: Caller) -> bytes:
        game = self.codec.game
        if request.entropy and not request.seed:
            raise InvalidInput("entropy", Problem("entropy_without_seed"))
        inputs = game.with_suits(
            self.codec.read_deal(request, request.seed or os.urandom(SEED_SIZE), self.open)
        )
        table = deal(game, inputs)
        return self._turn(self.begin(table, inputs), read_options(request, table.seats()), caller)

    def bid(self, request: Any, caller: Caller) -> bytes:
        return self._act(request, Phase.BIDDING, caller)

    def play(self, request: Any, caller: Caller) -> bytes:
        return self._act(request, Phase.PLAYING, caller)

    def timeout(self, request: Any, caller: Caller) -> bytes:
        state = self.open(request.state)
        return self._outcome(
            state, state.table.timeout(read_seat(request, "seat", state.table.seats())), request, caller
        )

    def set_trustee(self, request: Any, caller: Caller) -> bytes:
        state = self.open(request.state)
        seat = read_seat(request, "seat", state.table.seats())
        return self._outcome(state, state.table.set_trustee(seat, request.enabled), request, caller)

    def resign(self, request: Any, caller: Caller) -> bytes:
        state = self.open(request.state)
        seat = read_seat(request, "seat", state.table.seats())
        return self._outcome(state, state.table.resign(seat), request, caller)

    def play_bots(self, request: Any, caller: Caller) -> bytes:
        state = self.open(request.state)
        levels = read_bots(request, state.table.seats())
        if state.table.position.phase == Phase.OVER:
            return self._outcome(state, Refusal(Reason.HAND_OVER), request, caller)
        after = play_bots(self.codec, state, levels, request.max_moves, partial(check_waiting, caller))
        return self._outcome(state, after, request, caller)

    def get_turn(self, request: Any, caller: Caller) -> bytes:
        state = self.open(request.state)
        return self._turn(state, read_options(request, state.table.seats()), caller)

    def score(self, request: Any, caller: Caller) -> bytes:
        codec, game = self.codec, self.codec.game
        balances = tuple(request.balances[: game.most_seats + 1])
        if request.HasField("facts"):
            variant = self._variant(request)
            facts = codec.facts.read(request.facts, "facts.", variant.seats)
            result = game.settle(game.score(variant, facts), balances)
        else:
            table = self.open(request.state).table
            if table.position.phase != Phase.OVER:
                raise hand_not_over()
            if request.preset or request.rules.ByteSize():
                field = "preset" if request.preset else "rules"
                raise InvalidInput(field, "goes with `facts` only; a state carries its own rules")
            result = table.result(balances)
        return _RESULT.of(codec.results.serialised(result))

    def analyze(self, request: Any, caller: Caller) -> bytes:
        variant = self._variant(request)
        legal = self.codec.analyze(request, variant)
        if isinstance(legal, Refusal):
            return _ANALYZE_REFUSAL.of(self._refusal(legal, caller))
        listed = variant.shortened(legal)
        answer = write_actions(_ANALYZED, listed, partial(check_waiting, caller))
        return answer + _ANALYZED_CUT.of(len(listed) < len(legal))

    def hint(self, request: Any, caller: Caller) -> bytes:
        if not request.HasField("view"):
            raise missing("view")
        if request.limit < 0:
            raise InvalidInput("limit", "may not be negative")
        if request.style not in common.HintStyle.values():
            raise InvalidInput("style", "must be BEST or BUTTON")
        level = read_enum(Level, request.level or Level.STRONG, "level")
        with within("view"):
            seen = self.codec.read_view(request.view)
        pause = partial(check_waiting, caller)
        if request.style == common.HINT_STYLE_BUTTON:
            actions = self.codec.button_hint(seen)
        else:
            actions = self.codec.hint(seen, level, request.limit, pause)
        actions = actions[: request.limit or len(actions)]
        answer = write_actions(_HINTS, actions, pause)
        if request.with_values:
            values = self.codec.values(seen, actions, pause)
            answer += layout.HintResponse(values=[value / VALUE_UNIT for value in values]).SerializeToString()
        return answer

    def solve(self, request: Any, caller: Caller) -> bytes:
        verdict = solving.solve(self.open(request.state).table.position, partial(check_waiting, caller))
        return _SOLVE_REFUSAL.of(self._refusal(verdict, caller)) if isinstance(verdict, Refusal) else verdict

    def review(self, request: Any, caller: Caller) -> bytes:
        return replays.review_record(self.codec, request, caller, self._refusal)

    def get_record(self, request: Any, caller: Caller) -> bytes:
        record = write_record(self.codec, self.open(request.state), request.balances)
        text = record_text.format_record(self.codec, record)
        return bytes(self.codec.messages.GetRecordResponse(record=record, text=text).SerializeToString())

    def replay(self, request: Any, caller: Caller) -> bytes:
        return replays.answer_replay(self.codec, request, caller, self._replayed)

    def _replayed(
        self, outcome: Table | Refusal, record: Record, options: TurnOptions, caller: Caller
    ) -> bytes:
        if isinstance(outcome, Refusal):
            return _REFUSAL.of(self._refusal(outcome, caller))
        return self._turn(self.begin(outcome, record.inputs), options, caller)

    def list_rules(self, request: Any, caller: Caller) -> bytes:
        return bytes(describe_rules(self.codec, language_of(caller)).SerializeToString())

    def _variant(self, request: Any) -> Variant[Any]:
        return self.codec.game.variant(self.codec.rules.read(request.rules, request.preset))

    def _act(self, request: Any, phase: Phase, caller: Caller) -> bytes:
        state = self.open(request.state)
        seat = read_seat(request, "seat", state.table.seats())
        if not request.HasField("action"):
            raise missing("action")
        action = self.codec.read_action(request.action, "action")
        return self._outcome(state, state.table.act(seat, action, phase), request, caller)

    def _outcome(self, before: State, after: Table | Refusal, request: Any, caller: Caller) -> bytes:
        options = read_options(request, before.table.seats())
        if isinstance(after, Refusal):
            return _REFUSAL.of(self._refusal(after, caller))
        return self._turn(before.at(after), options, caller)

    def _turn(self, state: State, options: TurnOptions, caller: Caller) -> bytes:
        turn = write_turn(self.codec, state, self.token(state), options)
        return _TURN.of(narrated(self.codec, turn, language_of(caller)) if options.narrate else turn)

    def _refusal(self, refusal: Refusal, caller: Caller) -> bytes:
        if self._on_refusal is not None:
            self._on_refusal(refusal.reason)
        words = sentence(refusal, language_of(caller)).encode()
        readings = write_actions(_READINGS, list(refusal.readings))
        return _REASON.of(refusal.reason) + _SENTENCE.of(words) + readings
