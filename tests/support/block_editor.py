"""WordPress's editors in Chromium, by names that fit 6.1 and today's."""

import json
import re

from tests.support.wordpress import PASSWORD

NO_GUIDES = {
    "core/edit-post": {"welcomeGuide": False},
    "core/edit-site": {"welcomeGuide": False, "welcomeGuideTemplate": False, "welcomeGuidePage": False},
    "core": {"enableChoosePatternModal": False},
    "_modified": "2020-01-01T00:00:00Z",
}


class BlockEditor:
    def __init__(self, wp, browser, user="admin"):
        preferences = f"json_decode('{json.dumps(NO_GUIDES)}', true)"
        wp.php(f"update_user_meta(get_user_by('login', '{user}')->ID, 'wp_persisted_preferences', {preferences});")
        self.page, self.errors = browser.new_page(base_url=wp.url, viewport={"width": 1280, "height": 900}), []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.request.post("/wp-login.php", form={"log": user, "pwd": PASSWORD}, max_redirects=0)
        self._rest_nonce = self.page.request.get("/wp-admin/admin-ajax.php?action=rest-nonce").text()
        self._request = None

    def open(self, path):
        self.page.goto(f"/wp-admin/{path}")
        self.page.locator("iframe[name=editor-canvas], .editor-styles-wrapper").first.wait_for()
        return self.page

    @property
    def canvas(self):
        frame = self.page.locator("iframe[name=editor-canvas]")
        return frame.content_frame if frame.count() else self.page.locator(".editor-styles-wrapper")

    def press(self, label, within="body"):
        self.page.locator(within).first.get_by_role("button", name=re.compile(f"^({label})…?$")).first.click()

    def type_title(self, title):
        self.canvas.locator(".editor-post-title__input").fill(title)

    def insert(self, name):
        self.page.get_by_role("button", name=re.compile("block inserter", re.IGNORECASE)).first.click()
        self.page.get_by_role("searchbox").fill(name)
        self.page.get_by_role("option", name=name, exact=True).first.click()

    def selected_index(self):
        read = "wp.data.select('core/block-editor')"
        return self.page.evaluate(f"{read}.getBlockIndex({read}.getSelectedBlockClientId())")

    def named_control(self):
        return re.search("“(.*)”", self.page.locator(".components-snackbar", has_text="ix it with").inner_text())[1]

    def save(self, route, **fields):
        """As the block editor does."""
        headers = {"X-WP-Nonce": self._rest_nonce}
        return self.page.request.post(f"/?rest_route=/wp/v2/{route}", data=fields, headers=headers).json()["id"]

    def ask(self, post, kind="page", **fields):
        """As the panel does."""
        if not self._request:
            settings = re.search(r"a11yBridge = (.*)", self.page.request.get("/wp-admin/post-new.php").text())
            self._request = json.loads(settings[1])["request"]
        form = self._request | {"type": kind, "id": post} | fields
        return self.page.request.post("/wp-admin/admin-ajax.php", form=form)

    def panel(self, post, kind="page", **fields):
        return self.ask(post, kind, **fields).json()["data"]
