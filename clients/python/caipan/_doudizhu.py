"""The calls of Dou Dizhu."""

from collections.abc import Iterable, Sequence

from caipan._binding import Awaiting, Blocking, rpc
from caipan._calls import GameCalls, Options, Overrides
from caipan._requests import hand_of, turn_of, whole
from caipan._transport import Call
from caipan.common import v1 as common
from caipan.doudizhu import v1 as pb


class _Calls(
    GameCalls[
        pb.Action,
        pb.Turn,
        pb.View,
        pb.Rules,
        pb.Facts,
        pb.Result,
        pb.Record,
        pb.GetRecordResponse,
        pb.Call,
        pb.Outcome,
        pb.ListRulesResponse,
    ]
):
    messages = pb

    @rpc
    def deal(
        self,
        *,
        seed: bytes | None = None,
        entropy: Sequence[bytes] = (),
        preset: str | None = None,
        rules: pb.Rules | Overrides = None,
        setup: pb.Setup | None = None,
        options: Options = None,
    ) -> Call[pb.Turn]:
        """Start a hand. `rules` override single options of the preset."""
        return self._call(
            "Deal",
            turn_of,
            seed=seed,
            entropy=entropy,
            preset=preset,
            rules=rules,
            setup=setup,
            options=options,
        )

    @rpc
    def analyze(
        self,
        hand: common.Hand | Iterable[common.Card] | str,
        *,
        to_beat: pb.Action | str | None = None,
        chosen: pb.Action | str | None = None,
        wild_rank: common.Rank | None = None,
        preset: str | None = None,
        rules: pb.Rules | Overrides = None,
    ) -> Call[pb.AnalyzeResponse]:
        """A hand's `.legal_actions`; or the readings of `chosen`, or its `.refusal`. Needs no state."""
        return self._call(
            "Analyze",
            whole,
            hand=hand_of(hand),
            to_beat=self._action(to_beat),
            chosen=self._action(chosen),
            wild_rank=wild_rank,
            preset=preset,
            rules=rules,
        )


class Doudizhu(_Calls, Blocking):
    """`client.doudizhu`."""


class AsyncDoudizhu(_Calls, Awaiting):
    """`client.doudizhu` under asyncio."""
