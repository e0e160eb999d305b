"""/docs: the OpenAPI description as one page, without scripts and without anything from another host."""

from typing import Any

from flask import g, render_template
from markdown_it import MarkdownIt
from markupsafe import Markup


def page(description: dict[str, Any]) -> str:
    g.language = "en"
    routes = [
        {"method": method.upper(), "path": path, **operation}
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
        if method != "parameters"
    ]
    return render_template("reference.html", api=description, routes=routes, prose=_prose, anonymous=True)


def _prose(markdown: str) -> Markup:
    return Markup(MarkdownIt("js-default").render(markdown))
