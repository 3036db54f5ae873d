"""Cutting a line into cells, and names in quotes, which may hold anything."""

import csv
import re
import unicodedata

from princess.errors import ReadError

SEPARATORS = "\t;|,"
MASK = "\x02"

_QUOTED = re.compile(
    r"""(?<![\w"])(?:"((?:[^"\\]|\\.|"")*)"|[“„]([^“”„]*)[”“]|«([^«»]*)»"""
    r"""|(?<!')'([^']*)'(?!\w)|‘([^‘’]*)’(?!\w))"""
)
_ESCAPE = re.compile(r'""|\\["\\]|\\u[0-9a-f]{4}|\\U00(?:0[0-9a-f]|10)[0-9a-f]{4}')
_CHANGED_BY_CLEANING = "，、،；：．│"
_QUOTE_PAIRS = ("''", "“”", "‘’", "„“", "«»")


class Quotes(dict[str, str]):
    """Quoted names by their masks. A mask has control characters, which no source contains."""

    def __init__(self) -> None:
        self._masks: dict[str, str] = {}

    def masked(self, text: str) -> str:
        return _QUOTED.sub(self._mask, text)

    def unmasked(self, text: str) -> str:
        return re.sub("\x02\\d+\x03", lambda mask: self[mask[0]], text) if MASK in text else text

    def _mask(self, found: re.Match[str]) -> str:
        name = found[found.lastindex or 0]
        if found.lastindex == 1:
            name = _ESCAPE.sub(lambda e: chr(int(e[0][2:], 16)) if e[0][2:] else e[0][1], name)
        self[mask := self._masks.setdefault(name, f"{MASK}{len(self)}\x03")] = name
        return mask


def quoted(name: str) -> str:
    """A name as it is written so that it reads back the same.

    >>> print(quoted("hall"), quoted('the "den"'))
    hall "the \\"den\\""
    """
    is_normal = unicodedata.is_normalized("NFC", name)
    if is_normal and re.fullmatch(r"(?![A-Z]{2}$)\w+", name) and name.strip("_"):  # AB is a door.
        return name
    text = "".join(_escaped(letter, force=not (is_normal or letter.isascii())) for letter in name)
    # These would be taken for a spreadsheet's comment and for its empty cells.
    if text.startswith("# ") or (text and not text.strip(" ,;")):
        text = _escaped(text[0], force=True) + text[1:]
    return f'"{text}"'


def _escaped(letter: str, *, force: bool) -> str:
    if letter.isprintable() and not force and letter not in _CHANGED_BY_CLEANING:
        return "\\" * (letter in '"\\') + letter
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def separator_of(text: str) -> str:
    """The likeliest separator: a comma may be inside a number, and a space inside a name."""
    text = re.sub('"[^"]*"', "x", text) if '"' in text else text
    inside = text.strip(SEPARATORS + " ")
    if " " in inside and not re.search(r"[\t;|]|\D,|,\D", inside):
        return " "
    return next((mark for part in (inside, text) for mark in SEPARATORS if mark in part), " ")


def split(text: str, separator: str | None = None) -> list[str]:
    """The cells of a line, without quotes or padding. Empty cells are kept.

    >>> split('hall; "a; b" ;0,5;')
    ['hall', 'a; b', '0,5', '']
    """
    if (separator := separator or separator_of(text)) == " ":
        cells = (quotes := Quotes()).masked(text).strip(SEPARATORS + " ").split()
        return list(map(quotes.unmasked, cells)) if quotes else cells
    text = text.strip().removeprefix("|").removesuffix("|") if separator == "|" else text
    if '"' not in text and "'" not in text and text.isascii():
        return [cell.strip() for cell in text.split(separator)]
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise ReadError("a cell is too long, or is cut in two; check its quotation marks") from None
    cells = [cell.strip() for cell in cells] or [""]
    return [c[1:-1] if c[2:] and c[0] + c[-1] in _QUOTE_PAIRS else c for c in cells]


def trimmed(cells: list[str]) -> list[str]:
    """The cells without the empty ones at the end."""
    filled = (at for at in range(len(cells), 0, -1) if cells[at - 1])
    return cells if all(cells[-1:]) else cells[: next(filled, 0)]


def fields(text: str) -> list[str]:
    """The cells that are not empty, for formats that do not line them up."""
    words = text.split()
    if "".join(words).isalnum() and (words[2:] or "\t" not in text or " " not in text):
        return words
    return split(text) if separator_of(text) == " " else [*filter(None, split(text))] or [""]
