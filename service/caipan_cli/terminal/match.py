"""One hand after another at a referee. Of each Turn it keeps the state, unread, and the views."""

import hashlib
import re
import secrets
from typing import Any

import caipan
import caipan_service
from caipan.common import v1 as common
from caipan_cli.terminal.displays import DISPLAYS
from caipan_engine.log import StepType
from caipan_service.games.codecs import CODECS
from caipan_service.tokens.key_text import KEY_SIZE


def private_referee(language: str) -> caipan.Client:
    """Its states never leave this process, so it takes a key of its own and writes none to disk."""
    return caipan_service.local(state_keys=[secrets.token_bytes(KEY_SIZE)], language=language)


def seed_for(label: str, hand: int) -> bytes:
    """The seed of a match's nth hand, from any text. 64 hex digits are the first hand's seed itself."""
    if re.fullmatch(r"[0-9a-fA-F]{64}", label):
        label = label.lower()
        if hand == 1:
            return bytes.fromhex(label)
    return hashlib.sha256(f"{hand}:{label}".encode(errors="backslashreplace")).digest()


class Match:
    """A call that fails leaves the match as it was, so it can be made again."""

    def __init__(
        self,
        client: caipan.Client,
        game: str,
        *,
        seed: str | None = None,
        person: int | None = None,
        shows: bool = False,
        carries_debts: bool = True,
        level: int = common.LEVEL_STRONG,
        **terms: Any,
    ) -> None:
        """`terms` go to every Deal. `shows` is whether the seat `person` shows its hand before each.

        `level` is that of the other seats.
        """
        self.game = game
        self.has_resigning = CODECS[game].game.has_step(StepType.RESIGN)
        self._carries_debts = DISPLAYS[game].carries_debts and carries_debts
        self._referee = getattr(client, game)
        # Only the referee knows its tables, and a Deal must name the seats whose views it wants.
        self.seats = range(len(self._referee.deal(**terms).table.seats))
        self.hand_number = 0
        self.hands_scored = 0
        self.totals = [0 for _ in self.seats]
        self.views: list[Any] = []
        self._person = person
        self._level = level
        self._seed = seed
        self._terms = terms | ({"shown_seats": [person]} if shows else {})
        self._state: bytes | None = None
        self._options = common.TurnOptions(
            view_seats=self.seats, omit_hands=True, omit_legal_actions=True, show_final_hands=True
        )

    @property
    def over(self) -> bool:
        return bool(self.views[0].phase == common.PHASE_OVER)

    @property
    def on_turn(self) -> int:
        """Of seats that choose together, the person is asked first."""
        view = self.views[0]
        return int(next((seat for seat in view.waiting_seats if seat == self._person), view.seat))

    def deal(self) -> None:
        seed = None if self._seed is None else seed_for(self._seed, self.hand_number + 1)
        carried = {"previous_state": self._state} if self._carries_debts else {}
        self._keep(self._referee.deal(seed=seed, options=self._options, **self._terms, **carried))
        self.hand_number += 1

    def act(self, action: Any) -> None:
        """For the seat on turn. Raises caipan.Refused."""
        send = self._referee.bid if self.views[0].phase == common.PHASE_BIDDING else self._referee.play
        self._keep(send(self._state, self.on_turn, action, options=self._options))

    def resign(self, seat: int) -> None:
        self._keep(self._referee.resign(self._state, seat, options=self._options))

    def hints(self) -> list[Any]:
        """The legal actions of the seat on turn, best first."""
        options = common.TurnOptions(
            view_seats=[self.on_turn], omit_hands=True, omit_legal_actions=True, history=True
        )
        (view,) = self._referee.get_turn(self._state, options=options).views
        return list(self._referee.hint(view, level=common.LEVEL_STRONG))

    def play_bots(self, *, for_the_person: bool = False) -> None:
        """About one round of moves, so that no call is long and the screen keeps up with the table."""
        bots = {seat: self._level for seat in self.seats if seat != self._person}
        if for_the_person and self._person is not None:
            bots[self._person] = common.LEVEL_STRONG
        self._keep(
            self._referee.play_bots(self._state, bots, max_moves=len(self.seats), options=self._options)
        )

    def record(self) -> str:
        return str(self._referee.get_record(self._state).text)

    def _keep(self, turn: Any) -> None:
        self._state, self.views = turn.state, list(turn.views)
        if self.over:
            self.hands_scored += 1
            self.totals = [a + b for a, b in zip(self.totals, self.views[0].result.scores, strict=True)]
