"""Sending each kind of evidence to its check, part by part in a disconnected mansion."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from princess.core.document import Entry, FalseClaim
from princess.graphs.index import Indexed
from princess.mansion.checker.folds import check_core, check_corners
from princess.mansion.checker.lemmas import check_girth, check_guard, check_strategy
from princess.mansion.checker.races import check_open_race
from princess.mansion.checker.shown import Shown
from princess.mansion.checker.tables import check_ranks, check_safe
from princess.mansion.rules import Rules, parts, restricted

CAPTURES = {
    "corners": check_corners,
    "ranks": check_ranks,
    "strategy": check_strategy,
    "guard": check_guard,
    "race": check_open_race,
}
ESCAPES = {"core": check_core, "girth": check_girth, "safe": check_safe}


def check_capture(evidence: Entry, plan: Indexed, rules: Rules, team: list[int]) -> Shown:
    """What the evidence shows about cops who start in the rooms of `team`."""
    if _kind(evidence) != "parts":
        return _capture(evidence, plan, rules, team)
    pieces = parts(plan)
    piece_of = {room: rooms[0] for rooms in pieces for room in rooms}
    teams: dict[int, list[int]] = {rooms[0]: [] for rooms in pieces}
    for room in team:
        teams[piece_of[room]].append(room)
    shown = []
    for entry, rooms in listed_parts(evidence, plan, pieces):
        own_team = [bisect_left(rooms, room) for room in teams[rooms[0]]]
        shown.append(_capture(entry["evidence"], restricted(plan, rooms), rules, own_team))
    if len(shown) < len(pieces):
        raise FalseClaim("a part of the mansion is left out")
    return Shown(
        how="each part has cops who win there",
        cops=sum(part.cops for part in shown),
        time=_slowest([part.time for part in shown]),
        # With one cop to a part there is no other way to share them out.
        least=_slowest([part.least if part.cops == 1 else None for part in shown]),
    )


def check_escape(evidence: Entry, plan: Indexed, rules: Rules, cops: int) -> str:
    """Why the prey escapes from this many cops."""
    pieces = parts(plan)
    if _kind(evidence) != "parts":
        if len(pieces) > 1:
            raise FalseClaim("the evidence is for a connected mansion, and this one is not")
        return _escape(evidence, plan, rules, cops)
    needed = len(pieces)
    for entry, rooms in listed_parts(evidence, plan, pieces):
        _escape(entry["evidence"], restricted(plan, rooms), rules, entry["cops"].whole(1))
        needed += entry["cops"].whole(1)
    if needed <= cops:
        raise FalseClaim(f"the parts are only shown to need {needed} between them")
    return f"the parts need at least {needed} cops between them"


def _kind(evidence: Entry) -> str:
    return evidence["kind"].text(*CAPTURES, *ESCAPES, "parts")


def _capture(evidence: Entry, plan: Indexed, rules: Rules, team: list[int]) -> Shown:
    kind = _kind(evidence)
    if kind not in CAPTURES:
        raise FalseClaim(f"evidence of kind {kind} does not show a capture here")
    if not team:
        raise FalseClaim("a part of the mansion has no cop")
    shown = CAPTURES[kind](evidence, plan, rules, team)
    if kind == "corners" and not evidence["ranks"].is_null:
        table = check_ranks(evidence["ranks"], plan, rules, team[:1])
        return replace(table, how=shown.how)
    return shown


def _escape(evidence: Entry, part: Indexed, rules: Rules, cops: int) -> str:
    kind = _kind(evidence)
    if kind not in ESCAPES:
        raise FalseClaim(f"evidence of kind {kind} does not show an escape here")
    return ESCAPES[kind](evidence, part, rules, cops)


def listed_parts(
    evidence: Entry, plan: Indexed, pieces: list[list[int]]
) -> Iterator[tuple[Entry, list[int]]]:
    piece_of = {room: at for at, rooms in enumerate(pieces) for room in rooms}
    seen = set()
    for entry in evidence["parts"].items():
        if (piece := piece_of[entry["room"].room(plan)]) in seen:
            raise FalseClaim("a part of the mansion is listed twice")
        seen.add(piece)
        yield entry, pieces[piece]


def _slowest(times: list[int | None]) -> int | None:
    known = [time for time in times if time is not None]
    return max(known) if len(known) == len(times) else None
