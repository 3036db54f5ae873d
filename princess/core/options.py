"""A puzzle's options. Each is declared once, and its flag, link key and form control follow."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from princess.core.limits import at_least_one, positive, yes_or_no
from princess.core.records import Json
from princess.core.room_lists import parse_rooms
from princess.errors import OptionError
from princess.wording import listed, shortened

FEWEST = "fewest"

# Options by name. Each puzzle ignores those of the others.
Rules: TypeAlias = Mapping[str, Json]


@dataclass(frozen=True)
class Option:
    """One keyword of a puzzle's solver.

    Attributes:
        name: The keyword, which is also the key in links.
        kind: What it holds. A `count` is a whole number, 1 or more; a `number` is above 0.
        default: Its value under the classic rules.
        label: The words on its control in a form.
        help: What its flag does. A flag that is on by default is turned off by `--no-NAME`.
        phrase: How a caption states it when it is not the default. `{}` stands for the value.
        fewest: Whether this count may be `"fewest"`, which calls the puzzle's `fewest` solver.
        advanced: Whether forms keep it out of a newcomer's sight.
        rule: Whether it changes the game, and not only what the solver is to find out.
        blank: What a form says when no room is chosen, unless that means the first room.
        recorded_as: Its key in results, if its own name is the key of an answer.
        needs: The option without which it means nothing.
    """

    name: str
    kind: Literal["count", "number", "flag", "room", "rooms"]
    default: Json
    label: str
    help: str
    phrase: str = ""
    fewest: bool = False
    advanced: bool = False
    rule: bool = True
    blank: str = ""
    recorded_as: str = ""
    needs: str = ""

    @property
    def key(self) -> str:
        """Its key in results."""
        return self.recorded_as or self.name

    @property
    def flag(self) -> str:
        return ("--no-" if self.default is True else "--") + self.name.replace("_", "-")

    def checked(self, value: Json) -> Json:
        """The value as JSON would hold it, or an error that names the option."""
        if self.kind == "flag":
            return yes_or_no(self.name, value)
        if self.kind == "count":
            return FEWEST if self.fewest and value == FEWEST else at_least_one(self.name, value)
        if self.kind == "number":
            return positive(self.name, value, self.default)
        if value is None or self.kind == "room":
            return None if value is None else str(value)
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise OptionError(f"{self.name} must be a list of rooms, not {shortened(repr(value))}")
        return [str(room) for room in value]

    def among(self, names: Collection[str], value: Json) -> Json:
        """The value, with rooms as people type them ("2, 4") split into a graph's own."""
        if self.kind != "rooms" or value is None:
            return value
        return [room for typed in value for room in parse_rooms(typed, names)]

    def in_words(self, value: Json) -> str:
        if value == self.default:
            return ""
        return self.phrase.format(listed(map(shortened, value)) if self.kind == "rooms" else value)


CHANCES = Option(
    "chances",
    "flag",
    False,
    "The doors’ numbers are chances",
    "a door's weight is the chance of taking it",
    phrase="given chances of moving",
    advanced=True,
)

CERTIFY = Option(
    "certify",
    "flag",
    False,
    "Record why nothing is quicker",
    "also record the evidence that the value is least, for `princess verify`",
    advanced=True,
    rule=False,
)
