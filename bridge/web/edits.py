"""An edit form changes only what its user changed, and says so if someone else changed the same field meanwhile.

The template calls `forms.shown(stored)` with the stored values as JSON data. The view, under the row's lock, passes
what was submitted and the same stored values to `changes`.
"""

import json
from collections.abc import Mapping
from typing import TypeVar, cast

from flask import g, request

from bridge.errors import Invalid, Problem
from bridge.language import Phrase

CONFLICT = Phrase("Someone else has changed this since you opened the form. Save again to replace their change.")

Stored = Mapping[str, object]
Settings = TypeVar("Settings", bound=Mapping[str, object])


def changes(submitted: Settings, stored: Stored, fields: Mapping[str, str] | None = None) -> Settings:
    """`fields` are the form's names for the values, where they have others."""
    shown = _shown_before(stored)
    changed = {name: value for name, value in submitted.items() if name not in shown or value != shown[name]}
    g.conflicts = [name for name in changed.keys() & shown.keys() if stored[name] not in (shown[name], changed[name])]
    if g.conflicts:
        raise Invalid({(fields or {}).get(name, name): [CONFLICT] for name in g.conflicts})
    return cast(Settings, changed)


def shown(stored: Stored) -> str:
    """A refused form still holds the old values, so only a conflict that it reports counts as seen."""
    return json.dumps(_shown_before(stored) | {name: stored[name] for name in g.get("conflicts", ())})


def _shown_before(stored: Stored) -> dict[str, object]:
    try:
        before = dict(json.loads(request.form.get("shown", "{}")))
    except (ValueError, TypeError, RecursionError):
        raise Problem("The form is damaged.") from None
    return {name: before.get(name, value) for name, value in stored.items()}
