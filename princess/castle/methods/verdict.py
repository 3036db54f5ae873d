"""Can she be caught at all? Search the smallest states first.

Small states are nearest to a win, and they make most others redundant (tag 10DO). If the states
run out, every look from a kept state leads to a state that contains a kept one: they are a family
she can always stay above (tag 10FA).
"""

from collections.abc import Generator, Mapping
from heapq import heappop, heappush
from typing import TypeAlias

from princess.castle.methods.board import Board
from princess.castle.methods.dominance import DominanceIndex, index_for
from princess.castle.methods.pacing import paced
from princess.castle.rules import Replay, Rules, Strategy
from princess.core.limits import Budget
from princess.graphs.bits import members

Trail: TypeAlias = Mapping[int, tuple[int, int]]  # A state's state last night, and the look.
Outcome: TypeAlias = tuple[Strategy | None, list[int]]  # A strategy, or else a family.

FIRST_MOST_OPTIONS = 256
_STEPS_PER_OPTION = 2000


def smallest_first(
    board: Board, start: int, sides: list[int], looks: int, budget: Budget
) -> Generator[None, None, Outcome]:
    """Decide one start. Every state reached must lie within one of `sides`.

    It yields after each state, so that several searches can share the time. An attempt that had
    to leave options out can still win, but if it does not, the next attempt allows more.
    """
    most = FIRST_MOST_OPTIONS
    while True:
        indexes = [DominanceIndex(side) for side in sides]
        trail = {start: (start, 0)}
        heap = [(start.bit_count(), start)]
        complete, patience = True, most * _STEPS_PER_OPTION
        while heap and (complete or patience > 0):
            _, state = heappop(heap)
            budget.tick()
            if not index_for(state, indexes).keep_if_new(state):
                continue
            before = budget.steps
            options, all_options = board.options(state, looks, most, budget)
            complete &= all_options
            board.reserve(len(trail) + len(options), budget)
            for look, after in paced(options.items(), budget):
                if after not in trail:
                    trail[after] = (state, look)
                    if not after:
                        return looks_leading_to(after, start, trail), []
                    heappush(heap, (after.bit_count(), after))
            patience -= budget.steps - before
            yield
        if complete:
            return None, [state for kept in indexes for state in _minimal(kept, budget)]
        most *= 8


def looks_leading_to(state: int, start: int, trail: Trail) -> Strategy:
    strategy = []
    while state != start:
        state, look = trail[state]
        strategy.append(tuple(members(look)))
    return strategy[::-1]


def trimmed(strategy: Strategy, rules: Rules, budget: Budget) -> Strategy:
    """A winning strategy up to the night it wins, which can come sooner than it was planned to."""
    replay = Replay(rules)
    for look in strategy:
        budget.tick()
        replay.play(look)
        if not replay.state:
            break
    return strategy[: replay.nights]


def _minimal(kept: DominanceIndex, budget: Budget) -> list[int]:
    return [state for state in paced(kept.states, budget) if kept.inside(state).bit_count() == 1]
