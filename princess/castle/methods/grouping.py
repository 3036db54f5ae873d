"""Which rooms the counting game counts apart, and the order in which it takes the rooms.

Any choice gives a true bound. A plain count errs by letting the state shelter in a corner on odd
nights and in a far one on even nights. So the rooms with fewest moves get a group of their own,
then the rooms next to those, and so on.
"""

from princess.castle.methods.board import Board
from princess.castle.methods.wings import Wing
from princess.graphs.bits import bits, members

_ANY_ORDER_WILL_DO = 18


def rings_from_the_corners(board: Board) -> list[int]:
    """The rooms by their distance from those with fewest moves. The last ring is left out."""
    fewest = min(map(int.bit_count, board.near))
    ring = bits(room for room, near in enumerate(board.near) if near.bit_count() == fewest)
    rings, unseen = [], (1 << len(board.near)) - 1
    while ring and (unseen := unseen ^ ring):
        rings.append(ring)
        ring = 0
        for room in members(rings[-1]):
            ring |= board.near[room] & unseen
    return rings


def narrow_sides(board: Board, wings: list[Wing]) -> list[list[int]]:
    """The two colours of the whole castle, or all its rooms, in an order with small frontiers."""
    two_sided = all(len(wing.sides) == 2 for wing in wings)
    sides: list[list[int]] = [[], []] if two_sided else [[]]
    for wing in wings:
        for side, rooms in zip(sides, wing.sides if two_sided else wing.orders[:1], strict=True):
            orders = [rooms]
            if len(rooms) > _ANY_ORDER_WILL_DO:
                orders += (list(filter(set(rooms).__contains__, one)) for one in wing.orders[4:])
                orders.sort(key=lambda order: _frontiers(board, order))
            side += orders[0]
    return sides


def _frontiers(board: Board, order: list[int]) -> int:
    """At most this many arise: each is a set of shared neighbours, due to a set of rooms."""
    later = [0]
    for room in reversed(order):
        later.append(later[-1] | board.near[room])
    later.pop()
    total = 0
    open_doors: list[int] = []
    for room in order:
        wanted, shared = later.pop(), 0
        open_doors = [near for near in (*open_doors, board.near[room]) if near & wanted]
        for near in open_doors:
            shared |= near & wanted
        total += 1 << min(shared.bit_count(), len(open_doors))
    return total
