"""Brings a link's token from the fragment, which browsers do not send, to the page that needs it.

A script posts it, or the visitor pastes it. It then waits in the cookie, for a reload or a change of language.
"""

import flask
from flask import make_response, redirect, render_template, request, url_for
from werkzeug import Response

from bridge.accounts import links

SCRIPT = """
function openLink() {
  if (!location.href.includes("link_")) return;
  const field = document.getElementById("link");
  field.value = location.href;
  history.replaceState(null, "", location.pathname);
  field.form.submit();
}
addEventListener("hashchange", openLink);
openLink();
"""


def ask() -> Response:
    return make_response(render_template("entrance/open_link.html", script=SCRIPT))


def keep(purpose: str, endpoint: str) -> Response:
    flask.session[purpose] = links.token_in(request.form.get("link", ""))
    return redirect(url_for(endpoint), 303)


def token(purpose: str) -> str:
    """A form carries its own, since another tab may have opened another link."""
    return request.form.get("link") or str(flask.session.get(purpose, ""))
