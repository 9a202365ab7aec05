"""What a seat may play, given only its own cards and the table. Play, Analyze and Hint all ask here."""

from enum import IntEnum
from typing import Final, final

from caipan_engine.actions import PASS, Action, ActionType
from caipan_engine.cards import BIG_JOKER, SMALL_JOKER, TWO, ranks_of
from caipan_engine.gouji.plays import beats, has_joker, is_play, list_plays
from caipan_engine.gouji.rules import BurnLastPlay, Rules
from caipan_engine.refusals import Reason, Refusal
from caipan_engine.shuffle import can_pick

CONCEDE: Final = Action(ActionType.CONCEDE)


class Role(IntEnum):
    ORDINARY = 1
    MAY_BURN = 2
    """Asked about another pair's guarded play: an answer is a burn."""
    BURNER = 3


@final
class Situation:
    def __init__(self, rules: Rules, cards: bytes, to_beat: bytes, role: Role) -> None:
        self.rules: Final = rules
        self.cards: Final = cards
        self.hand: Final = ranks_of(cards)
        self.to_beat: Final = to_beat
        """The ranks of the play to beat. Empty on a lead."""
        self.role: Final = role

    def legal_actions(self) -> list[Action]:
        if self.role == Role.BURNER:
            return [CONCEDE, *self._burner_plays()]
        plays = list_plays(
            self.hand, self.to_beat, ActionType.BURN if self.role == Role.MAY_BURN else ActionType.PLAY
        )
        if self.to_beat:
            plays.insert(0, PASS)
        return plays

    def timeout_action(self) -> Action:
        if self.role == Role.BURNER:
            plays = self._burner_plays()
            return min(plays, key=self._burner_order) if plays else CONCEDE
        if self.to_beat:
            return PASS
        return Action(ActionType.PLAY, self.hand[: self.hand.count(self.hand[0])])

    def refusal(self, action: Action) -> Refusal | None:
        reason = self._broken_rule(action)
        return None if reason is None else Refusal(reason)

    def _broken_rule(self, action: Action) -> Reason | None:
        burning = self.role == Role.BURNER
        if action.type == ActionType.PASS:
            return Reason.BURNER_CANNOT_PASS if burning else None if self.to_beat else Reason.MUST_LEAD
        if action.type == ActionType.CONCEDE:
            return None if burning else Reason.NOT_BURNING
        if action.type != ActionType.PLAY and action.type != ActionType.BURN:
            return Reason.WRONG_PHASE
        if action.type == ActionType.BURN and self.role != Role.MAY_BURN:
            return Reason.NOTHING_TO_BURN
        if not can_pick(self.cards, action.ranks, action.cards):
            return Reason.CARDS_NOT_HELD
        if not is_play(action.ranks):
            return Reason.NO_SUCH_COMBINATION
        if self.to_beat and not beats(action.ranks, self.to_beat):
            return Reason.DOES_NOT_BEAT
        if action.type == ActionType.PLAY and self.role == Role.MAY_BURN:
            return Reason.BURN_NOT_DECLARED
        return Reason.BURN_NEEDS_JOKER if burning and not self._keeps_burning(action.ranks) else None

    def _keeps_burning(self, ranks: bytes) -> bool:
        """Every play of a burner after its first must hold a joker."""
        return has_joker(ranks) or (
            self.rules.burn_last_play == BurnLastPlay.EXEMPT and len(ranks) == len(self.hand)
        )

    def _burner_plays(self) -> list[Action]:
        return [
            play
            for play in list_plays(self.hand, self.to_beat, ActionType.PLAY)
            if self._keeps_burning(play.ranks)
        ]

    def _burner_order(self, play: Action) -> tuple[bool, int, int, int, int, int]:
        """Empties the hand; lowest first card; most of that rank; fewest jokers, big jokers, 2s."""
        ranks = play.ranks
        big = ranks.count(BIG_JOKER)
        jokers = ranks.count(SMALL_JOKER) + big
        return (len(ranks) < len(self.hand), ranks[0], -ranks.count(ranks[0]), jokers, big, ranks.count(TWO))
