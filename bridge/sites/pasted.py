"""A list of sites as people type it, or copy it from a spreadsheet or a mail. Pure."""

import csv
import re
import unicodedata
from dataclasses import dataclass

from bridge import text
from bridge.language import Phrase
from bridge.sites import addresses

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_BULLET = re.compile(r"\s*(?:[•◦▪‣·●]|[-*+–—>]+(?!\S)|[-*](?=\w)|\(?\d{1,3}\)|\d{1,3}\.\s(?!F?S?[CV]\b))")
_WORD = re.compile(r"""(?:(?!https?://)[^\s,;|"„“”«»'‚‘’<>()\[\]])+|https?://[^\s,;|"„“”«»'‚‘’<>()]*""", re.IGNORECASE)
_HOST = re.compile(r"((?:[\w-]+\.)+([^\W\d_]{2,}|xn--[a-z\d-]+))(?::\d+)?(?:[/?#].*)?")
_CELL = re.compile(r'(?:"[^"]*"|[^\t;|])+')
_HEADING = re.compile(
    r"(kunden?|firm(a|en)|projekte?|clients?|customers?|(web|internet)?(sites?|seiten?|adressen?))?-?(namen?)?"
    r"|urls?|domains?|address(es)?|homepages?|links?|nr",
    re.IGNORECASE,
)
# What a column of names is called, the surest first.
_NAME_HEADINGS = ("firm(a|en)|company|organi[sz]ation", "kunden?|client|customer", "projekt|project", "")
_LABEL = r"(?:kunden?|kd|customer|client|projekt|project)?[ .-]*(?:nr|nummer|no|number|id)"
_CODE = re.compile(rf"(?i:{_LABEL})[ .:#-]*\d[\w./-]*|[A-Za-z]{{0,4}}[ ._/#-]?\d{{2}}[\d._/-]*[A-Za-z]?")  # K-1005
_EDGE = " ,:=-–—→"
_PAIRS = ('""', "''", "„“", "“”", "‚‘", "‘’", "»«", "«»", "()", "[]", "<>")


@dataclass(frozen=True)
class Listed:
    line: int
    url: str
    name: str | None


@dataclass(frozen=True)
class BadLine:
    line: int
    text: str
    why: Phrase


def lines_of(written: str) -> list[str]:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text.clean(written))).splitlines()


def read(written: str) -> list[Listed | BadLine]:
    """Each line that is not empty or the header gives its sites, or the reason why it has none."""
    lines = [(number, line) for number, line in enumerate(lines_of(written), 1) if re.search(r"\w", line)]
    header = lines.pop(0)[1] if lines and _is_header(lines[0][1]) else ""
    return [one for number, line in lines for one in _read_line(number, line, header)]


def _is_header(line: str) -> bool:
    cells = [" ".join(re.findall(r"[\w-]+", cell)) for cell in re.split(r"[\t;,|]", line)]
    is_heading = [all(map(_HEADING.fullmatch, cell.split())) for cell in cells if cell]
    return any(is_heading) and not _addresses(line)


def _read_line(number: int, line: str, header: str) -> list[Listed | BadLine]:
    content = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if not (found := _addresses(content)):
        return [BadLine(number, line.strip(), Phrase("It has no web address."))]
    urls: dict[tuple[str | None, str], str] = {}
    for word in found:
        url = word if "://" in word else f"https://{word}"
        urls.setdefault(addresses.site_key(url), url)
    name = _name([*_in_name_columns(line, header), content], found)
    if name and len(urls) > 1:
        return [BadLine(number, line.strip(), Phrase("It has several addresses. Give each site a line of its own."))]
    return [Listed(number, url, name) for url in urls.values()]


def _addresses(line: str) -> list[str]:
    """A word such as Check24.de is part of the name if the line has a plainer address."""
    plain, capitalised = [], []
    for word in _WORD.finditer(line):
        written = word[0].rstrip(".:!")
        is_abbreviation = word[0].endswith(".") and line[word.end() :].strip()  # Dr.med. Lang
        if re.match(r"(?i)https?://", word[0]):
            plain.append(written)
        elif host := _HOST.fullmatch(written):
            if written.lower().startswith("www.") or (host[1].islower() and not is_abbreviation):
                plain.append(written)
            elif (host[2].islower() or host[1].isupper()) and not is_abbreviation:  # not Co.KG or St.Georg
                capitalised.append(written)
    return plain or capitalised


def _in_name_columns(line: str, header: str) -> list[str]:
    """The line's cells in the columns that the header gives to names, in quotes."""
    if not (delimiter := next((one for one in "\t;|," if one in header), None)):
        return []
    headings, cells = (next(csv.reader([one], delimiter=delimiter)) for one in (header, line))
    row = dict(zip(map(str.strip, headings), cells, strict=True)) if len(headings) == len(cells) else {}
    patterns = (rf"(?i)(?=.)({words})[ -]?(name)?" for words in _NAME_HEADINGS)
    named = (cell for pattern in patterns for heading, cell in row.items() if re.fullmatch(pattern, heading))
    return ['"' + cell.replace('"', '""') + '"' for cell in named]


def _name(parts: list[str], found: list[str]) -> str | None:
    """The first cell with words, apart from the addresses. A customer's number serves only if there is nothing else."""
    line = "\t".join(parts)
    for written in sorted(found, key=len, reverse=True):
        line = re.sub(rf"""(?:<|\(|["'„“‚‘»«\[])?{re.escape(written)}[.!]?(?:>|\)|["'“”‘’«»\]])?""", "\t", line)
    cells = (_unwrapped(_without_code(cell)) for cell in _CELL.findall(line))
    names = [cell for cell in cells if re.search(r"[^\W\d_]", cell) and not re.fullmatch(r"\S+@\S+", cell)]
    return min(names, key=lambda name: bool(_CODE.fullmatch(name)), default=None)


def _without_code(cell: str) -> str:
    """Commas may part columns, or belong to a name."""
    first, _, rest = cell.partition(",")
    return rest if _CODE.fullmatch(first.strip(' "')) and rest.strip(_EDGE) else cell


def _unwrapped(cell: str) -> str:
    cell = text.one_line(cell).strip(_EDGE)
    if quoted := re.match(r'"((?:[^"]|"")*)"(,|$)', cell):
        return quoted[1].replace('""', '"').strip()
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in _PAIRS else cell
