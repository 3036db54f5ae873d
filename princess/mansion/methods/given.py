"""A chase from given rooms: a race in a tree (20RA), or else an entry of the table (M0TB)."""

from collections.abc import Iterator
from dataclasses import replace

from princess.core.limits import Budget
from princess.graphs.index import Indexed
from princess.mansion.methods import witness
from princess.mansion.methods.connected import filled_table
from princess.mansion.methods.incumbent import Finding, escape
from princess.mansion.methods.races import race
from princess.mansion.rules import Rules, Start, is_a_race


def from_start(plan: Indexed, rules: Rules, start: Start, budget: Budget) -> Iterator[Finding]:
    team, rooms = start.team, start.prey_rooms(plan, rules)
    if is_a_race(plan, rules, len(team)):
        yield race(plan, rules, team, rooms)
        return
    table = filled_table(plan, len(team), budget, rules, ranked=True)
    times = [turns for room in rooms if (turns := table.turns(team, room)) is not None]
    if len(times) < len(rooms):
        yield escape(len(team), "table", witness.safe(table, budget.most_items))
        return
    found = Finding(
        verdict="caught",
        method="table",
        cops=len(team),
        start=plan.labels(team),
        capture_time=max(times),
        lower_bound=max(times),
        evidence=(ranks := witness.ranks(table, budget.most_items)),
        unwritten=ranks is None,
    )
    yield found
    if ranks is None:
        yield replace(found, evidence=witness.strategy(table, team, rooms, budget))
