"""The judgement in a hint, as numbers. The unit is about one lead: what it takes to shed one weak set."""

from typing import Final

# A set costs 1, less as its rank is higher and as it is likelier to stand. 2s and jokers cost under 0.
SET_HEIGHT: Final = 0.6
SET_STANDS: Final = 0.7
SET_SIZE: Final = 0.0
TWO: Final = 0.45
SMALL_JOKER: Final = 0.8
BIG_JOKER: Final = 1.4
WILLING: Final = 0.5
"""The share of its 2s and jokers that a seat with a long hand is expected to spend on one play."""

# Any play.
RUN_OUT: Final = 4.0
"""For a play after which the hand can be played out without losing the lead."""
BLOCK: Final = 1.5
"""Against letting an opponent go out."""
OPENING: Final = 0.3

# Leads.
LEAD_OWN_COST: Final = 0.7
"""Under 1, so that the weakest set is led first."""
LEAD_STANDS: Final = 0.2
LEAD_HEIGHT: Final = 0.2
LEAD_SIZE: Final = 0.0
FEED: Final = 1.0
"""For a lead on which a teammate can go out."""

# Answers to an opponent.
ANSWER: Final = 0.1
ANSWER_STANDS: Final = 0.9
ANSWER_LAST: Final = 0.1
"""Where no teammate is still to be asked."""
PRESSURE: Final = 1.5
"""Divided by the number of cards that the opponent has left."""

# Answers to a teammate.
OVERTAKE: Final = 0.1
OVERTAKE_STANDING: Final = 1.0
OVERTAKE_SHORT_HAND: Final = 2.0
