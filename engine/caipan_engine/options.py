"""House rules: their names, their presets, and how a table's choice resolves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Generic, TypeVar

from caipan_engine.errors import InvalidRules

Value = bool | int | IntEnum | tuple[int, ...]


@dataclass(frozen=True)
class Rules:
    auto_pass: bool = False

    def check(self) -> None:
        """Raise InvalidRules if an option is out of range."""


R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class Option:
    name: str
    term: str
    description: str
    numbers: str = ""
    """For an option that is not a choice: the numbers that it takes."""


@dataclass(frozen=True)
class Preset(Generic[R]):
    name: str
    description: str
    rules: R


@dataclass(frozen=True)
class Clash:
    """`option` has nothing to act on while `other` has `value`, so it must then keep its default."""

    option: str
    other: str
    value: Value


AUTO_PASS = Option("auto_pass", "自动过牌", "The referee passes for a seat that can do nothing else.")


def format_value(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, IntEnum):
        return value.name.lower().removeprefix("cards_")
    if isinstance(value, tuple):
        return ",".join(str(number) for number in value)
    return str(value)


@dataclass(frozen=True)
class HouseRules(Generic[R]):
    options: tuple[Option, ...]
    presets: tuple[Preset[R], ...]
    """The default table first."""
    clashes: tuple[Clash, ...]

    @property
    def default(self) -> R:
        return self.presets[0].rules

    def preset(self, name: str) -> R:
        for preset in self.presets:
            if name in (preset.name, ""):
                return preset.rules
        raise InvalidRules("preset", "unknown; the presets are " + ", ".join(p.name for p in self.presets))

    def choices(self, option: str) -> dict[str, Value]:
        """An option's values by their written names. Empty if it takes numbers."""
        default = getattr(self.default, option)
        if isinstance(default, bool):
            return {"on": True, "off": False}
        if isinstance(default, IntEnum):
            return {format_value(value): value for value in type(default)}
        return {}

    def resolve(self, base: R, overrides: Mapping[str, Any]) -> R:
        """Apply overrides. An inherited option that they leave with nothing to act on is switched off."""
        rules = replace(base, **overrides)
        for clash in self.clashes:
            default = getattr(self.default, clash.option)
            if getattr(rules, clash.other) != clash.value or getattr(rules, clash.option) == default:
                continue
            if clash.option in overrides:
                raise InvalidRules(
                    f"rules.{clash.option}",
                    f"with {clash.other} = {format_value(clash.value)} it can only be "
                    f"{format_value(default)}; change one of the two",
                )
            rules = replace(rules, **{clash.option: default})
        rules.check()
        return rules
