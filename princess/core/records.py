"""Frozen dataclasses to JSON and back. Their fields' types are the one account of the format."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import MISSING, field, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from princess.core.document import Entry

Json: TypeAlias = Any

_SIMPLE: dict[object, Callable[[Entry], object]] = {
    str: Entry.text,
    Hashable: Entry.text,
    bool: Entry.flag,
    int: Entry.integer,
    float: Entry.real,
    Fraction: Entry.fraction,
}


def rooms_field(depth: int, *, seldom: bool = False, **options: Any) -> Any:
    """A dataclass field that holds room labels under `depth` levels of tuples.

    A label may itself be a number or a tuple, so only the field can say where the labels are.
    A `seldom` field is left out of the JSON when it has its default.
    """
    return field(metadata={"room_depth": depth, "seldom": seldom}, **options)


def as_json(value: object, room_depth: int | None = None) -> Json:
    """Records as objects, tuples as lists, and rooms and fractions as strings."""
    if value is None:
        return None
    if room_depth == 0:
        return str(value)
    if isinstance(value, tuple | list):
        inner = None if room_depth is None else room_depth - 1
        return [as_json(item, inner) for item in value]
    if isinstance(value, Fraction):
        return str(value)
    return fields_json(value) if is_dataclass(value) else value


def fields_json(record: Any, but: Collection[str] = ()) -> dict[str, Json]:
    return {
        entry.name: as_json(getattr(record, entry.name), entry.metadata.get("room_depth"))
        for entry in fields(record)
        if entry.name not in but
        if not entry.metadata.get("seldom") or getattr(record, entry.name) != entry.default
    }


def read_fields(record: type, entry: Entry, but: Collection[str] = ()) -> dict[str, Any]:
    """The reverse of `as_json`. A key that earlier releases did not write takes its default."""
    return {
        part.name: _value(hints(record)[part.name], entry[part.name])
        if entry.has(part.name) or part.default is MISSING
        else part.default
        for part in fields(record)
        if part.name not in but
    }


@cache
def hints(record: type) -> dict[str, Any]:
    return get_type_hints(record)


def _value(hint: Any, entry: Entry) -> object:
    if hint in _SIMPLE:
        return _SIMPLE[hint](entry)
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return entry.text(*parts)
    if origin is tuple and parts[-1] is ...:
        return tuple(_value(parts[0], item) for item in entry.items())
    if origin is tuple:
        return tuple(map(_value, parts, entry.items(len(parts))))
    if origin not in (Union, UnionType):
        parts = (hint,)
    if entry.is_null and NoneType in parts:
        return None
    if kinds := {part.kind: part for part in parts if hasattr(part, "kind")}:
        hint = kinds[entry["kind"].text(*kinds)]
    elif len(parts) > 1:
        written = Fraction if isinstance(entry.value, str) else type(entry.value)
        return _value(written if written in parts else parts[0], entry)
    return hint(**read_fields(hint, entry))
