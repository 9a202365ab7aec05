from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Scoring(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORING_UNSPECIFIED: _ClassVar[Scoring]
    SCORING_ISLAND: _ClassVar[Scoring]
    SCORING_TOURNAMENT: _ClassVar[Scoring]
    SCORING_DOUBLING: _ClassVar[Scoring]

class Wild(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WILD_UNSPECIFIED: _ClassVar[Wild]
    WILD_RANDOM: _ClassVar[Wild]
    WILD_KITTY: _ClassVar[Wild]
    WILD_NONE: _ClassVar[Wild]

class LoneWild(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    LONE_WILD_UNSPECIFIED: _ClassVar[LoneWild]
    LONE_WILD_WILD_HAND: _ClassVar[LoneWild]
    LONE_WILD_ANY_TIME: _ClassVar[LoneWild]

class Deck(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DECK_UNSPECIFIED: _ClassVar[Deck]
    DECK_42: _ClassVar[Deck]
    DECK_54: _ClassVar[Deck]

class Bidding(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BIDDING_UNSPECIFIED: _ClassVar[Bidding]
    BIDDING_FIRST_BID: _ClassVar[Bidding]
    BIDDING_AUCTION: _ClassVar[Bidding]
SCORING_UNSPECIFIED: Scoring
SCORING_ISLAND: Scoring
SCORING_TOURNAMENT: Scoring
SCORING_DOUBLING: Scoring
WILD_UNSPECIFIED: Wild
WILD_RANDOM: Wild
WILD_KITTY: Wild
WILD_NONE: Wild
LONE_WILD_UNSPECIFIED: LoneWild
LONE_WILD_WILD_HAND: LoneWild
LONE_WILD_ANY_TIME: LoneWild
DECK_UNSPECIFIED: Deck
DECK_42: Deck
DECK_54: Deck
BIDDING_UNSPECIFIED: Bidding
BIDDING_FIRST_BID: Bidding
BIDDING_AUCTION: Bidding

class Rules(_message.Message):
    __slots__ = ("scoring", "base", "max_multiplier", "wild", "lone_wild", "deck", "bidding", "forced_bid", "forced_finish", "four_single", "split_rocket", "anti_spring", "auto_pass")
    SCORING_FIELD_NUMBER: _ClassVar[int]
    BASE_FIELD_NUMBER: _ClassVar[int]
    MAX_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    WILD_FIELD_NUMBER: _ClassVar[int]
    LONE_WILD_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    BIDDING_FIELD_NUMBER: _ClassVar[int]
    FORCED_BID_FIELD_NUMBER: _ClassVar[int]
    FORCED_FINISH_FIELD_NUMBER: _ClassVar[int]
    FOUR_SINGLE_FIELD_NUMBER: _ClassVar[int]
    SPLIT_ROCKET_FIELD_NUMBER: _ClassVar[int]
    ANTI_SPRING_FIELD_NUMBER: _ClassVar[int]
    AUTO_PASS_FIELD_NUMBER: _ClassVar[int]
    scoring: Scoring
    base: int
    max_multiplier: int
    wild: Wild
    lone_wild: LoneWild
    deck: Deck
    bidding: Bidding
    forced_bid: bool
    forced_finish: bool
    four_single: bool
    split_rocket: bool
    anti_spring: bool
    auto_pass: bool
    def __init__(self, scoring: _Optional[_Union[Scoring, str]] = ..., base: _Optional[int] = ..., max_multiplier: _Optional[int] = ..., wild: _Optional[_Union[Wild, str]] = ..., lone_wild: _Optional[_Union[LoneWild, str]] = ..., deck: _Optional[_Union[Deck, str]] = ..., bidding: _Optional[_Union[Bidding, str]] = ..., forced_bid: _Optional[bool] = ..., forced_finish: _Optional[bool] = ..., four_single: _Optional[bool] = ..., split_rocket: _Optional[bool] = ..., anti_spring: _Optional[bool] = ..., auto_pass: _Optional[bool] = ...) -> None: ...
