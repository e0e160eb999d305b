"""Scanner reports in the shapes that the scanners write."""

from tests.support.clients import HOME


def axe_rule(name="image-alt", tags=("wcag2a", "wcag111"), targets=(["img"],), impact="critical"):
    nodes = [
        {"target": target, "impact": impact, "html": '<img src="brot.jpg">', "failureSummary": "Fix this: add alt"}
        for target in targets
    ]
    link = f"https://rules.example/{name}"
    return {
        "id": name,
        "impact": impact,
        "tags": list(tags),
        "help": f"Help for {name}",
        "helpUrl": link,
        "nodes": nodes,
    }


def axe_node(name, html, *target):
    return axe_rule(name) | {"nodes": [{"target": list(target), "html": html}]}


def axe(*violations, url=HOME, incomplete=(), at="2026-09-13T08:14:00.000Z", body='<body class="home">'):
    return {
        "testEngine": {"name": "axe-core", "version": "4.14.0"},
        "timestamp": at,
        "url": url,
        "passes": [axe_rule("document-title", ("wcag242",), impact=None), axe_node("aria-hidden-body", body, "body")],
        "incomplete": list(incomplete),
        "violations": list(violations),
    }


SNIFFED = "WCAG2AA.Principle1.Guideline1_4.1_4_10.C32,C31"


def pa11y_issue(code=SNIFFED, kind="error", **extras):
    runner = "axe" if extras else "htmlcs"
    place = {"context": "<meta>", "selector": "html > head > meta"}
    return {"code": code, "type": kind, "message": "It scrolls.", **place, "runner": runner, "runnerExtras": extras}


def pa11y_ci(results):
    return {"total": len(results), "passes": 0, "errors": 0, "results": results}


def lighthouse_audit(count=1, mode="binary", score=0, **debug):
    node = {"selector": "body > img", "snippet": "<img>", "explanation": "Add alt"}
    return {
        "title": "Bilder ohne Text",
        "description": "Bilder brauchen `[alt]`. [Mehr dazu](https://rules.example/image-alt).",
        "score": score,
        "scoreDisplayMode": mode,
        "details": {"items": [{"node": node}] * count, "debugData": debug},
    }


def lighthouse(audits, **more):
    return {
        "lighthouseVersion": "12.2.1",
        "requestedUrl": "http://site.example",
        "finalDisplayedUrl": HOME,
        "fetchTime": "2026-09-13T08:14:00.000Z",
        "audits": audits | {"uses-http2": lighthouse_audit()},
        "categories": {"accessibility": {"auditRefs": [{"id": name} for name in audits]}},
        **more,
    }
