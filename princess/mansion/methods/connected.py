"""The search in a connected mansion: cheap arguments first, then tables with more and more cops.

Each search is a stream of findings, every one true and at least as good as the one before. A
limit ends the stream, and the last one stands.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from princess.core.limits import Budget
from princess.graphs.index import Indexed
from princess.mansion.evidence import Core, Corners, Far, Girth, Guard, PartEvidence
from princess.mansion.evidence import Fold as NamedFold
from princess.mansion.methods import witness
from princess.mansion.methods.bounds import far_rooms, girth_bound, guard_rooms
from princess.mansion.methods.corners import Fold, Peeling, peel
from princess.mansion.methods.encirclement import encircle
from princess.mansion.methods.incumbent import Finding, escape
from princess.mansion.methods.orbit_table import OrbitTable
from princess.mansion.methods.races import open_race
from princess.mansion.methods.table import Table, positions
from princess.mansion.rules import (
    Rules,
    is_a_race,
    is_tree,
    least_by_counting,
    least_from_any_start,
    long_way,
)

# One cop's time from any start needs the table, whose size is the square of the rooms.
MOST_ROOMS_FOR_ANY_START = 3_000
MOST_ROOMS_FOR_RANKS = 300
# A table this small is filled at once. A larger one waits until fewer cops have been tried.
SMALL_TABLE = 1 << 23
# Below this, looking for symmetries takes longer than they save.
LEAST_FOR_SYMMETRY = 1 << 22


class Part:
    """A connected mansion, and what has been learned about it.

    `alone` is false for one part of several, where the time from any start does not matter.
    """

    def __init__(self, plan: Indexed, rules: Rules, budget: Budget, *, alone: bool) -> None:
        self.plan = plan
        self._rules = rules
        self._free_moves = rules.free_moves(plan)
        self._budget = budget
        self._alone = alone

    def search(self, cops: int) -> Iterator[Finding]:
        """What this many cops can do."""
        if self._by_corners(cops):
            won = self._peeling.capture_time is not None
            yield from self._one_cop() if won else [self._core_escape()]
        elif cops <= self.easy_escape.cops:
            yield replace(self.easy_escape, cops=cops)
        elif len(self.plan.rooms) > 1 and positions(len(self.plan.rooms), cops) <= SMALL_TABLE:
            yield from self._table(cops)
        else:
            yield from self._growing_teams(cops)

    def fewest(self) -> Iterator[Finding]:
        """Escapes from more and more cops, and then what the fewest that win can do."""
        found = self.easy_escape
        while found.verdict == "escapes":
            yield found
            cops = found.cops + 1
            quick = None
            if positions(len(self.plan.rooms), cops) > SMALL_TABLE and not self._by_corners(cops):
                quick = self._quick_capture(cops)
            if quick:
                yield quick
                if quick.capture_time == quick.lower_bound and not self._alone:
                    return
            for found in self._team(cops):
                if found.verdict == "caught":
                    yield self._with_evidence(found, quick)

    def bounded(self, cops: int) -> Finding:
        """Nothing decided for this team, but a time that no start beats."""
        least = least_by_counting(self.plan, self._rules, cops)
        found = Finding(verdict="undecided", method="bounds", cops=cops, lower_bound=least)
        if self._free_moves:
            turns, rooms = far_rooms(self.plan, cops, self._budget)
            if turns > least:
                far = Far(rooms=self.plan.labels(rooms))
                delay = PartEvidence(room=self.plan.rooms[0], cops=cops, evidence=far)
                return replace(found, lower_bound=turns, delays=(delay,))
        return found

    def _quick_capture(self, cops: int) -> Finding | None:
        """A capture within two turns, which needs no table."""
        if guard := guarded(self.plan, cops, self._budget):
            return guard
        least = self.bounded(cops)
        if least.delays and least.lower_bound != 2:
            return None
        if (strategy := encircle(self.plan, self._rules, cops, self._budget)) is None:
            return None
        return replace(
            least,
            verdict="caught",
            method="encirclement",
            start=strategy.start,
            capture_time=2,
            evidence=strategy,
        )

    @cached_property
    def easy_escape(self) -> Finding:
        """The escape from the most cops that needs no table. It may be from no cops at all."""
        if not self._free_moves:
            return self._escape_without_corners()
        peeling = self._peeling
        if peeling.capture_time is not None:
            return escape(0, "corners", None)
        cops, rooms = girth_bound(self.plan, peeling.core, self._budget)
        if cops > 1:
            return escape(cops, "girth", Girth(rooms=self.plan.labels(rooms)))
        return self._core_escape()

    def _escape_without_corners(self) -> Finding:
        """The prey of 20EX never stays, so that lemma needs only two-way doors."""
        if not self.plan.one_way:
            cops, rooms = girth_bound(self.plan, list(range(len(self.plan.rooms))), self._budget)
            if cops > 0:
                return escape(cops, "girth", Girth(rooms=self.plan.labels(rooms)))
        return escape(0, "bounds", None)

    def _by_corners(self, cops: int) -> bool:
        return cops == 1 and self._free_moves

    def _team(self, cops: int) -> Iterator[Finding]:
        """What a team can do that `easy_escape` does not beat."""
        return self._one_cop() if self._by_corners(cops) else self._table(cops)

    def _core_escape(self) -> Finding:
        """The escape from one cop, in a mansion that does not fold down to one room."""
        if not self._lists_folds:
            return escape(1, "corners", None)
        folds = self._named(fold for folds in self._peeling.rounds for fold in folds)
        return escape(1, "corners", Core(folds=folds, core=self.plan.labels(self._peeling.core)))

    @cached_property
    def _peeling(self) -> Peeling:
        return peel(self.plan, self._budget)

    @property
    def _lists_folds(self) -> bool:
        return 2 * len(self.plan.rooms) <= self._budget.most_items

    def _named(self, folds: Iterable[Fold]) -> tuple[NamedFold, ...]:
        rooms = self.plan.rooms
        return tuple((rooms[corner], rooms[cover]) for corner, cover in folds)

    def _one_cop(self) -> Iterator[Finding]:
        peeling, size = self._peeling, len(self.plan.rooms)
        corners = None
        if self._lists_folds:
            corners = Corners(rounds=tuple(map(self._named, peeling.rounds)))
        found = Finding(
            verdict="caught",
            method="corners",
            cops=1,
            start=self.plan.labels(peeling.core),
            capture_time=peeling.capture_time,
            lower_bound=peeling.capture_time,
            evidence=corners,
        )
        yield found
        if not self._alone:
            return
        if is_tree(self.plan):
            yield replace(found, any_start=long_way(self.plan), any_start_known=True)
        elif size <= MOST_ROOMS_FOR_ANY_START:
            small = size <= MOST_ROOMS_FOR_RANKS
            ranked = self._budget.most_items > 0 if small else self._budget.certify
            table = Table(self.plan, 1, self._budget, ranked=ranked)
            if small and table.start:
                found = replace(found, start=self.plan.labels(table.start))
            ranks = witness.ranks(table, self._budget.most_items) if ranked else None
            yield replace(
                found,
                any_start=table.any_start,
                any_start_known=True,
                evidence=corners and replace(corners, ranks=ranks),
                unwritten=ranks is None,
            )

    def _table(self, cops: int) -> Iterator[Finding]:
        rooms = self.plan.rooms
        if len(rooms) > MOST_ROOMS_FOR_RANKS and is_a_race(self.plan, self._rules, cops):
            yield open_race(self.plan, self._rules)
            return
        ranked = None if self._budget.most_items else False
        table = filled_table(self.plan, cops, self._budget, self._rules, ranked=ranked)
        if table.start is None:
            yield escape(cops, "table", witness.safe(table, self._budget.most_items))
            return
        ranks = witness.ranks(table, self._budget.most_items) if table.digits else None
        found = Finding(
            verdict="caught",
            method="table",
            cops=cops,
            start=self.plan.labels(table.start) if cops < len(rooms) else rooms,
            capture_time=table.capture_time,
            lower_bound=table.capture_time,
            any_start=table.any_start,
            any_start_known=True,
            evidence=ranks,
            unwritten=ranks is None,
        )
        yield found
        if table.digits and ranks is None:
            strategy = witness.strategy(table, table.start, range(len(rooms)), self._budget)
            yield replace(found, evidence=strategy)

    def _with_evidence(self, found: Finding, quick: Finding | None) -> Finding:
        """Where a quick capture is as good as the table's, its evidence is never too large."""
        as_good = quick and quick.capture_time == found.capture_time
        if not quick or not as_good or found.evidence is not None or not self._budget.most_items:
            return found
        return replace(found, method=quick.method, start=quick.start, evidence=quick.evidence)

    def _growing_teams(self, cops: int) -> Iterator[Finding]:
        """More cops never take longer, so a smaller team may already meet the bounds (20FR)."""
        longest = least_from_any_start(self.plan, self._rules)
        quick = self._quick_capture(cops)
        best = quick or self.bounded(cops)
        yield best
        for team in range(self.easy_escape.cops + 1, cops + 1):
            if best.capture_time == best.lower_bound and (best.any_start_known or not self._alone):
                return
            for found in self._team(team):
                if team == cops:
                    best = self._with_evidence(found, quick)
                elif found.verdict == "caught":
                    best = _with_spare_cops(found, best, longest)
                yield best


def filled_table(
    plan: Indexed, cops: int, budget: Budget, rules: Rules, *, ranked: bool | None
) -> Table:
    large = cops > 1 and positions(len(plan.rooms), cops) > LEAST_FOR_SYMMETRY
    return (OrbitTable if large else Table)(plan, cops, budget, rules, ranked=ranked)


def guarded(plan: Indexed, cops: int, budget: Budget) -> Finding | None:
    """A capture in one turn or none, if the cops can be spread widely enough."""
    rooms = guard_rooms(plan, cops, budget)
    if rooms is None:
        return None
    time = int(cops < len(plan.rooms))
    start = plan.labels(rooms)
    return Finding(
        verdict="caught",
        method="guard",
        cops=cops,
        start=start,
        capture_time=time,
        lower_bound=time,
        evidence=Guard(rooms=start),
    )


def _with_spare_cops(found: Finding, best: Finding, longest: int) -> Finding:
    """What is known for the full team, with whatever a smaller team's capture adds."""
    assert found.capture_time is not None
    if best.capture_time is None or found.capture_time <= best.capture_time:
        best = replace(
            best,
            verdict="caught",
            method=found.method,
            start=found.start,
            capture_time=found.capture_time,
            evidence=found.evidence,
        )
    if found.any_start == longest:
        backing = None if found.unwritten else found.evidence
        best = replace(best, any_start=longest, any_start_known=True, any_start_by=backing)
        best = replace(best, unwritten=found.unwritten)
    return best
