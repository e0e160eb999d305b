"""What the weekly digest says. Its length has a limit, however many sites and barriers there are."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from bridge import ids
from bridge.accounts.actor import LIVE, Actor
from bridge.accounts.organisations import Organisation
from bridge.barriers.history import FIXED, NEW, OPEN
from bridge.barriers.model import MOST_URGENT_FIRST, Barrier, Change
from bridge.barriers.recent import WEEK
from bridge.language import Phrase, long_day
from bridge.sites import sites
from bridge.sites.sites import Site
from bridge.watching import attention
from bridge.watching.attention import Reason, SiteStatus
from bridge.watching.summary_mail import Item, Section, SummaryMail, joined, name, page_url, rule_items

# Gmail cuts a mail off at 102 kB.
SITES_NAMED, SITES_IN_DETAIL, BARRIERS_READ = 40, 12, 500
LONGEST_SCAN = timedelta(days=1)

# These hold for weeks, and often for most sites, so each takes one line.
_LASTING = (Reason.NEVER_SCANNED, Reason.UNCONFIRMED_DECLARATION, Reason.NO_DECLARATION)


def write(session: Session, organisation: Organisation, last_digest_at: datetime | None, now: datetime) -> SummaryMail:
    """Without an earlier digest to go on from, it has the overview's last 7 days."""
    actor, since = Actor.command(organisation.id), last_digest_at or now - WEEK
    statuses = attention.statuses(session, actor, now)
    recent = _changed_since(actor, since, since - LONGEST_SCAN if last_digest_at else since)
    is_new, is_fixed = recent & (Barrier.status == OPEN) & Barrier.was_new, recent & (Barrier.status == FIXED)
    new, fixed = _by_site(session, is_new), _by_site(session, is_fixed)
    troubled = [status for status in statuses if status.reasons - {Reason.NEW_BARRIERS}]
    mentioned = {*new, *fixed, *(status.site.id for status in troubled)}
    quiet = [status.site for status in statuses if status.site.id not in mentioned]
    overview = page_url(organisation.id)
    figures = Phrase(
        "Sites: %(sites)d. Worse: %(worse)d. With fixes: %(better)d. Needing attention for other reasons: %(other)d.",
        sites=len(statuses),
        worse=len(new),
        better=len(fixed),
        other=len(troubled),
    )
    outcome = joined([_new(new.total()), _fixed(fixed.total())])
    period = {"first": _time(since, organisation.zone), "last": _time(now, organisation.zone)}
    return SummaryMail(
        subject=Phrase("Weekly digest for %(name)s: %(outcome)s", name=name(organisation.name), outcome=outcome),
        sender=organisation.name,
        title=Phrase("Weekly digest"),
        paragraphs=[
            Phrase("What became known from %(first)s to %(last)s: %(outcome)s.", outcome=outcome, **period),
            figures,
            Phrase("The overview counts the 7 days before you open it, so its figures can differ."),
        ],
        action=Item(Phrase("Open the overview"), overview),
        sections=[
            Section(Phrase("What got worse"), _capped(_changes(session, statuses, new, is_new, worse=True), overview)),
            Section(
                Phrase("What was fixed"), _capped(_changes(session, statuses, fixed, is_fixed, worse=False), overview)
            ),
            Section(
                Phrase("What needs attention"), [*_capped(_troubles(troubled), overview), *_lasting(troubled, overview)]
            ),
            Section(Phrase("Nothing to report"), [Item(_names(quiet))] if quiet else []),
        ],
        why=Phrase("You get this digest each Monday because you belong to %(name)s.", name=organisation.name),
    )


def _time(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return joined([long_day(local.date()), f"{local:%H:%M}"])


def _changed_since(actor: Actor, since: datetime, earliest: datetime) -> ColumnElement[bool]:
    """A scan counts as of its start, so what one found while the last digest was written is dated before that."""
    site_ids = sites.ids_visible(actor)
    changed = select(Change.barrier_id).where(
        Change.site_id.in_(site_ids),
        Change.mode == LIVE,
        Change.kind.in_((NEW, FIXED)),
        Change.at >= earliest,
        (Change.at >= since) | (Change.id >= ids.first_at(since)),
    )
    return Barrier.id.in_(changed) & ~Barrier.advisory


def _by_site(session: Session, which: ColumnElement[bool]) -> Counter[str]:
    counts = session.execute(select(Barrier.site_id, func.count()).where(which).group_by(Barrier.site_id))
    return Counter({row[0]: row[1] for row in counts})


def _changes(
    session: Session, statuses: list[SiteStatus], counts: Counter[str], which: ColumnElement[bool], *, worse: bool
) -> list[Item]:
    changed = sorted((one.site for one in statuses if one.site.id in counts), key=lambda site: -counts[site.id])
    items = []
    for place, site in enumerate(changed):
        count, named = counts[site.id], []
        url = page_url(site.org_id, f"sites/{site.id}")
        if place < SITES_IN_DETAIL:
            query = select(Barrier).where(which, Barrier.site_id == site.id).order_by(*MOST_URGENT_FIRST)
            by_rule: dict[str, list[Barrier]] = {}
            for barrier in session.scalars(query.limit(BARRIERS_READ)):
                by_rule.setdefault(barrier.rule, []).append(barrier)
            named = rule_items([(alike[0], len(alike)) for alike in by_rule.values()], count)
        items.append(Item(name(site.name), url, _new(count) if worse else _fixed(count), named))
    return items


def _troubles(statuses: list[SiteStatus]) -> list[Item]:
    items = []
    for status in statuses:
        site = status.site
        if whys := [one.why for one in status.concerns if one.reason not in (Reason.NEW_BARRIERS, *_LASTING)]:
            items.append(Item(name(site.name), page_url(site.org_id, f"sites/{site.id}"), joined(whys)))
    return items


def _lasting(statuses: list[SiteStatus], overview: str) -> list[Item]:
    found: dict[str, list[Site]] = {}
    for status in statuses:
        for concern in status.concerns:
            if concern.reason in _LASTING:
                found.setdefault(concern.why, []).append(status.site)
    return [Item(why, overview, _names(affected)) for why, affected in found.items()]


def _capped(items: list[Item], overview: str) -> list[Item]:
    if len(items) <= SITES_NAMED:
        return items
    return [*items[:SITES_NAMED], Item(Phrase("and %(count)d more", count=len(items) - SITES_NAMED), overview)]


def _names(named: Sequence[Site]) -> str:
    names: list[str] = [name(site.name) for site in named[:SITES_NAMED]]
    if len(named) > SITES_NAMED:
        names.append(Phrase("and %(count)d more", count=len(named) - SITES_NAMED))
    return joined(names, " · ")


def _new(count: int) -> Phrase:
    if not count:
        return Phrase("no new barriers")
    return Phrase("1 new barrier") if count == 1 else Phrase("%(count)d new barriers", count=count)


def _fixed(count: int) -> Phrase:
    return Phrase("%(count)d fixed", count=count)
