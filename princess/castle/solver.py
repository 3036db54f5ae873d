"""The public solvers: labels in, limits obeyed, a result out."""

from collections.abc import Iterable
from functools import partial

from princess.castle.evidence import CastleEvidence, WinningStrategy, with_labels
from princess.castle.methods.forest import looks_per_room
from princess.castle.methods.inquiry import Inquiry
from princess.castle.result import CastleResult
from princess.castle.rules import Rules, make_rules
from princess.core.limits import DEFAULT_TIME_LIMIT, Budget, ProgressCallback, yes_or_no
from princess.core.result import StoppedBy
from princess.core.search import run
from princess.graphs.index import Graph, Room, index
from princess.graphs.numbers import unused

MOST_ITEMS_UNASKED = 5000
_MORE_PER_ROOM = 5


def solve(
    graph: Graph,
    *,
    looks: int = 1,
    may_stay: bool = False,
    first_night: Iterable[Room] | None = None,
    first_shortest: bool = False,
    certify: bool = False,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    memory_limit: int | None = None,
    progress: ProgressCallback | None = None,
) -> CastleResult:
    """A shortest strategy that is sure to find the princess, or evidence that there is none.

    The classic rules take linear time. Other rules can take exponential time, so a good strategy
    is found first and then improved; at a limit the result is the best known.

    Args:
        graph: The castle. A door from a room to itself lets her stay there. The doors of a
            `networkx.DiGraph` are one-way.
        looks: How many rooms may be looked in each night.
        may_stay: Whether she may stay in any room.
        first_night: The rooms she may start in, or None for any.
        first_shortest: Of the shortest strategies, give the first in room order, as contest
            judges ask. Every night then takes all its looks.
        certify: Record why no strategy is shorter, however long that is. A short `certificate`
            is given unasked.
        time_limit: Seconds, or None for no limit.
        memory_limit: Bytes. The default is 2 GB, or 512 MB in a browser.
        progress: Called with a `Progress` about ten times a second.

    Examples:
        >>> from princess import castle, named
        >>> castle.solve(named("path:17")).nights
        30
        >>> castle.solve(named("threesy")).verdict
        'escapes'
        >>> castle.solve(named("threesy"), looks=2).nights
        6
    """
    budget = Budget(time_limit, memory_limit, progress, certify)
    rules = make_rules(index(graph), looks, may_stay, first_night)
    return _answer(graph, rules, budget, first_shortest, fewest=False)


def fewest_looks(
    graph: Graph,
    *,
    may_stay: bool = False,
    first_night: Iterable[Room] | None = None,
    first_shortest: bool = False,
    certify: bool = False,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    memory_limit: int | None = None,
    progress: ProgressCallback | None = None,
) -> CastleResult:
    """The fewest looks a night that catch her, and a shortest strategy with that many.

    The options are those of `solve`. The verdict is always `caught`, since enough looks always
    win. `looks` is proved fewest when `too_few` is one less; a limit can leave a gap.

    Examples:
        >>> from princess import castle, named
        >>> result = castle.fewest_looks(named("grid:4x4"))
        >>> result.too_few, result.looks, result.nights
        (2, 3, 12)
    """
    budget = Budget(time_limit, memory_limit, progress, certify)
    rules = make_rules(index(graph), 1, may_stay, first_night)
    return _answer(graph, rules, budget, first_shortest, fewest=True)


def _answer(
    graph: Graph, rules: Rules, budget: Budget, first_shortest: bool, *, fewest: bool
) -> CastleResult:
    first_shortest = yes_or_no("first_shortest", first_shortest)
    inquiry = Inquiry(rules, budget, fewest=fewest, first_shortest=first_shortest)
    result = partial(_result, inquiry, budget, rules.plan.frozen_graph(), unused(graph))
    return run(inquiry.search, result, budget)


def _result(
    inquiry: Inquiry,
    budget: Budget,
    graph: Graph,
    notes: tuple[str, ...],
    stopped_by: StoppedBy | None,
) -> CastleResult:
    best, answer = inquiry.best, inquiry.answer(stopped_by)
    plan = best.rules.plan
    evidence, left_out = _evidence(inquiry, budget.most_items)
    certificate = None
    if best.proof and not best.escapes and not best.by_spine_walk:
        in_full = budget.certify and not budget.best_so_far  # Too slow to write for every report.
        unasked = min(MOST_ITEMS_UNASKED + _MORE_PER_ROOM * len(plan.rooms), budget.most_items)
        if best.proof.size() <= (budget.most_items if in_full else unasked):
            certificate = best.proof.certificate(plan)
        elif in_full:
            notes += (budget.left_out("The certificate"),)
    if left_out:
        notes += (budget.left_out(left_out),)
    if inquiry.wants_first and best.strategy and not answer["first_shortest"]:
        notes += ("The search was cut short, so this may not be the first strategy in room order.",)
    return CastleResult(
        **answer,
        first_night=best.rules.first_night_labels(),
        strategy=tuple(map(plan.labels, best.strategy)) if best.strategy else None,
        notes=notes,
        certify=budget.certify,
        graph=graph,
        evidence=evidence,
        certificate=certificate,
    )


def _evidence(inquiry: Inquiry, most_items: int) -> tuple[CastleEvidence | None, str | None]:
    """The evidence, and the name of whatever is too large to be in it."""
    best, beaten = inquiry.best, inquiry.beaten
    plan = best.rules.plan
    if best.escapes:
        return (with_labels(best.escape, plan), None) if best.escape else (None, "The evidence")
    if best.strategy is None:
        return None, None
    if best.by_spine_walk:
        needs = looks_per_room(best.strategy)
        if 2 * len(needs.rooms) > most_items:
            return WinningStrategy(), "The evidence that it is shortest"
        return with_labels(needs, plan), None
    if beaten is None:
        return WinningStrategy(), None
    if beaten.escape is None:
        return WinningStrategy(), "The evidence that fewer looks fail"
    return WinningStrategy(too_few=with_labels(beaten.escape, plan)), None
