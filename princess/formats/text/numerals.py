"""Numbers as people write them: 0.25, .25, 1/4, 25% and 0,25."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from princess.errors import GraphError, ReadError
from princess.formats.text.faults import cited
from princess.graphs.numbers import exact

Number: TypeAlias = int | Fraction

_DIGITS = r"(?:\d+(?:[.,'’]\d+)*\.?|[.,]\d+)(?:[eE][-+]?\d+)?"
NUMERAL = rf"[-+−]?{_DIGITS}(?: ?/ ?{_DIGITS}| ?%)?"
UNIT = r"(?:s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|ms|m|km|mi|miles?|ft)\b"
MEASURE = rf"{NUMERAL}(?: ?{UNIT})?"
_NUMERAL, _MEASURE = re.compile(NUMERAL), re.compile(MEASURE)
# One separator before exactly three digits may mark either thousands or decimals.
is_doubtful = re.compile(r"[1-9]\d{0,2}[.,]\d{3}").fullmatch
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_MOST_COUNT_DIGITS = 30
_FINEST = 10**_MOST_COUNT_DIGITS


def is_numeral(text: str) -> bool:
    return text.isdecimal() or _NUMERAL.fullmatch(text) is not None


def is_measure(text: str) -> bool:
    """Whether this is a numeral, perhaps with a unit of time or length."""
    return text.isdecimal() or _MEASURE.fullmatch(text) is not None


def is_count(text: str) -> bool:
    return text.isdecimal() and len(text) <= _MOST_COUNT_DIGITS


def number(text: str, what: str, line: int | None) -> Number:
    """The exact value of `text`, which is not negative. `what` opens the error message.

    >>> [str(number(text, "a time", 1)) for text in (".25", "25%", "0,25", "1,234.5")]
    ['1/4', '1/4', '1/4', '2469/2']
    """
    if is_count(text):
        return int(text)
    try:
        return _value(text.strip(), what)
    except GraphError as error:
        raise ReadError(str(error), line) from None


@lru_cache(maxsize=4096)
def _value(text: str, what: str) -> Number:
    digits = text.removesuffix("%").rstrip().replace("−", "-")
    if is_doubtful(digits) and "," in digits and not text.endswith("%"):
        cause = f"{what} of {text} could be {text.replace(',', '')} or {text.replace(',', '.')}"
        raise GraphError(f"{cause}; write one of those")
    if not is_doubtful(digits) and (grouped := _GROUPED.fullmatch(digits)):
        digits = digits.replace(grouped[1], "")
    if "_" in digits or digits.count(",") + digits.count(".") > 1 + digits.count("/"):
        raise GraphError(f"{what} must be a number, not {cited(text)}")
    value = exact(digits.replace(",", ".") if is_numeral(digits) else digits, what)
    value = value / 100 if text.endswith("%") else value
    return value.numerator if value.denominator == 1 else value


def numeral(value: Fraction) -> str:
    """A decimal where a short one is exact, and otherwise a fraction.

    >>> numeral(Fraction(1, 4)), numeral(Fraction(1, 3)), numeral(Fraction(7))
    ('0.25', '1/3', '7')
    """
    if value.denominator == 1 or _FINEST % value.denominator:
        return str(value)
    whole, rest = divmod(value.numerator * _FINEST // value.denominator, _FINEST)
    return f"{whole}.{rest:0{_MOST_COUNT_DIGITS}}".rstrip("0")


def coordinate(text: str, line: int) -> float:
    with suppress(ValueError):
        if abs(value := float(text.replace(",", ".").replace("−", "-"))) < 1e15:
            return value
    raise ReadError(f"a coordinate must be a number, not {cited(text)}; correct it", line)
