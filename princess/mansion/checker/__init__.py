"""Rechecking a mansion's result from its JSON. Nothing here imports a solver."""

from collections.abc import Iterator
from functools import cached_property

from princess.core.claims import Claim, LeftOut, claim, holds, undecided
from princess.core.document import Entry, FalseClaim, read_plan
from princess.mansion.checker.board import MOST_COPS
from princess.mansion.checker.delays import check_delay
from princess.mansion.checker.given import check_given, read_start
from princess.mansion.checker.kinds import check_capture, check_escape
from princess.mansion.checker.races import check_open_race
from princess.mansion.checker.shown import NO_EVIDENCE, SILENT, Shown
from princess.mansion.rules import Rules, least_by_counting, least_from_any_start, parts
from princess.wording import counted

__all__: list[str] = []


def check_claims(document: Entry) -> Iterator[Claim]:
    """Each thing the result says, and whether its evidence bears that out."""
    result = _Result(document)
    if start := read_start(document, result.plan):
        yield from check_given(document, result.plan, result.rules, start)
        return
    conditions = result.rules.in_words(result.plan.directed)
    cops = counted(result.cops, "cop")
    if result.time is not None:
        verdict = claim("verdict", f"{cops} can catch the prey{conditions}", result.capture)
        yield verdict
        if verdict.status == "false":
            return
        time = counted(result.time, "turn")
        yield claim("capture_time", f"from cop_rooms it takes at most {time}", result.in_time)
        if document["optimal"].value:
            yield claim("optimal", f"no start takes less than {time}", result.at_least, result.time)
    elif result.any_start is not None:
        raise FalseClaim("the result gives capture_time_any_start, which only a catch has")
    elif result.verdict == "escapes":
        statement = f"the prey escapes from {cops}{conditions}"
        yield claim("verdict", statement, result.escape, result.evidence, result.cops)
    else:
        yield undecided(f"nothing is decided for {cops}{conditions}")
    if (bound := result.lower_bound) is not None:
        statement = f"a capture takes at least {counted(bound, 'turn')}"
        yield claim("lower_bound", statement, result.at_least, bound)
    if result.time is not None and (result.any_start_known or result.any_start is not None):
        time = "for ever" if result.any_start is None else counted(result.any_start, "turn")
        yield claim("capture_time_any_start", f"from the worst start it takes {time}", result.worst)
    if (few := result.too_few) is not None:
        statement = f"the prey escapes from {counted(few, 'cop')}{conditions}"
        yield claim("too_few", statement, result.fewer_fail, few)


class _Result:
    """Each check returns why the claim holds, or raises. `capture` comes first."""

    def __init__(self, document: Entry) -> None:
        self.plan = read_plan(document["graph"])
        self.rules = Rules(*(document.get(key, False).flag() for key in ("lazy", "must_move")))
        self.verdict, self.cops = document["verdict"].text(), document["cops"].whole(1)
        self.time, self.lower_bound, self.any_start, self.too_few = (
            document[key].unless_null(Entry.whole)
            for key in ("capture_time", "lower_bound", "capture_time_any_start", "too_few")
        )
        self.any_start_known = document["any_start_known"].flag()
        self.evidence, self._certificate = document["evidence"], document.get("certificate", None)
        self._cop_rooms = document["cop_rooms"]
        self._team: list[int] = []
        self._shown: Shown | None = None

    def capture(self) -> str:
        team = self._cop_rooms.rooms(self.plan)
        if len(team) != min(self.cops, len(self.plan.rooms)):
            raise FalseClaim("cop_rooms does not give one room for each cop")
        # Cops beyond one for each room are not listed, and no table is for more than a few dozen.
        self._team = team + team[-1:] * min(self.cops - len(team), MOST_COPS)
        if self.evidence.is_null or self.evidence["kind"].text() == "unrecorded":
            raise LeftOut(NO_EVIDENCE)
        self._shown = check_capture(self.evidence, self.plan, self.rules, self._team)
        return self._shown.how

    def escape(self, evidence: Entry, cops: int) -> str:
        if evidence.is_null:
            raise LeftOut(NO_EVIDENCE)
        return check_escape(evidence, self.plan, self.rules, cops)

    def in_time(self) -> str:
        if self._shown is None or self._shown.time is None or self.time is None:
            raise LeftOut(SILENT)
        return holds(self._shown.time <= self.time, f"the evidence takes {self._shown.time}")

    def at_least(self, bound: int) -> str:
        shown = self._shown
        if shown and shown.cops == self.cops and shown.least is not None:
            return holds(bound <= shown.least, f"the best start takes {shown.least}")
        if bound == 0:
            return "no time is less"
        if self.cops >= len(self.plan.rooms):
            raise FalseClaim("the cops can fill every room")
        if bound == 1:
            return "the prey can start in a room without a cop"
        if bound <= least_by_counting(self.plan, self.rules, self.cops):
            return "the prey can start out of every cop's reach"
        if bound > self._delay:
            raise LeftOut(SILENT)
        return "the certificate shows that he lasts so long"

    @cached_property
    def _delay(self) -> float:
        """Turns that the certificate shows no start to beat."""
        if self._certificate.is_null:
            return 0
        self._certificate["kind"].text("delay")
        return check_delay(self._certificate, self.plan, self.rules, self.cops)

    def worst(self) -> str:
        said, shown = self.any_start, self._shown
        if not self.any_start_known:
            raise FalseClaim("any_start_known says that it was not worked out")
        if said is not None and said < (self.lower_bound or 0):
            raise FalseClaim("it is less than lower_bound")
        if len(parts(self.plan)) > 1:
            return holds(said is None, "the mansion is not connected")
        if shown and shown.never and shown.cops == self.cops:
            return holds(said is None, "the table has a safe position")
        if said is None:
            if not self.plan.one_way:
                raise FalseClaim("in a connected mansion the cops can walk to their best start")
            if shown and shown.any_start is not None:
                raise FalseClaim("the table has no safe position")
            raise LeftOut(SILENT)
        if shown and shown.any_start is not None and shown.cops == self.cops:
            return holds(said == shown.any_start, f"it takes {shown.any_start}")
        distance = least_from_any_start(self.plan, self.rules)
        if said < distance:
            raise FalseClaim(f"the prey can start {counted(distance, 'door')} away")
        if not (smaller := self._certificate.get("any_start", None)).is_null:
            if smaller["kind"].value == "race":  # Its room goes with a start of its own.
                shown = check_open_race(smaller, self.plan, self.rules, [])
            else:
                shown = check_capture(smaller, self.plan, self.rules, self._team)
        if not shown or shown.any_start != distance:
            raise LeftOut(SILENT)
        reason = f"fewer cops take {distance}, and the prey can start that many doors away"
        return holds(said == distance, reason)

    def fewer_fail(self, cops: int) -> str:
        evidence = self.evidence
        if cops == 0:
            return "it takes a cop to catch anyone"
        if self.verdict != "escapes" and cops >= self.cops:
            raise FalseClaim("the result does not say that he escapes from so many")
        if self.verdict == "caught" and not evidence.is_null:
            evidence = evidence["too_few"]
        return self.escape(evidence, cops)
