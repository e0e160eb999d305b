"""Callers of the API. `send` is Flask's test client or a real HTTP request."""

import json
from urllib.parse import urlencode

from bridge import clock

HOME = "https://site.example/"
CONTACT = HOME + "kontakt/"
TRAP = {
    "title": "Der Kalender lässt die Tastatur nicht los",
    "description": "Wer ihn öffnet, kommt nicht mehr weiter.",
    "success_criteria": ["2.1.2"],
    "severity": "critical",
    "page_urls": [CONTACT],
}
TOWN = {
    "kind": "public_body",
    "name": "Gemeinde <Au> & See",
    "contact": "Bürgerbüro\nhilfe_buero@au.example",
    "legal_basis": "§ 10 Landesgesetz",
    "assessment": "self",
    "enforcement_body": "Ombudsstelle\nAm Tor 1",
}
SHOP = {
    "kind": "business",
    "name": "Torten GmbH",
    "contact": "hilfe@torten.example",
    "enforcement_body": "Marktüberwachung",
    "service_description": "Wir backen Torten.",
    "service_use": "1. Aussuchen\n2. Bezahlen",
    "measures": "- Alles geht mit der Tastatur.",
}


def barrier(rule="image-alt", criterion="1.1.1", page=HOME, **more):
    return {"rule": rule, "page_url": page, "success_criteria": [criterion], **more}


def image(name, page=HOME, **more):
    return barrier(page=page, html_snippet=f'<img src="/bilder/{name}.jpg">', **{"selector": "main img"} | more)


def question(name, page=HOME):
    return image(name, page, rule="image-alt-empty", selector=f".{name}", needs_review=True)


def icon_link(page=HOME, **more):
    snippet = '<a class="icon" href="https://video.example/kanal"></a>'
    return barrier("link-name", "2.4.4", page, selector="footer .icon", html_snippet=snippet, **more)


def button(page=HOME, selector="main > button", snippet="<button></button>", **more):
    return barrier("button-name", "4.1.2", page, selector=selector, html_snippet=snippet, **more)


def cut_photo(page=HOME, selector="main img", width=300, **more):
    """As axe-core reports an image with a long tag."""
    snippet = f'<img src="https://site.example..." width="{width}" srcset="https://site.example...">'
    return barrier(page=page, selector=selector, html_snippet=snippet, **more)


def as_form(entered):
    """A barrier's fields, as its form sends them."""
    return {name: entered[name] for name in TRAP} | {"page_urls": "\r\n".join(entered["page_urls"])}


def this_month():
    return f"{clock.now().astimezone(clock.zone('Europe/Berlin')):%Y-%m}"


def changes(scan):
    """What it did to barriers, without the noughts."""
    return {
        name.partition("_")[0]: count for name, count in scan["diff"].items() if name.endswith("_barriers") and count
    }


class Caller:
    def __init__(self, send, credential, **facts):
        self.send, self.credential = send, credential
        vars(self).update(facts)

    def request(self, method, path, body=None, headers=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.credential}", "Content-Type": "application/json", **(headers or {})}
        return self.send(method, path if path.startswith("/api/") else f"/v1{path}", data=data, headers=headers)

    def expect(self, status, method, path, body=None, headers=None):
        response = self.request(method, path, body, headers)
        assert response.status_code == status, response.text
        if status >= 400:
            assert response.headers["Content-Type"] == "application/problem+json"
        return json.loads(response.text or "null")

    def get(self, path, status=200):
        return self.expect(status, "GET", path)

    def list(self, path):
        return self.get(path)["data"]

    def post(self, path, body=None, status=201, headers=None):
        return self.expect(status, "POST", path, body, headers)

    def patch(self, path, status=200, **body):
        return self.expect(status, "PATCH", path, body)

    def delete(self, path, status=204):
        return self.expect(status, "DELETE", path)

    # As an organisation key

    def site(self, mode="LIVE", **values):
        site = self.post("/sites", {"name": "Café Müller 🍰", "url": HOME, **values})
        token = self.post(f"/sites/{site['id']}/tokens", {"mode": mode})
        return Caller(self.send, token["token"], id=site["id"], path=f"/sites/{site['id']}", token_id=token["id"])

    def subscribe(self, hook, **values):
        made = self.post("/webhook-subscriptions", {"url": hook.url, **values})
        hook.id, hook.secret, hook.path = made["id"], made["secret"], f"/webhook-subscriptions/{made['id']}"
        return hook

    def log(self, hook, query=""):
        return self.list(f"{hook.path}/deliveries?limit=100&{query}")

    def statuses(self, hook):
        return [delivery["status"] for delivery in reversed(self.log(hook))]

    def last_delivery(self, hook):
        return self.get(f"/webhook-deliveries/{self.log(hook)[0]['id']}")

    def events(self, event_type=""):
        return self.list(f"/events?limit=100&type={event_type}")

    # As a site token

    def scan(self, *findings, status=201, **values):
        return self.post("/sites/current/scans", {"status": "completed", "findings": findings, **values}, status)

    def enter(self, status=201, **values):
        return self.post("/sites/current/barriers", TRAP | values, status)

    def check(self, key, result, status=200, **values):
        return self.expect(status, "PUT", f"/sites/current/manual-checks/{key}", {"result": result, **values})

    def set_details(self, status=200, **values):
        return self.expect(status, "PUT", "/sites/current/declaration-details", values)

    def draft(self, language="de"):
        return self.get(f"/sites/current/declaration-draft?language={language}")

    def barriers(self, query="", **filters):
        return self.list(f"/sites/current/barriers?limit=100&{query or urlencode(filters)}")

    def summary(self):
        return self.get("/sites/current/summary")

    def page_urls(self):
        return [page["url"] for page in self.list("/sites/current/pages?limit=100")]

    def report(self, document, query="", status=201):
        return self.post(f"/sites/current/scan-reports?{query}", document, status)

    def declare(self, status=201, **values):
        text = {} if "html" in values else {"markdown": "# Erklärung zur Barrierefreiheit"}
        return self.post("/sites/current/declarations", text | values, status)
