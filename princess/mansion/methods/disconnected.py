"""The search in a mansion of several connected parts.

The prey picks his part after seeing the cops, so every part must hold enough of them, and the
capture time is that of the slowest part. Each spare cop goes to whichever part is slowest: no
other use of him can lower the time (20PT).
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heapify, heapreplace

from princess.mansion.evidence import Corners, PartEvidence, Parts, Race, Ranks
from princess.mansion.methods.connected import Part
from princess.mansion.methods.incumbent import Finding, escape


def fewest(parts: Sequence[Part]) -> Iterator[Finding]:
    """Escapes from more and more cops, and then the capture by the fewest that win."""
    captures: list[Finding] = []
    fewer: dict[int, Finding] = {}
    yield from _escapes(parts, captures, fewer)
    yield _together(parts, captures, fewer, sum(found.cops for found in captures))


def search(parts: Sequence[Part], cops: int) -> Iterator[Finding]:
    """What this many cops can do, if they are fewer than the rooms."""
    captures: list[Finding] = []
    fewer: dict[int, Finding] = {}
    for found in _escapes(parts, captures, fewer):
        if found.cops >= cops:
            yield replace(found, cops=cops)
            return
    spare = cops - sum(found.cops for found in captures)
    slowest = [(-_time(found), at) for at, found in enumerate(captures)]
    heapify(slowest)
    if spare:
        at = slowest[0][1]
        least = parts[at].bounded(captures[at].cops + spare)
        yield replace(
            _together(parts, captures, fewer, cops),
            lower_bound=max(1, least.lower_bound or 0),
            delays=_delays(parts, fewer | {at: least}),
        )
    while spare and slowest[0][0] < -1:
        at = slowest[0][1]
        fewer[at] = captures[at]
        *_, captures[at] = parts[at].search(captures[at].cops + 1)
        heapreplace(slowest, (-_time(captures[at]), at))
        spare -= 1
    yield _together(parts, captures, fewer, cops)


def _escapes(
    parts: Sequence[Part], captures: list[Finding], beaten: dict[int, Finding]
) -> Iterator[Finding]:
    """Ever stronger escapes. Meanwhile each part's smallest winning team goes into `captures`.

    `beaten` gets the escape from one cop fewer, unless that is none.
    """
    too_few = len(parts) - 1
    yield _escape(parts, beaten, too_few)
    for at, part in enumerate(parts):
        if part.easy_escape.cops:
            beaten[at] = part.easy_escape
            too_few += part.easy_escape.cops
    yield _escape(parts, beaten, too_few)
    for at, part in enumerate(parts):
        for found in part.fewest():
            known = beaten[at].cops if at in beaten else 0
            if found.verdict == "escapes" and found.cops > known:
                too_few += found.cops - known
                beaten[at] = found
                yield _escape(parts, beaten, too_few)
        captures.append(found)


def _escape(parts: Sequence[Part], beaten: dict[int, Finding], cops: int) -> Finding:
    return escape(cops, "parts", _evidence([(parts[at], found) for at, found in beaten.items()]))


def _together(
    parts: Sequence[Part], captures: list[Finding], fewer: dict[int, Finding], cops: int
) -> Finding:
    """To be quicker, the slowest part needs another cop, and no other part can do with fewer."""
    at, slowest = max(enumerate(captures), key=lambda part: _time(part[1]))
    time = _time(slowest)
    # With one cop to a part there is no other way to share them out, and tables give their times.
    evident = cops == len(parts) and all(map(_shows_its_least, captures))
    slow = {} if evident or time <= 1 else fewer | {at: slowest}
    return Finding(
        verdict="caught",
        method="parts",
        cops=cops,
        start=tuple(room for found in captures for room in found.start),
        capture_time=time,
        lower_bound=time,
        any_start_known=True,
        evidence=_evidence(list(zip(parts, captures, strict=True))),
        delays=_delays(parts, slow),
        unwritten=any(found.unwritten or not found.evidence for found in [slowest, *slow.values()]),
    )


def _delays(parts: Sequence[Part], slow: dict[int, Finding]) -> tuple[PartEvidence, ...]:
    delays: list[PartEvidence] = []
    for at, found in sorted(slow.items()):
        # Short of a table of its own or far rooms, a team's lower bound comes from counting.
        evidence = found.evidence if found.verdict == "escapes" or _shows_its_least(found) else None
        room = parts[at].plan.rooms[0]
        delays += found.delays or [PartEvidence(room=room, cops=found.cops, evidence=evidence)]
    return tuple(delays)


def _shows_its_least(found: Finding) -> bool:
    return len(found.start) == found.cops and isinstance(found.evidence, Ranks | Corners | Race)


def _evidence(answers: list[tuple[Part, Finding]]) -> Parts | None:
    listed = [
        PartEvidence(room=part.plan.rooms[0], cops=found.cops, evidence=found.evidence)
        for part, found in answers
        if found.evidence is not None
    ]
    return Parts(parts=tuple(listed)) if len(listed) == len(answers) else None


def _time(found: Finding) -> int:
    assert found.capture_time is not None
    return found.capture_time
