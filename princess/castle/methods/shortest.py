"""Breadth first, keeping only the states that could beat the best strategy known (tag 10BF).

A state goes if it contains one kept on this night or before (or a mirror image of one), or if a
lower bound shows that it cannot finish in time. With a cap on the states kept each night this is
a beam search, which finds good strategies quickly. If the cap never bites, the search was
exhaustive and its answer is proved.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from princess.castle.methods.board import Board
from princess.castle.methods.dominance import DominanceIndex
from princess.castle.methods.estimate import Estimate, Rank
from princess.castle.methods.incumbent import Incumbent
from princess.castle.methods.pacing import paced
from princess.castle.methods.proofs import ByCounting, ByLayers
from princess.castle.methods.symmetry import Symmetry, mirror_images
from princess.castle.methods.verdict import looks_leading_to, trimmed
from princess.core.limits import Budget
from princess.graphs.bits import bits

OPTIONS_PER_WIDTH = 64


def shorten(
    incumbent: Incumbent,
    board: Board,
    estimate: Estimate,
    symmetries: list[Symmetry],
    width: int,
    budget: Budget,
) -> None:
    """Look for a shorter strategy than the one found, and raise the lower bound meanwhile."""
    looks, start = incumbent.rules.looks, bits(incumbent.rules.start)
    assert incumbent.strategy is not None
    to_beat = len(incumbent.strategy)
    kept = DominanceIndex((1 << len(board.near)) - 1)
    kept.keep(start)
    trail = {start: (start, 0)}
    layer, exhaustive = [start], True
    counting = ByCounting(estimate.game.profile) if estimate.game else None
    floors = [(ledger, int(min(ledger.floor, looks * to_beat))) for ledger in estimate.ledgers]
    layers = []
    for night in count(1):
        layers.append(layer)
        steps: dict[int, tuple[int, int]] = {}
        ranked: dict[Rank, list[int]] = defaultdict(list)
        for state in layer:
            options, complete = board.options(state, looks, OPTIONS_PER_WIDTH * width, budget)
            exhaustive &= complete
            board.reserve(len(kept.states) + len(steps) + len(options), budget)
            for look, after in paced(options.items(), budget):
                if after not in steps and after not in trail:
                    steps[after] = (state, look)
                    if rank := estimate.rank(state ^ look, after, to_beat - night - 1):
                        ranked[rank].append(after)
            if 0 in steps:
                trail[0] = steps[0]
                strategy = looks_leading_to(0, start, trail)
                incumbent.offer(trimmed(strategy, incumbent.rules, budget), "bounded search")
                return
        proof = ByLayers(layers[:], counting, floors, symmetries)
        if exhaustive:
            incumbent.prove_at_least(int(night + min(ranked)[0] if ranked else to_beat), proof)
        fresh = _fresh_states(ranked, kept, symmetries, budget)
        layer = list(islice(fresh, width))
        exhaustive = exhaustive and next(fresh, None) is None
        trail.update((state, steps[state]) for state in layer)
        if exhaustive and not layer:
            incumbent.prove_at_least(to_beat, proof)
        if incumbent.settled or not layer:
            return


def _fresh_states(
    ranked: dict[Rank, list[int]], kept: DominanceIndex, symmetries: list[Symmetry], budget: Budget
) -> Iterator[int]:
    for rank in sorted(ranked):
        for state in ranked[rank]:
            budget.tick()
            if kept.keep_if_new(state):
                for image in paced(mirror_images(state, symmetries), budget):
                    kept.keep(image)
                yield state
