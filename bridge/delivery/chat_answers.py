"""What chat services say in an answer's body. A status alone proves nothing: a proxy or a typo also gives a 404."""

import re
from dataclasses import replace
from http import HTTPStatus

from bridge.outbound.outcome import Outcome

# By format: the statuses, and the body, that stand for an incoming webhook that is deleted or has lost its channel.
_GONE = {
    "slack": (
        (403, 404),
        r"^\s*(no_service(_id)?|no_active_hooks|invalid_token|no_team|team_disabled|channel_not_found)\s*$",
    ),
    "discord": ((401, 404), r'"code":\s*(10015|50027)\b'),
    # Newer servers give all refusals the id "general". Its other cause, an empty text, is never sent.
    "mattermost": ((400, 404), r'"id":\s*"web\.incoming_webhook\.(invalid|general)\.app_error"'),
}
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"


def read(format: str, answer: Outcome) -> Outcome:
    statuses, body = _GONE.get(format, ((), ""))
    if answer.status_code in statuses and re.search(body, answer.excerpt):
        return replace(answer, error="gone")
    if format == "discord" and answer.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        # Header and body both name the wait. Depending on the API's version, one may be in milliseconds.
        waits = re.findall(rf'"retry_after":\s*({_NUMBER})', answer.excerpt)
        waits += re.findall(rf"^{_NUMBER}$", answer.retry_after or "")
        return replace(answer, retry_after=min(waits, key=float, default=answer.retry_after))
    return answer
