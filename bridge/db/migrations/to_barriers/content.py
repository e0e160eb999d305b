"""A scan's finding rows as the content of an entry."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row
from urllib3.util import Url, parse_url

Findings = Sequence[Row[Any]]

_FIELDS = "rule page_url severity success_criteria title selector html_snippet help help_url advisory"
_READERS = ("axe-core", "pa11y", "pa11y-ci", "lighthouse")
_TRACKING = re.compile(r"(utm_\w*|mtm_\w*|fbclid|gclid)(=|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    host: str | None
    path: str

    @property
    def key(self) -> str:
        return re.sub(r"^([^?#]*[^/?#])/+(?=[?#]|$)", r"\1", self.path) if self.path.startswith("/") else self.path


def address_of(url: str, own_host: str | None = None) -> Address:
    try:
        parts = parse_url(url) if re.match("https?://", url, re.IGNORECASE) else None
    except ValueError:
        parts = None
    if not (parts and parts.host):
        return Address("file" if url.lower().startswith("file:") else None, url)
    is_usual_port = not parts.port or (parts.scheme, parts.port) in (("http", 80), ("https", 443))
    host = parts.host.removeprefix("www.").rstrip(".") + ("" if is_usual_port else f":{parts.port}")
    query = "&".join(part for part in (parts.query or "").split("&") if part and not _TRACKING.match(part))
    path = Url(path="/" + (parts.path or "").lstrip("/"), query=query or None, fragment=parts.fragment).url
    return Address(host, path if host == own_host else f"//{host}{path}")


def pack(findings: Findings, scanner: str, assessed: dict[str, Address], **members: object) -> bytes:
    """In the format of `record.Content`."""
    rows = ((*(getattr(one, name) for name in _FIELDS.split()), _needs_review(one, scanner)) for one in findings)
    document = {
        "findings": [_column(values) for values in zip(*rows, strict=True)],
        "assessed": {url: address.path for url, address in assessed.items()},
        "untested": [],
        "new": [position for position, one in enumerate(findings) if one.new],
        "repeats": list(_repeats(findings, assessed)),
        "undercounted": "pa11y" in scanner.lower() or any(map(_is_from_pa11y, findings)),
        **members,
    }
    written = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
    return lzma.compress(written, filters=[{"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": 2**20}])


def _column(values: Iterable[object]) -> tuple[list[object], list[int]]:
    numbers: dict[object, int] = {}
    pointers = []
    for value in (tuple(one) if isinstance(one, list) else one for one in values):
        pointers.append(numbers.get(value, 0))
        numbers.setdefault(value, len(numbers) + 1)
    return list(numbers), pointers


def _repeats(findings: Findings, assessed: dict[str, Address]) -> Iterator[int]:
    first_spelling: dict[tuple[str, str, str], str] = {}
    for position, one in enumerate(findings):
        element = (assessed[one.page_url].key, one.rule, one.selector or one.html_snippet)
        if element[-1] and first_spelling.setdefault(element, one.page_url) != one.page_url:
            yield position


def _needs_review(finding: Row[Any], scanner: str) -> bool:
    """A reader made a finding with criteria advisory only if its scanner could not decide."""
    from_reader = scanner in _READERS or _is_from_axe(finding) or _is_from_pa11y(finding)
    return bool(finding.advisory and finding.success_criteria and from_reader)


def _is_from_axe(finding: Row[Any]) -> bool:
    return "/rules/axe/" in (finding.help_url or "")


def _is_from_pa11y(finding: Row[Any]) -> bool:
    """For a scanner that its sender gave another name. Unlike axe, pa11y spells out a selector from the root."""
    return ".Guideline" in finding.rule or (
        _is_from_axe(finding) and (finding.selector or "").startswith("html > body")
    )
