"""Rechecks a drunkard result from its JSON, knowing only the rules.

A table that satisfies the recurrence proves both that its times are reached and that they are
least (tag R0DT).
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cmp_to_key
from math import gcd
from typing import Any, TypeAlias

from princess.core.claims import Claim, LeftOut, claim, holds, undecided
from princess.core.document import Entry, FalseClaim, read_plan, read_walk
from princess.drunkard.checker.lost import lost_rooms
from princess.drunkard.rules import Rules, Team
from princess.graphs.numbers import whole_numbers
from princess.graphs.walks import in_words
from princess.wording import counted, decimal, decimal_below, listed, shortened

Ratio: TypeAlias = tuple[int, int]

_FIRST_TURN = "he takes a turn unless he starts with a cop"


def check_claims(document: Entry) -> Iterator[Claim]:
    """Each claim of the result, as checked, not checked or false."""
    verdict, evidence = document["verdict"].text(), document["evidence"]
    plan = read_plan(document["graph"])
    rules = Rules(plan, read_walk(document, plan), document["cops"].whole(least=1))
    moving = in_words(plan.directed, document.get("chances", False).flag())
    averages: dict[Team, Fraction] = {}
    kind = None if evidence.is_null else evidence["kind"].text("times", "parts")
    if kind and verdict not in {"times": ("caught", "escapes"), "parts": ("escapes",)}[kind]:
        raise FalseClaim(f"evidence of kind {kind} is for another verdict")
    if verdict == "escapes":
        statement = f"he may escape {counted(rules.cops, 'cop')}{moving}"
        yield claim("verdict", statement, _check_escape, rules, evidence, kind)
        return
    if (time := document["expected_time"].unless_null(Entry.fraction)) is None:
        yield undecided("the search was cut short")
    else:
        start = tuple(sorted(document["cop_rooms"].rooms(rules.plan)))
        if len(start) != rules.cops or rules.unguarded(start):
            raise FalseClaim("cop_rooms must place every cop, and one in each part of the mansion")
        if not evidence.is_null and rules.cops < len(rules.moves):
            averages = _averages(rules, evidence["times"])
            if start not in averages:
                raise FalseClaim("he may get away from cops who start in cop_rooms")
        yield claim(
            "verdict", f"he is caught in the end{moving}", _check_catch, rules, averages, start
        )
        statement = f"from that start he is caught in {decimal(abs(time))} turns on average"
        yield claim("expected_time", statement, _check_time, rules, averages, start, time)
    if (bound := document["lower_bound"].unless_null(Entry.fraction)) is not None:
        least = decimal_below(max(bound, Fraction(0)))
        statement = f"no strategy takes less than {least} on average"
        yield claim("lower_bound", statement, _check_bound, rules, averages, bound)
    if time is not None and document["optimal"].value:
        statement = "no start and no strategy is quicker"
        yield claim("optimal", statement, _check_bound, rules, averages, time)


def _check_escape(rules: Rules, evidence: Entry, kind: str | None) -> str:
    if kind == "times":
        if _averages(rules, evidence["times"]):
            raise FalseClaim("the table has a start from which he is caught")
        return "from every start there is a room where no strategy is sure"
    rooms = evidence["rooms"].rooms(rules.plan) if kind else range(len(rules.part))
    if len({rules.part[room] for room in rooms}) > rules.cops:
        return "there are more parts than cops"
    if kind or rules.walk.simple or rules.cops >= len(rules.moves):
        raise FalseClaim("there are cops enough for a cop in each of these parts")
    raise LeftOut("the result has no table")


def _check_catch(rules: Rules, averages: dict[Team, Fraction], start: Team) -> str:
    if rules.walk.simple or len(set(start)) == len(rules.moves):
        return "each part has a cop"
    if not averages:
        raise LeftOut("the result has no table")
    return "the table has a time for each of his rooms"


def _check_time(rules: Rules, averages: dict[Team, Fraction], start: Team, time: Fraction) -> str:
    if len(set(start)) == len(rules.moves):
        return holds(time == 0, "every room has a cop")
    if time < 1 - Fraction(len(set(start)), len(rules.moves)):
        raise FalseClaim(_FIRST_TURN)
    if not averages:
        raise LeftOut("the result has no table")
    if time != averages[start]:
        raise FalseClaim(f"the table gives {decimal(averages[start])}")
    return "every entry of the table satisfies the recurrence"


def _check_bound(rules: Rules, averages: dict[Team, Fraction], bound: Fraction) -> str:
    if rules.cops >= len(rules.moves):
        return holds(bound <= 0, "the cops can fill every room")
    if averages:
        least = min(averages.values())
        return holds(bound <= least, f"the least in the table is {decimal(least)}")
    if bound > 1 - Fraction(rules.cops, len(rules.moves)):
        raise LeftOut("the result has no table")
    return _FIRST_TURN


def _averages(rules: Rules, table: Entry) -> dict[Team, Fraction]:
    """Test the table, and give the expected time of each start that is sure to catch him."""
    size, rows = len(rules.moves), table.items()
    if len(rows) != rules.count_teams():
        raise FalseClaim("the table does not have one row for each team")
    lost, walk = lost_rooms(rules), rules.walk
    times: dict[Team, list[Fraction | None]] = {}
    # The time that each move would give, or None if it lets him get away.
    scores: dict[Team, list[Ratio | None]] = {}
    averages: dict[Team, Fraction] = {}
    known: dict[str, Fraction] = {}

    def read(entry: Entry) -> Fraction:
        if (text := entry.text()) not in known:
            known[text] = entry.fraction()
        return known[text]

    for team, row in zip(rules.teams(), rows, strict=True):
        times[team] = own = [one.unless_null(read) for one in row.items(size)]
        if {room for room, time in enumerate(own) if time is None} != lost[team]:
            raise FalseClaim(f"{row.path} must be null just where he may get away")
        unit, amounts = whole_numbers([time or 0 for time in own])
        scores[team] = [
            _lowest(ahead + total * unit, total * unit) if lost[team].isdisjoint(near) else None
            for ahead, total, near in zip(walk.ahead(amounts), walk.totals, walk.moves, strict=True)
        ]
        for room in team:
            scores[team][room] = 1, 1
        if not lost[team]:
            averages[team] = Fraction(sum(amounts), unit * size)
    # Fractions are slow to compare, so they are sorted once, and their places are compared.
    rising = [*sorted({one for row in scores.values() for one in row if one}, key=_by_size), None]
    place = {score: at for at, score in enumerate(rising)}
    places = {team: list(map(place.__getitem__, row)) for team, row in scores.items()}
    for team, own in times.items():
        options = zip(*map(places.__getitem__, rules.team_moves(team)), strict=True)
        for room, (time, least) in enumerate(zip(own, map(min, options), strict=True)):
            right = (0, 1) if room in team else rising[least]
            if time is not None and (time < 0 or time.as_integer_ratio() != right):
                cops = listed(map(shortened, rules.plan.labels(team)))
                prey = shortened(rules.plan.rooms[room])
                raise FalseClaim(f"the table is wrong for cops in {cops} and the prey in {prey}")
    return averages


def _lowest(above: int, below: int) -> Ratio:
    common = gcd(above, below)
    return above // common, below // common


def _by_size(ratio: Ratio) -> tuple[int, Any]:
    """The leading digits nearly always decide."""
    return (ratio[0] << 64) // ratio[1], _exactly(ratio)


@cmp_to_key
def _exactly(first: Ratio, second: Ratio) -> int:
    return first[0] * second[1] - second[0] * first[1]
