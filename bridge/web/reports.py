"""The monthly report: a page of its own, which is printed and handed over as it is."""

import re

from babel import dates
from flask import render_template, request
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.errors import NotFound
from bridge.watching import month, month_barriers
from bridge.web.routing import OrganisationPages
from bridge.web.visitors import chosen_language

pages = OrganisationPages("reports", __name__)
MOST_OF_A_RULE = 50
MOST_PAGES = 500
_MONTH = re.compile(r"(\d{4})-(\d\d?)")


@pages.show("/sites/<site_id>/report")
def report(session: Session, actor: Actor, site_id: str) -> str:
    if not (asked := request.args.get("month", "").strip()):
        found = month.latest(session, actor, site_id)
    elif written := _MONTH.fullmatch(asked):
        found = month.report(session, actor, site_id, int(written[1]), int(written[2]))
    else:
        raise NotFound("report")
    language = chosen_language()
    return render_template(
        "reports/month.html",
        report=found,
        by_rule=month_barriers.by_rule,
        month_name=lambda day: dates.format_date(day, "LLLL y", language),
        most_of_a_rule=MOST_OF_A_RULE,
        most_pages=MOST_PAGES,
    )
