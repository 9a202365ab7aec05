"""The judgement in a hint, as numbers. The unit is about one lead: what it takes to shed one weak play."""

from typing import Final

# What a part of a hand costs: less as it outranks more of the unseen cards, and as it is likelier to stand.
SINGLE: Final = 1.0
SINGLE_HEIGHT: Final = 0.9
SINGLE_STANDS: Final = 0.9
PAIR: Final = 1.0
PAIR_HEIGHT: Final = 0.8
PAIR_STANDS: Final = 0.8
TRIO: Final = 0.9
TRIO_HEIGHT: Final = 0.5
TRIO_STANDS: Final = 0.7
CHAIN: Final = 0.8
CHAIN_STANDS: Final = 0.7
BOMB: Final = 1.2
"""What any bomb is worth."""
BOMB_STANDS: Final = 0.3
ROCKET: Final = 1.7
KICKER: Final = 0.6
"""What a trio is expected to save by carrying a kicker."""
SPARE_WILD: Final = 0.3

# Any play.
WILD_SPENT: Final = 0.15
RUN_OUT: Final = 4.0
"""For a play after which the hand can be played out without losing the lead."""
BLOCK: Final = 5.0
"""Against letting an opponent go out."""

# Leads.
LEAD_OWN_COST: Final = 0.7
"""Under 1, so that of the parts of one split the weakest is led first."""
LEAD_HEIGHT: Final = 0.2
LEAD_SIZE: Final = 0.04
FEED: Final = 4.0
"""For a lead on which the partner can go out."""

# Answers to an opponent.
ANSWER: Final = 0.2
ANSWER_STANDS: Final = 0.7
ANSWER_AS_LANDLORD: Final = 0.1
ANSWER_BEFORE_PARTNER: Final = 0.1
PRESSURE: Final = 2.0
"""Divided by the number of cards that the opponent has left."""

# Answers to the partner.
OVERTAKE: Final = 0.1
OVERTAKE_STANDING: Final = 1.5
OVERTAKE_SHORT_HAND: Final = 0.8
