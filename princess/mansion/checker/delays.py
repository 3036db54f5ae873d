"""Checking a certificate that the prey lasts some number of turns, wherever the cops start."""

import math

from princess.core.document import Entry, FalseClaim
from princess.graphs.index import Indexed
from princess.mansion.checker.kinds import CAPTURES, ESCAPES, listed_parts
from princess.mansion.rules import Rules, distances, least_by_counting, parts, restricted


def check_delay(certificate: Entry, plan: Indexed, rules: Rules, cops: int) -> float:
    """Turns that no start beats: however the cops are shared out, some part has too few (20PT)."""
    pieces = parts(plan)
    delays = []
    for entry, rooms in listed_parts(certificate, plan, pieces):
        part, team = restricted(plan, rooms), entry["cops"].whole(1)
        turns = 0 if entry["evidence"].is_null else _turns(entry["evidence"], part, rules, team)
        delays.append((max(turns, least_by_counting(part, rules, team)), team))
    needed = len(pieces)
    for turns, team in sorted(delays, reverse=True):
        needed += team
        if needed > cops:
            return turns
    return 0


def _turns(evidence: Entry, part: Indexed, rules: Rules, cops: int) -> float:
    kind = evidence["kind"].text("far", "ranks", "corners", "race", *ESCAPES)
    if kind == "far":
        return _far_apart(evidence, part, rules, cops)
    if kind in ESCAPES:
        ESCAPES[kind](evidence, part, rules, cops)
        return math.inf
    shown = CAPTURES[kind](evidence, part, rules, [])
    if shown.cops < cops:
        raise FalseClaim("the certificate is against fewer cops than it says")
    return shown.least or 0


def _far_apart(evidence: Entry, part: Indexed, rules: Rules, cops: int) -> int:
    """Two of the rooms are nearest to one cop, who is half their distance from one (20FR)."""
    if not rules.free_moves(part):
        raise FalseClaim("distances hold only for two-way doors and a prey who may stay")
    rooms = evidence["rooms"].rooms(part)
    if len(set(rooms)) <= cops:
        raise FalseClaim("the far rooms do not outnumber the cops")
    gap = distances(part.neighbours, rooms)
    nearest = {room: room for room in rooms}
    for room in gap:
        for other in part.neighbours[room]:
            nearest.setdefault(other, nearest[room])
    closest = min(gap[a] + 1 + gap[b] for a, b in part.doors() if nearest[a] != nearest[b])
    return (closest + 1) // 2
