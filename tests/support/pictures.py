"""Pages of a report whose findings come with pictures."""

import base64
import io

from tests.support.clients import HOME
from tests.support.examples import photo
from tests.support.scanner import entry

WEBP = photo(60, 200, "WEBP")


def screenshot(content=WEBP):
    """As a form's file."""
    return io.BytesIO(content), "Bildschirmfoto.png"


def pictured(*findings, content=WEBP, url=HOME):
    page = entry(url, *findings) | {"timestamp": None, "incomplete": []}
    for rule, finding in zip(list(page["violations"]), findings, strict=True):
        rule["impact"] = finding.get("severity")
        rule["nodes"][0]["picture"] = "data:image/webp;base64," + base64.b64encode(content).decode()
        rule["nodes"][0]["failureSummary"] = finding.get("help")
        if finding.get("needs_review"):
            page["violations"].remove(rule)
            page["incomplete"].append(rule)
    return page
