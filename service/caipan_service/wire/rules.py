"""House rules on the wire. Options have the same names there as in the engine, and enums the same numbers."""

from enum import IntEnum
from functools import lru_cache
from typing import Any

from google.protobuf.message import DecodeError, Message
from google.protobuf.unknown_fields import UnknownFieldSet

from caipan.common import v1 as common
from caipan_engine.errors import ImpossibleState, InvalidRules
from caipan_engine.options import HouseRules, Value, format_value
from caipan_service.errors import BadRequest


def _has_later_option(message: Message) -> bool:
    """Ignoring a house rule would give wrong verdicts. But a later option that is off (0) changes nothing."""
    unknown = UnknownFieldSet(message)
    return any(unknown[index].data != 0 for index in range(len(unknown)))


class RulesCodec:
    def __init__(self, house_rules: HouseRules[Any], message: type[Message]) -> None:
        self._house_rules = house_rules
        self._message = message
        self.stored = lru_cache(maxsize=1024)(self._stored)
        self.serialised = lru_cache(maxsize=1024)(self._serialised)

    def read(self, message: Message, preset: str, inherited: Any = None) -> Any:
        """The engine's rules: the preset, or else what is inherited, with the message's overrides."""
        base = self._house_rules.preset(preset) if preset or inherited is None else inherited
        if _has_later_option(message):
            names = ", ".join(option.name for option in self._house_rules.options)
            raise InvalidRules(
                "rules", f"has an option that this release does not know; the options are {names}"
            )
        overrides = {field.name: self._value(field.name, value) for field, value in message.ListFields()}
        return self._house_rules.resolve(base, overrides) if overrides else base

    def write(self, rules: Any) -> Any:
        return self._message(
            **{option.name: getattr(rules, option.name) for option in self._house_rules.options}
        )

    def describe(self) -> list[common.OptionInfo]:
        return [
            common.OptionInfo(
                name=option.name,
                term=option.term,
                description=option.description,
                values=option.numbers or ", ".join(self._house_rules.choices(option.name)),
                default_value=format_value(getattr(self._house_rules.default, option.name)),
            )
            for option in self._house_rules.options
        ]

    def _value(self, name: str, value: Any) -> Value:
        default = getattr(self._house_rules.default, name)
        if isinstance(default, IntEnum):
            try:
                return type(default)(value)
            except ValueError:
                values = self._message.DESCRIPTOR.fields_by_name[name].enum_type.values[1:]  # type: ignore[union-attr]
                raise InvalidRules(
                    f"rules.{name}", "must be one of " + ", ".join(v.name for v in values)
                ) from None
        return tuple(value) if isinstance(default, tuple) else value

    def _serialised(self, rules: Any) -> bytes:
        return bytes(self.write(rules).SerializeToString(deterministic=True))

    def _stored(self, data: bytes) -> tuple[Any, bytes]:
        """The rules that a token carries, and their serialisation with every option of this release."""
        try:
            message = self._message.FromString(data)
            if _has_later_option(message):
                problem = "uses a house rule from a later release"
                raise BadRequest(common.ERROR_REASON_STATE_UNKNOWN_VERSION, "state", problem)
            rules = self.read(message, "")
        except (DecodeError, InvalidRules):
            raise ImpossibleState("its rules are not valid") from None
        return rules, self.serialised(rules)
