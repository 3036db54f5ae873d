"""Doors written with links, as in `a - b - c`, `a->b: 5` and `(a, b, 5)`.

    line  = entry { ("," | ";") entry }
    entry = name link name { link name } [time]  |  "(" name "," name ["," time] ")"

Quoted names are masked in all the text here.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from princess.errors import ReadError
from princess.formats.attributes import Way
from princess.formats.text.cells import MASK
from princess.formats.text.faults import ask, choice, cited
from princess.formats.text.numerals import MEASURE, NUMERAL, is_measure

_WAYS: dict[Way, str] = {
    "both": r"<[-=–—]{1,4}>|[↔⟷⇔⇄⇆]",
    "forth": r"[-=–—]{1,4}>|[→⟶⇒➔➜]",
    "back": r"<[-=–—]{1,4}|[←⟵⇐]",
    "plain": r"--+|[–—―─]+|[-−](?= )|(?<= )[-−~](?=[^\d.\t,;])",
}
LINK = re.compile("|".join(f"(?P<{way}>{pattern})" for way, pattern in _WAYS.items()))
HYPHEN = re.compile(r"(?<=[\w\x03)])(?<!\d[eE](?=-\d))(?P<plain>-)(?=[\w\x02(])")
TINY = re.compile(r"(?:[\d.]+|[^\W\d])(?: (?:[\d.]+|[^\W\d]))+")  # As in "2 3": no one name.

_USUAL = re.compile(r"([^\W_]+)((?<![eE])-| - | ?-[->] ?)(\w+)")  # It needs no more thought.

_TIMED, _COMMA = "\x08", "\x07"  # No source has these. They begin a time, and stand in it.
_MARKED_TIME = re.compile(
    rf"(?: ?[:=] ?({MEASURE})|(?<=[\w\x03]) ?[(\[](?:\w+ ?[:= ] ?)??({MEASURE})[)\]])"
    r"(?=$|[,;\t]| (?![-–—<→↔]))"
)
# What parts doors besides commas: a full stop, "and", and the space in `1 - 2 2 - 3`.
_BREAK = re.compile(
    r"([-–—>→↔] ?(?:\d+|[^\W\d]))(?:\.$| (?=(?:\d+|[^\W\d]) [-–—<→↔]))"
    r"|([-–—>→↔] ?\w+),? and (?=\w+ ?[-–—<→↔])"
)
# A date, a phone number or a score.
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d{2,3}-\d{2,3}-\d{4})(?!\d)|[a-z] \d+-\d+ [A-Z]")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"  # A spreadsheet turns 1-2 into one.
_UNLIKE = re.compile(rf"^\d\d?-{_MONTH}\b|^{_MONTH}-\d\d$|(?<= )<?[-–—]+{MEASURE}[-–—]+>?(?= )")
_CALL = r"(?:(?:\w+\.)?(?i:add_?)?(?i:edge|door|link|road|arc|connected|adjacent)\b ?)?"
_PART = r" ?([^][(){},;]+?) ?"
_TUPLE = re.compile(
    rf"{_CALL}[({{\[](?:{_PART},{_PART}(?:,{_PART})?"
    rf"|([^][(){{}},; ]+) ([^][(){{}},; ]+)(?: ({NUMERAL}))?)[)}}\]]"
    rf"(?:(?: ?[:=] ?|[ \t]+)({NUMERAL}))?[,;.\s]*"
)


class Chain(NamedTuple):
    """Rooms with a link between each two. One room alone has none."""

    line: int
    rooms: list[str]
    ways: Sequence[Way]
    about: dict[str, str] | str | None = None


def chains(line: int, text: str, about: Any, hyphens: bool) -> list[Chain] | None:
    """The doors on a line, if it has nothing else. A hyphen is a link only where no other is."""
    if odd := _UNLIKE.search(text):
        raise ReadError(f"{cited(odd[0])} may be a date or a time; write a door as a - b: 5", line)
    if about is None and (usual := _USUAL.fullmatch(text)) and (hyphens or usual[2] != "-"):
        return [Chain(line, [usual[1], usual[3]], ("forth" if ">" in usual[2] else "plain",))]
    inside = re.sub(r"^[{\[]([^][{}]*)[}\]]$", r"\1", text)
    found = _linked(line, inside, hyphens) or _tuples(line, text)
    if found and about is not None:
        return None if found[1:] or found[0].about else [found[0]._replace(about=about)]
    return found


def _tuples(line: int, text: str) -> list[Chain] | None:
    chains, at = [], 0
    while found := _TUPLE.match(text, at):
        a, b, *times = filter(None, found.groups())
        if len(times) > 1 or (times and not is_measure(times[0])):
            return None
        chains.append(Chain(line, [a, b], ["plain"], times[0] if times else None))
        at = found.end()
    return chains if at == len(text) else None


def _linked(line: int, text: str, hyphens: bool) -> list[Chain] | None:
    text = text[:-1] if re.fullmatch(r"[^.,;]+[,;][^.]+[.!?]", text) else text  # A sentence.
    text = _MARKED_TIME.sub(lambda t: f"{_TIMED}{(t[1] or t[2]).replace(',', _COMMA)},", text)
    text = re.sub(r"(?<=\w) (0),(\d+%?)$", rf"{_TIMED}\1{_COMMA}\2", text)
    text = _BREAK.sub(lambda found: found[found.lastindex or 0] + ",", text)
    chains: list[Chain] = []
    for entry in filter(None, map(str.strip, re.split(r"[,;\t](?![^()]{0,50}\))", text))):
        entry, _, time = entry.partition(_TIMED)
        link = LINK if LINK.search(entry) or not hyphens else HYPHEN
        if chains and chains[-1].about is None and not time and is_measure(entry):
            time = entry
        elif not link.search(entry) or (link is HYPHEN and _DATE.search(entry)):
            return None
        for part in _parts(entry, link) if time != entry else ():
            ways = [cast(Way, found.lastgroup) for found in link.finditer(part)]
            rooms = [room.strip() for room in link.split(part)[:: link.groups + 1]]
            chains.append(Chain(line, rooms, ways))
        if time:
            chains[-1] = chains[-1]._replace(about=time.replace(_COMMA, ","))
    return chains


def _parts(entry: str, link: re.Pattern[str]) -> list[str]:
    """Spaces part doors if each has none inside it, as in `a-b 5 b-c 2`."""
    parts = re.split(rf" (?!{NUMERAL}(?: |$))", entry)
    are_doors = (link.search(part) and all(link.split(part)[:: link.groups + 1]) for part in parts)
    return parts if all(are_doors) and " -" not in entry else [entry]


def with_times(chains: list[Chain], roles: list[str]) -> list[Chain]:
    """Settle for the whole text whether `Den 3` at a door's end is a room, or one and a time."""
    doors = {at: c.rooms[-1].rpartition(" ") for at, c in enumerate(chains) if c.ways}
    ends = {at: e for at, e in doors.items() if e[0] and is_measure(e[2]) and not chains[at].about}
    if not ends:
        return chains
    names = {name for at, c in enumerate(chains) for name in c.rooms[: -1 if at in ends else None]}
    stems = {stem for stem, _, _ in ends.values()}
    is_sure = stems & names or any(stem[0] == MASK or TINY.fullmatch(f"{stem} 1") for stem in stems)
    are_times = is_sure or not all(time.isdecimal() for *_, time in ends.values())
    is_always = len({(chains[at].rooms[-2], ends[at][0]) for at in ends}) == len(doors)
    if any("".join(end) in names for end in ends.values()) or roles:
        are_times = "time" in roles
    elif is_always and not are_times and not any(re.search(r" \d+$", name) for name in names):
        line, (*_, name), *_ = chains[min(ends)]
        times = choice("The numbers are times", columns="from,to,time")
        parts = choice("The numbers are parts of names", columns="from,to")
        raise ask(f"the number in {cited(name)} could be a time", line, times, parts)
    for at, (stem, _, time) in ends.items() if are_times else ():
        chains[at] = chains[at]._replace(rooms=[*chains[at].rooms[:-1], stem], about=time)
    return chains
