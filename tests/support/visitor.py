"""Someone in the pages, through Flask's test client. Every page that it loads is checked."""

import re
from collections import Counter
from html import unescape
from urllib.parse import urlsplit

from bridge import ids

BASE_URL = "https://bridge.example"


class Visitor:
    def __init__(self, app, org_id=None, address="127.0.0.1"):
        self.client, self.home = app.test_client(), f"/o/{org_id}/live"
        self.client.environ_base.update(HTTP_ACCEPT_LANGUAGE="en", HTTP_ACCEPT="text/html", REMOTE_ADDR=address)

    def send(self, method, path, **options):
        """A path without a leading slash lies in the organisation."""
        path = path.removeprefix(BASE_URL)
        path = path if path.startswith("/") else f"{self.home}/{path}"
        return self.client.open(path, method=method, base_url=BASE_URL, **options)

    def get(self, path, status=200):
        if "link_" in path:
            return _checked(self._paste(path), status)
        return _checked(self.send("GET", path, follow_redirects=True), status)

    def csrf(self):
        return re.search(r'name="csrf_token" value="([^"]+)"', self.get("/sign-in"))[1]

    def post(self, path, status=200, /, **form):
        """An invitation or reset link is opened first, and its form is then sent."""
        if "link_" in path:
            path = self._paste(path).request.path
        return _checked(self._submit(path, form), status)

    def _paste(self, link):
        return self._submit(urlsplit(link).path, {"link": link})

    def _submit(self, path, form):
        data = {"csrf_token": self.csrf(), "submission": ids.new(), **form}
        return self.send("POST", path, data=data, follow_redirects=True)

    @property
    def signed_in(self):
        return self.send("GET", "/account").status_code == 200


def secret_on(page):
    return unescape(re.search(r'class="secret" value="([^"]+)', page)[1])


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def figure(page, label):
    return words(re.search(rf"<dt>{label}</dt><dd[^>]*>(.*?)</dd>", page, re.DOTALL)[1])


def rows(page, caption):
    """The text of each cell in the body of the table with this caption."""
    body = re.search(rf">{caption}</caption>.*?<tbody>(.*?)</tbody>", page, re.DOTALL)[1]
    return [[words(cell) for cell in re.split(r"</t[hd]>", row)[:-1]] for row in body.split("</tr>")[:-1]]


def groups(page):
    """The list of barriers: by each group's heading, the text of its entries."""
    found = re.findall(r'<div class="group">\s*<h3>(.*?)</h3>(.*?)</ul>', page, re.DOTALL)
    return {words(heading): [words(one) for one in entries.split("</li>")[:-1]] for heading, entries in found}


def entries(page):
    return [one for group in groups(page).values() for one in group]


def link_on(page, pattern):
    links = re.findall(r'<a [^>]*?href="([^"#]+)[^>]*>(.*?)</a>', page, re.DOTALL)
    return next(unescape(address) for address, label in links if re.match(pattern, words(label)))


def _checked(response, status):
    page = response.text
    assert response.status_code == status, page[page.find("<main") :][:1500]
    (heading,) = re.findall(r"<h1>(.*?)</h1>", page)
    assert heading in re.search(r"<title>(.*?)</title>", page)[1]
    ids = Counter(re.findall(r' id="([^"]+)"', page))
    assert max(ids.values()) == 1
    assert set(re.findall(r'href="#([^"]+)"', page)) <= ids.keys()
    opens_link = response.request.path in ("/invitation", "/reset", "/unfollow")
    assert page.count("<script") == opens_link + ("data-progress=" in page) + ('id="copy"' in page)
    assert " style=" not in page
    assert response.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    return page
