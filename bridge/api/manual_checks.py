"""Routes for manual checks."""

from typing import Any

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import NoPaging, Routes, list_of
from bridge.barriers.schemas import LanguageQuery
from bridge.db.paging import Page
from bridge.manual_checks import model
from bridge.manual_checks.schemas import ManualCheckOut, ManualResultIn, described
from bridge.sites import sites
from bridge.usecases import check_by_hand

routes = Routes("Manual checks", __name__, description="The steps that no scan decides, and what people made of them.")


class ManualCheckQuery(NoPaging, LanguageQuery):
    pass


@routes.operation(
    "GET /sites/<site_id>/manual-checks", "scans:read", query=ManualCheckQuery, out=list_of(ManualCheckOut)
)
def list_manual_checks(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[dict[str, object]]:
    """List the steps, each with its last result"""
    checks = model.checks(session, sites.get(session, actor, site_id), actor.mode)
    return Page([described(one, actor, query["language"]) for one in checks], None)


@routes.operation("PUT /sites/<site_id>/manual-checks/<step>", "scans:write", body=ManualResultIn, out=ManualCheckOut)
def give_result(session: Session, actor: Actor, site_id: str, step: str, values: dict[str, Any]) -> dict[str, object]:
    """Give a step its result

    A failed step opens a barrier on the home page, which can then be edited. Passing it later closes that.
    """
    return described(check_by_hand.give_result(session, actor, site_id, step, **values), actor, "en")


@routes.operation("DELETE /sites/<site_id>/manual-checks/<step>", "scans:write", status=204)
def take_back_result(session: Session, actor: Actor, site_id: str, step: str) -> None:
    """Take a step's last result back

    The one before it stands again. A barrier that the result had opened is dismissed as a false positive.
    """
    check_by_hand.take_back(session, actor, site_id, step)
