"""What `a11y-bridge scan` prints at its end. Pages write much of this text, so none of it may steer the terminal."""

from typing import Any

import click

from bridge import text
from bridge.cli import scan_findings
from bridge.cli.scan_findings import Barrier
from bridge.scanner.plan import Outcome
from bridge.scans import notes
from bridge.scans.outcome import title_of
from bridge.scans.report import Finding
from bridge.sites import addresses

MOST_LISTED = 10
MOST_PER_RULE = 3
MOST_FAILED = 5
_COLOURS = {"critical": "red", "serious": "red", "moderate": "yellow", "minor": "cyan"}


def inert(words: object, limit: int = 400) -> str:
    """One line without escape sequences, control characters or the markers that CI runners obey."""
    line = "".join(one if one.isprintable() else " " for one in str(words))
    return text.shorten(text.one_line(line).replace("##", "# #").lstrip(":"), limit)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_outcome(outcome: Outcome) -> None:
    findings = scan_findings.of(outcome)
    found = findings.barriers
    pages = count(len(outcome.assessed), "page")
    click.secho(f"\n{count(len(found), 'barrier') if found else 'No barriers found'} on {pages}.", bold=True)
    _print_barriers(found)
    if findings.questions:
        click.secho(f"\n{count(len(findings.questions), 'question')} for a person. --html FILE shows each.", bold=True)
        for rule, alike in scan_findings.by_rule(findings.questions).items():
            click.echo(f"  {len(alike):>4}  {title_of(rule, None)}")
    if failed := outcome.failed:
        click.secho(f"\n{count(len(failed), 'page')} could not be assessed:", bold=True)
        for entry in failed[:MOST_FAILED]:
            click.echo(f"  {inert(entry['url'])}  {inert(entry['error'])}")
        if len(failed) > MOST_FAILED:
            click.echo(f"  … and {len(failed) - MOST_FAILED} more.")
    if outcome.left_out:
        click.echo(f"\nLeft out: {count(outcome.left_out, 'more page')}. --max-pages raises the limit.")
    for note in [one for one in findings.notes if one != notes.PAST_THE_LIMIT][:MOST_FAILED]:
        click.echo(f"\n{inert(notes.text(note))}")


def print_scan(scan: Any) -> None:
    """`scan` is the service's answer."""
    diff = scan["diff"]
    if diff is None:
        click.secho("\nThis scanner has no earlier scan of the site to compare with.", bold=True)
    else:
        new, fixed = diff["new_barriers"], diff["fixed_barriers"]
        click.secho(f"\nAgainst the site: {count(new, 'new barrier')}, {fixed} fixed.", bold=True)
        if found := diff.get("found_barriers"):
            click.echo(f"Found, and not counted as new: {found}.")
        if questions := diff.get("new_questions"):
            click.echo(f"New questions: {questions}.")
        if removed := diff.get("removed_barriers"):
            click.echo(f"Removed with their pages, and not fixed: {removed}.")
        for one in scan["new_barriers"]:
            _print_barrier(one["severity"], one["title"], one["rule"], one["element"], one["page_url"])
        if new > len(scan["new_barriers"]):
            click.echo(f"\n… and {new - len(scan['new_barriers'])} more.")
    if scan["notice"]:
        click.echo(f"\n{inert(scan['notice'])}")
    click.echo(f"Report: {inert(scan['report_url'])}")


def _print_barriers(found: list[Barrier]) -> None:
    """Only a few of each rule, so that 40 photos without a text do not hide the form without labels."""
    listed: list[Finding] = []
    for barrier in found:
        one, others = barrier.example, len(barrier.pages) - 1
        if len(listed) < MOST_LISTED and sum(other.rule == one.rule for other in listed) < MOST_PER_RULE:
            listed.append(one)
            reference = ", ".join([one.rule, *(f"WCAG {number}" for number in one.success_criteria)])
            place = one.page_url + (f" and {count(others, 'more page')}" if others else "")
            _print_barrier(
                one.severity, title_of(one.rule, one.title), reference, one.html_snippet or one.selector, place
            )
    if len(found) > len(listed):
        click.echo(f"\n… and {len(found) - len(listed):,} more. --output FILE writes every finding.")


def _print_barrier(severity: str, title: str | None, reference: str, element: str | None, place: str) -> None:
    label = click.style(f"{inert(severity):<8}", fg=_COLOURS.get(severity))
    click.echo(f"\n{label}  {click.style(inert(title), bold=True)} ({inert(reference)})")
    if element:
        click.echo(f"          {inert(element, 110)}")
    click.echo(f"          {inert(addresses.readable(place))}")
