"""/docs: the OpenAPI description as one page, without scripts and without anything from another host."""

import json
from collections.abc import Iterator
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
    return render_template(
        "reference.html",
        api=description,
        routes=routes,
        prose=_prose,
        limits=_limits,
        presence=_presence,
        anonymous=True,
    )


def _limits(schema: dict[str, Any]) -> Iterator[str]:
    if "minimum" in schema:
        yield f"{schema['minimum']:,} to {schema['maximum']:,}"
    if "maxLength" in schema:
        yield f"up to {schema['maxLength']:,} characters"
    if "maxItems" in schema:
        yield f"{schema.get('minItems', 0):,} to {schema['maxItems']:,} entries"
    if "items" in schema:
        yield from (f"each {limit}" for limit in _limits(schema["items"]))
    if "default" in schema:
        yield f"default: {json.dumps(schema['default'], ensure_ascii=False)}"


def _presence(object_name: str, required: bool) -> str:
    """Marks the exception: most members of a request are optional, and most of an answer are always there."""
    if object_name.endswith(("In", "Patch")):
        return "required" if required else ""
    return "" if required else "not always there"


def _prose(markdown: str) -> Markup:
    return Markup(MarkdownIt("js-default").render(markdown))
