"""Calls in JSON, by protobuf's own mapping.

Requests are read here, since the libraries' errors give no path and quote values, which may be secrets.
Answers are written by protobuf-py, which is seven times as fast at that as Google's library.
"""

import json
import re
from functools import cache
from typing import Any, Final

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from google.protobuf.message_factory import GetMessageClass
from protobuf import wkt

from caipan.common import v1 as common
from caipan_service.either_base64 import from_base64
from caipan_service.games.codecs import CODECS
from caipan_service.referee.failure import Failure, malformed
from caipan_service.referee.requests import ECHOED, add_unknown_field

MAX_VALUES: Final = 200_000
"""In a request, counted by commas and brackets. An empty object takes 100 times its length in memory."""
MAX_ANSWER_BYTES: Final = 1_200_000
"""As protobuf: room for any Dou Dizhu turn and its view. As JSON it is ten times that."""

_NUMBER: Final = re.compile(r"-?[0-9]{1,20}(?P<inexact>(\.[0-9]{1,20})?([eE][-+]?[0-9]{1,2})?)")
_EXACT_FLOATS: Final = 2**53
_NO_ENUMS_VALUE: Final = 2**31 - 1


def to_protobuf(descriptor: Any, text: bytes) -> bytes:
    if len(text) > MAX_VALUES and sum(map(text.count, (b",", b"{", b"["))) > MAX_VALUES:
        raise _over_limit(f"is over the limit of {MAX_VALUES:,} JSON values")
    try:
        members = json.loads(text.decode().removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise malformed("is not JSON in UTF-8") from None
    if not isinstance(members, dict):
        raise malformed("is not a JSON object")
    request = GetMessageClass(descriptor)()
    _fill(request, members, "", echoed=False)
    return bytes(request.SerializeToString())


def to_json(descriptor: Any, answer: bytes) -> bytes:
    if len(answer) > MAX_ANSWER_BYTES:
        raise _over_limit("has an answer too large for JSON; ask for less, or in protobuf")
    return bytes(_REGISTRY.message(descriptor.full_name).type.from_binary(answer).to_json().encode())


def _fill(message: Any, members: dict[str, Any], path: str, echoed: bool) -> None:
    descriptor = message.DESCRIPTOR
    fields, echoed = _fields(descriptor), echoed or descriptor.name in ECHOED
    taken: dict[object, str] = {}
    for key, value in members.items():
        field = fields.get(key)
        if field is None:
            if not (descriptor.name == "Rules" and _is_off(value)):
                add_unknown_field(message, key)
        elif value is not None:
            if (other := taken.setdefault(field.containing_oneof or field, key)) != key:
                raise _invalid(path + field.name, f"cannot go together with {other}")
            _set(message, field, value, path + field.name, echoed)


def _set(message: Any, field: Any, value: Any, name: str, echoed: bool) -> None:
    if field.is_repeated and value == {}:
        # Lua has one empty table, which its encoders write as an object.
        return
    if field.is_repeated != isinstance(value, list):
        raise _invalid(name, "must be a list" if field.is_repeated else "may not be a list")
    if field.message_type is None:
        try:
            if field.is_repeated:
                getattr(message, field.name).extend([_scalar(field, entry, echoed) for entry in value])
            else:
                setattr(message, field.name, _scalar(field, value, echoed))
        except (ValueError, TypeError, OverflowError):
            raise _invalid(name, f"must be {_kind(field)}") from None
        return
    holder = getattr(message, field.name)
    for index, entry in enumerate(value if field.is_repeated else [value]):
        place = f"{name}[{index}]" if field.is_repeated else name
        if not isinstance(entry, dict):
            raise _invalid(place, "must be an object")
        inner = holder.add() if field.is_repeated else holder
        inner.SetInParent()
        _fill(inner, entry, f"{place}.", echoed)


def _scalar(field: Any, value: Any, echoed: bool) -> Any:
    """Raises ValueError or TypeError for a value of another kind."""
    if isinstance(value, bool) != (field.type == field.TYPE_BOOL):
        raise TypeError
    if field.type == field.TYPE_BYTES and isinstance(value, str):
        return from_base64(value)
    if field.type in (field.TYPE_BOOL, field.TYPE_STRING, field.TYPE_BYTES):
        return value
    if isinstance(value, str):
        if number := _NUMBER.fullmatch(value):
            value = float(value) if number["inexact"] else int(value)
        elif field.enum_type is not None:
            return _enum_number(field, value, echoed)
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_FLOATS:
        return int(value)
    return value


def _enum_number(field: Any, name: str, echoed: bool) -> int:
    if known := field.enum_type.values_by_name.get(name):
        return int(known.number)
    if field.containing_type.name == "Rules":
        # As in protobuf, a later value of a house rule is INVALID_RULES, even in a View.
        return _NO_ENUMS_VALUE
    if not echoed:
        raise ValueError
    # Unspecified rather than left out, so that a misspelt rank cannot turn a pair into a single.
    return 0


def _is_off(option: Any) -> bool:
    """A 64-bit zero is written as a string, and an enum's as its name."""
    return not option or (isinstance(option, str) and (option == "0" or option.endswith("_UNSPECIFIED")))


@cache
def _fields(descriptor: Any) -> dict[str, Any]:
    return {name: field for field in descriptor.fields for name in (field.name, field.json_name)}


def _kind(field: Any) -> str:
    if field.enum_type is not None:
        return f"a name or number of {field.enum_type.name}, such as {field.enum_type.values[-1].name}"
    kinds = {field.TYPE_BOOL: "true or false", field.TYPE_STRING: "a string", field.TYPE_BYTES: "base64"}
    return kinds.get(field.type, "a whole number in range")


def _invalid(field: str, problem: str, reason: Any = common.ERROR_REASON_INVALID_FIELD) -> Failure:
    return Failure("INVALID_ARGUMENT", reason, f"{field}: {problem}", {"field": field})


def _over_limit(problem: str) -> Failure:
    return _invalid("request", problem, common.ERROR_REASON_LIMIT_EXCEEDED)


def _with_imports(*files: Any) -> dict[str, FileDescriptorProto]:
    found: dict[str, FileDescriptorProto] = {}
    for file in files:
        found |= _with_imports(*file.dependencies)
        found[file.name] = FileDescriptorProto.FromString(file.serialized_pb)
        _add_json_names(found[file.name].message_type, file.message_types_by_name)
    return found


def _add_json_names(messages: Any, descriptors: Any) -> None:
    """Python's stubs leave them out."""
    for message in messages:
        descriptor = descriptors[message.name]
        for field in message.field:
            field.json_name = descriptor.fields_by_name[field.name].json_name
        _add_json_names(message.nested_type, descriptor.nested_types_by_name)


_FILES: Final = FileDescriptorSet(file=_with_imports(*(c.service.file for c in CODECS.values())).values())
_REGISTRY: Final[Any] = wkt.FileDescriptorSet.from_binary(_FILES.SerializeToString()).to_registry()
