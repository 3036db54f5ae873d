"""Dixon's p-adic lifting: a linear system solved exactly, with no long numbers until the end.

The matrix is inverted once, modulo a prime. That gives the solution's digits in that base, one
after another, and enough of them determine its fractions.
"""

from collections.abc import Iterable, Sequence
from math import isqrt
from operator import mul

from princess.core.limits import Budget

PRIME = 2**30 - 35  # One digit of a Python integer, by which it multiplies quickest.
# A row is one integer, with this many bytes for an entry: enough for a sum of a million products.
_BYTES = 10
_BITS = 8 * _BYTES


def lifted(
    rows: Sequence[dict[int, int]], sides: Sequence[int], budget: Budget
) -> tuple[int, list[int]] | None:
    """The x with Σ row[j] × x[j] = side in each row, as a denominator and numerators.

    None if the prime divides a leading minor.

    >>> lifted([{0: 2, 1: -1}, {0: -1, 1: 3}], [1, 1], Budget())
    (5, [4, 3])
    """
    size = len(rows)
    if (inverse := _inverse_columns(rows, budget)) is None:
        return None

    def product(vector: list[int]) -> list[int]:
        return [sum(map(mul, row.values(), map(vector.__getitem__, row))) for row in rows]

    left, residues, modulus = list(sides), [0] * size, 1
    while True:
        for _ in range(1 + modulus.bit_length() // _BITS // 2):
            budget.tick(size)
            digits = _unpacked(sum(map(mul, inverse, (side % PRIME for side in left))), size)
            left = [(side - met) // PRIME for side, met in zip(left, product(digits), strict=True)]
            residues = [low + high * modulus for low, high in zip(residues, digits, strict=True)]
            modulus *= PRIME
        if unit := _denominator(residues, modulus, budget):
            whole = []
            for residue in residues:
                budget.tick()
                whole.append(_nearest_zero(residue * unit, modulus))
            if product(whole) == [side * unit for side in sides]:
                return unit, whole


def _inverse_columns(rows: Sequence[dict[int, int]], budget: Budget) -> list[int] | None:
    """Gauss–Jordan in place. Each step drops the lowest entry, and adds one of the inverse's."""
    size, lowest = len(rows), (1 << _BITS) - 1
    columns = [_packed(row.get(column, 0) for row in rows) for column in range(size)]
    for at in range(size):
        budget.tick(size)
        first, *rest = _unpacked(columns[at], size)
        if not first:
            return None
        scale = pow(first, -1, PRIME)
        pivot = _packed(entry * scale for entry in (*rest, 1))
        columns = [(column >> _BITS) + -(column & lowest) % PRIME * pivot for column in columns]
        columns[at] = pivot
    return [_packed(_unpacked(column, size)) for column in columns]


def _denominator(residues: list[int], modulus: int, budget: Budget) -> int | None:
    """A small number that makes every residue small, by Wang's rational reconstruction."""
    unit, small = 1, isqrt(modulus // 2)
    for residue in residues:
        budget.tick()
        before, now = modulus, abs(_nearest_zero(residue * unit, modulus))
        earlier, factor = 0, 1
        while now > small:
            times, rest = divmod(before, now)
            before, now, earlier, factor = now, rest, factor, earlier + times * factor
        if (unit := unit * factor) > small:
            return None
    return unit


def _nearest_zero(number: int, modulus: int) -> int:
    return (number + modulus // 2) % modulus - modulus // 2


def _packed(entries: Iterable[int]) -> int:
    data = b"".join((entry % PRIME).to_bytes(_BYTES, "little") for entry in entries)
    return int.from_bytes(data, "little")


def _unpacked(row: int, size: int) -> list[int]:
    data = row.to_bytes(size * _BYTES, "little")
    starts = range(0, len(data), _BYTES)
    return [int.from_bytes(data[at : at + _BYTES], "little") % PRIME for at in starts]
