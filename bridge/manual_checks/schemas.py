"""Manual checks as JSON."""

from marshmallow import fields

from bridge.accounts.actor import Actor
from bridge.fields import Choice, Text, Time, about, kind
from bridge.language import say
from bridge.manual_checks.model import RESULTS, ManualCheck
from bridge.schemas import In, Out


class ManualResultIn(In):
    result = Choice(RESULTS, required=True, metadata=about("`failed` opens a barrier, and another result closes it."))
    note = Text(2000, load_default="", allow_none=True, metadata=about("For the team. It is in no statement."))


class ManualCheckOut(Out):
    object = kind("manual_check")
    key = fields.String()
    title = fields.String()
    how = fields.String(metadata=about("How to test it."))
    passes = fields.String(metadata=about("What passes."))
    success_criteria = fields.List(fields.String())
    result = Choice(RESULTS, allow_none=True)
    note = fields.String(allow_none=True)
    checked_by = fields.String(allow_none=True, metadata=about("A person's address or a key's name. Null for a token."))
    checked_at = Time(allow_none=True)
    stale = fields.Boolean(metadata=about("The site's review interval has passed, so the result no longer counts."))
    barrier_id = fields.String(allow_none=True, metadata=about("Of a failed one."))


def described(check: ManualCheck, actor: Actor, language: str) -> dict[str, object]:
    step, last = check.step, check.last
    return {
        "key": step.key,
        "title": say(step.name, language),
        "how": say(step.how, language),
        "passes": say(step.passes, language),
        "success_criteria": step.criteria,
        "result": last and last.result,
        "note": last and last.note,
        "checked_by": last.by if last and actor.kind != "token" else None,
        "checked_at": last and last.created_at,
        "stale": check.stale,
        "barrier_id": last and last.barrier_id,
    }
