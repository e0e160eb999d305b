"""Which of a report's pages are the site's, and whether the report is about the site at all. Pure."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from bridge.scans.outcome import FailedPage
from bridge.scans.record import Content
from bridge.scans.report import UNNAMED, Finding, Report, judged
from bridge.sites import addresses


@dataclass(frozen=True)
class Placement:
    content: Content
    failed_pages: list[FailedPage]  # also those that are not the site's
    at_own_address: bool
    foreign_host: str | None  # where the pages are, if none is on a host of the site


def place(report: Report, site_url: str, other_hosts: Collection[str]) -> Placement:
    spell = cache(lambda url: addresses.canonical_url(url, site_url))
    own = addresses.host_of(site_url)
    assessed = dict.fromkeys(map(spell, [*report.pages, *(finding.page_url for finding in report.findings)]))
    failed = {spell(url): error for url, error in report.failed_pages.items()}
    gone = [spell(url) for url in report.gone_pages]
    skipped = {spell(url): reason for url, reason in report.skipped_pages.items()}

    for final, requested in ((spell(one), spell(other)) for one, other in report.requested.items()):
        host = addresses.host_of(final)
        if final in assessed and host not in (own, *other_hosts, addresses.host_of(requested)):
            del assessed[final]
            failed[requested] = f"The page redirected to {host}, which is not the site."

    hosts = [host for url in (*assessed, *failed, *gone, *skipped) if (host := addresses.host_of(url))]
    foreign_host = hosts[0] if hosts and set(hosts).isdisjoint((own, *other_hosts)) else None

    def path(url: str) -> str | None:
        host = addresses.host_of(url)
        if foreign_host or host in (own, None):
            return None if url.startswith(UNNAMED) else addresses.path_of(url)
        return addresses.path_of(url, with_host=True) if host in other_hosts else None

    paths = {url: one for url in assessed if (one := path(url))}
    keys = set(map(addresses.page_key, paths.values()))
    failed |= {url: f"{addresses.host_of(url)} is not a host of the site." for url in assessed if url not in paths}
    failed = {url: error for url, error in failed.items() if addresses.page_key(path(url) or "") not in keys}
    keyed = (
        (addresses.page_key(paths[url]), url, one) for one in report.findings if (url := spell(one.page_url)) in paths
    )
    content = Content(
        findings=[judged(finding) for finding in _without_repeats(keyed)],
        assessed=paths,
        untested=[one._replace(page_url=url) for one in report.untested if (url := spell(one.page_url)) in paths],
        failed={one: error for url, error in failed.items() if (one := path(url))},
        gone=[one for url in gone if (one := path(url)) and addresses.page_key(one) not in keys],
        skipped={
            one: why for url, why in skipped.items() if (one := path(url)) and addresses.page_key(one) not in keys
        },
        # A page that is unnamed, or was reached on another host, may be any of those that seem left out.
        whole_site=report.whole_site and not report.pages_left_out and all(map(path, failed)),
        omits_clean_pages=report.omits_clean_pages,
        pages_left_out=report.pages_left_out,
    )
    failed_pages = [FailedPage(None if url.startswith(UNNAMED) else url, error) for url, error in failed.items()]
    return Placement(content, failed_pages, any(addresses.host_of(url) == own for url in paths), foreign_host)


def _without_repeats(keyed: Iterable[tuple[str, str, Finding]]) -> Iterator[Finding]:
    """A page can be in a report under two spellings. Its elements count once."""
    first_spelling: dict[tuple[str, str, str], str] = {}
    for key, url, finding in keyed:
        element = finding.selector or finding.html_snippet
        if not element or first_spelling.setdefault((key, finding.rule, element), finding.page_url) == finding.page_url:
            yield finding if finding.page_url == url else finding._replace(page_url=url)
