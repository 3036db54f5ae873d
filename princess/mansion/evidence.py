"""The kinds of evidence that a mansion's result carries. The manual prints these docstrings."""

from dataclasses import dataclass
from typing import TypeAlias

from princess.core.records import rooms_field
from princess.core.result import Evidence
from princess.graphs.index import Room

Fold: TypeAlias = tuple[Room, Room]


@dataclass(frozen=True, kw_only=True)
class Capture(Evidence):
    """Evidence that the cops win. `too_few` may show that one cop fewer does not."""

    too_few: "MansionEvidence | None" = None


@dataclass(frozen=True, kw_only=True)
class Ranks(Capture):
    """Caught: the rank of every position, with the cops to move, as a packed table (tag M0TB)."""

    kind: str = "ranks"
    cops: int
    order: tuple[Room, ...] = rooms_field(1)
    digits: tuple[tuple[str, ...], ...]
    symmetries: tuple[tuple[Room, ...], ...] = rooms_field(2, seldom=True, default=())


@dataclass(frozen=True, kw_only=True)
class Corners(Capture):
    """Caught: rounds of `[corner, cover]` pairs that leave one room (tag M0CO, tag 20PL). `ranks`
    is left out for a tree, and for a large mansion without `certify`.
    """

    kind: str = "corners"
    rounds: tuple[tuple[Fold, ...], ...] = rooms_field(3)
    ranks: Ranks | None = None

    @property
    def folds(self) -> tuple[Fold, ...]:
        return tuple(fold for folds in self.rounds for fold in folds)


@dataclass(frozen=True, kw_only=True)
class Move:
    """From this position the cops go `to` these rooms, and need at most `rank` turns in all."""

    cops: tuple[Room, ...] = rooms_field(1)
    prey: Room = rooms_field(0)  # noqa: RUF009
    rank: int
    to: tuple[Room, ...] = rooms_field(1)


@dataclass(frozen=True, kw_only=True)
class Strategy(Capture):
    """Caught: a move for each position that can arise from `start`, unless the prey is within
    reach. The rank falls each turn.
    """

    kind: str = "strategy"
    start: tuple[Room, ...] = rooms_field(1)
    moves: tuple[Move, ...]


@dataclass(frozen=True, kw_only=True)
class Guard(Capture):
    """Caught in one move: every room is one of these, or next to one."""

    kind: str = "guard"
    rooms: tuple[Room, ...] = rooms_field(1)


@dataclass(frozen=True, kw_only=True)
class Race(Capture):
    """Caught by one cop in a tree. Of the rooms that the prey can safely run to, `room` is the
    furthest from the cop (tag 20RA). It is null if he cannot run at all.
    """

    kind: str = "race"
    room: Room | None = rooms_field(0)  # noqa: RUF009


@dataclass(frozen=True, kw_only=True)
class Unrecorded(Capture):
    """No evidence for the capture, only a place for `too_few`."""

    kind: str = "unrecorded"


@dataclass(frozen=True, kw_only=True)
class Core(Evidence):
    """He escapes: `[corner, cover]` pairs leave two or more rooms, and no corner (tag M0CO)."""

    kind: str = "core"
    folds: tuple[Fold, ...] = rooms_field(2)
    core: tuple[Room, ...] = rooms_field(1)


@dataclass(frozen=True, kw_only=True)
class Girth(Evidence):
    """He escapes: among these rooms he has more exits than the cops can guard (tag 20EX)."""

    kind: str = "girth"
    rooms: tuple[Room, ...] = rooms_field(1)


@dataclass(frozen=True, kw_only=True)
class Safe(Evidence):
    """He escapes: a packed table of positions that he can always return to (tag M0TB)."""

    kind: str = "safe"
    cops: int
    order: tuple[Room, ...] = rooms_field(1)
    safe: tuple[str, ...]
    symmetries: tuple[tuple[Room, ...], ...] = rooms_field(2, seldom=True, default=())


@dataclass(frozen=True, kw_only=True)
class PartEvidence:
    """What this many cops can or cannot do in the connected part that holds `room`."""

    room: Room = rooms_field(0)  # noqa: RUF009
    cops: int
    evidence: "MansionEvidence | Far | None"


@dataclass(frozen=True, kw_only=True)
class Parts(Capture):
    """Either verdict, part by part (tag 20PT). In an escape, a part not listed needs one cop."""

    kind: str = "parts"
    parts: tuple[PartEvidence, ...]


@dataclass(frozen=True, kw_only=True)
class Far(Evidence):
    """In a certificate: more rooms than there are cops, all far from each other (tag 20FR)."""

    kind: str = "far"
    rooms: tuple[Room, ...] = rooms_field(1)


@dataclass(frozen=True, kw_only=True)
class Delay(Evidence):
    """A certificate: how long the prey lasts against so many cops in each listed part (tag 20PT). A
    part with no evidence has rooms out of the cops' reach (tag 20CT). `any_start` may be a smaller
    team's capture that takes, from the worst start, only as long as a walk across the mansion.
    """

    kind: str = "delay"
    parts: tuple[PartEvidence, ...]
    any_start: "MansionEvidence | None" = None


MansionEvidence: TypeAlias = (
    Corners | Ranks | Strategy | Guard | Race | Core | Girth | Safe | Parts | Unrecorded
)
