"""A hand in progress, for any game: turns, timeouts, trustees and the log."""

from typing import Any, final

from caipan_engine.actions import PASS, Action, ActionType
from caipan_engine.errors import require
from caipan_engine.events import Cause, Event, EventType
from caipan_engine.game import Game, Phase, Position
from caipan_engine.log import StepType, pack_action, pack_call, pack_trustee_changes
from caipan_engine.refusals import Reason, Refusal
from caipan_engine.seats import has
from caipan_engine.terms import Terms
from caipan_engine.trustees import Trustees


@final
class Table:
    """Each call returns a new table, whose `events` say what the call did, or a refusal."""

    def __init__(
        self, game: Game[Any], position: Position, trustees: Trustees, sequence: int, turn_number: int
    ) -> None:
        self.game = game
        self.position = position
        self.trustees = trustees
        self.sequence = sequence
        self.turn_number = turn_number
        self.log = b""
        """The steps since the deal, up to the last move."""
        self.first_trustees = trustees
        """The trustees where the log begins."""
        self.logged_trustees = trustees
        """The trustees where the log ends. The net effect of later changes is logged with the next move."""
        self.events: list[Event] = []

    def act(self, seat: int, action: Action, phase: Phase) -> "Table | Refusal":
        """A seat's own action, sent as one of `phase`."""
        refusal = self._out_of_turn(seat, phase)
        if refusal is not None:
            return refusal
        verdict = self.game.judge(self.position, action)
        if isinstance(verdict, Refusal):
            return verdict
        table = self._next()
        table._move(pack_action(seat, verdict), verdict, Cause.PLAYER)
        return table

    def timeout(self, seat: int) -> "Table | Refusal":
        refusal = self._out_of_turn(seat, self.position.phase)
        if refusal is not None:
            return refusal
        table = self._next()
        table._take_over(StepType.TIMEOUT, Cause.TIMEOUT)
        return table

    def set_trustee(self, seat: int, enabled: bool) -> "Table | Refusal":
        if self.position.phase == Phase.OVER:
            return Refusal(Reason.HAND_OVER)
        table = self._next()
        if enabled == has(self.trustees.seats, seat):
            table.sequence = self.sequence
        elif not enabled:
            table.trustees = self.trustees.off(seat)
            table.events.append(Event(EventType.TRUSTEE_OFF, seat))
        elif seat == self.position.seat:
            table._take_over(StepType.TRUSTEE_ON, Cause.TRUSTEE)
        else:
            table._make_trustee(seat)
        return table

    def is_paused(self) -> bool:
        """Whether a trustee is on turn, as happens only right after a re-deal."""
        return self.position.phase != Phase.OVER and has(self.trustees.seats, self.position.seat)

    def whole_log(self) -> bytes:
        if self.trustees == self.logged_trustees:
            return self.log
        return self.log + pack_trustee_changes(self.logged_trustees, self.trustees)

    def check(self) -> None:
        """Raise ImpossibleState unless the hand can be played on from here."""
        seats = self.game.seats
        require(
            self.trustees.fit(seats) and self.first_trustees.fit(seats) and self.logged_trustees.fit(seats),
            "the trustees",
        )
        require(1 <= self.turn_number <= self.sequence < 1 << 61, "the sequence and turn number")
        require(self.position.redeals < 1 << 30, "the number of re-deals")
        self.position.check_basics()
        self.game.check(self.position)

    def _out_of_turn(self, seat: int, phase: Phase) -> Refusal | None:
        if self.position.phase == Phase.OVER:
            return Refusal(Reason.HAND_OVER)
        if phase != self.position.phase:
            return Refusal(Reason.WRONG_PHASE)
        return None if seat == self.position.seat else Refusal(Reason.NOT_YOUR_TURN)

    def _next(self) -> "Table":
        """A copy for the methods below to change."""
        table = Table(self.game, self.position, self.trustees, self.sequence + 1, self.turn_number)
        table.log = self.log
        table.first_trustees = self.first_trustees
        table.logged_trustees = self.logged_trustees
        return table

    def _make_trustee(self, seat: int) -> None:
        self.trustees = self.trustees.on(seat, len(self.position.hands[seat]))
        self.events.append(Event(EventType.TRUSTEE_ON, seat))

    def _take_over(self, step: StepType, cause: Cause) -> None:
        """Make the seat on turn a trustee, and play for it."""
        seat = self.position.seat
        self.log = self.whole_log()
        if not has(self.trustees.seats, seat):
            self._make_trustee(seat)
        self.logged_trustees = self.trustees
        self._move(pack_call(step, seat), self._timeout_action(), cause)

    def _move(self, step: bytes, action: Action, cause: Cause) -> None:
        """Make a move, and then the trustees' moves. They stop at a re-deal, or they could loop for ever."""
        self.log = self.whole_log() + step
        self.logged_trustees = self.trustees
        self.turn_number += 1
        redeals = self.position.redeals
        self._apply(action, cause)
        while self.position.phase != Phase.OVER:
            if self.position.redeals != redeals:
                self.log = b""
                self.first_trustees = self.trustees
                self._pass_automatically()
                return
            if has(self.trustees.seats, self.position.seat):
                self._apply(self._timeout_action(), Cause.TRUSTEE)
            elif self._must_pass():
                self._apply(PASS, Cause.AUTO_PASS)
            else:
                return

    def _pass_automatically(self) -> None:
        while self._must_pass():
            self._apply(PASS, Cause.AUTO_PASS)

    def _must_pass(self) -> bool:
        game, position = self.game, self.position
        # The timeout action is always legal, which spares listing a leader's plays.
        if not game.rules(position).auto_pass or game.timeout_action(position).type != ActionType.PASS:
            return False
        return len(game.legal_actions(position)) == 1

    def _timeout_action(self) -> Action:
        verdict = self.game.judge(self.position, self.game.timeout_action(self.position))
        assert isinstance(verdict, Action), "the timeout action is always legal"
        return verdict

    def _apply(self, action: Action, cause: Cause) -> None:
        self.events.append(Event(EventType.ACTION, self.position.seat, action, cause))
        self.position = self.game.apply(self.position, action, self.events)


def deal(game: Game[Any], terms: Terms[Any], redeals: int = 0, trustees: Trustees | None = None) -> Table:
    """A new hand; or, for a replay, the hand as it stood right after a re-deal."""
    position: Position = game.deal(terms, terms.key(game.seats), redeals)
    table = Table(game, position, trustees or Trustees(), 1, 1)
    table.events.append(Event(EventType.REDEALT if redeals else EventType.DEALT, position.seat))
    table._pass_automatically()
    return table
