"""Chromium, kept from calling home."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bridge.scanner.browser import find

PASSWORD = "drei lange wörter"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=find(), args=[only_loopback])
        yield browser
        browser.close()


def join(page, invite_url):
    """By pasting the link, which works with and without JavaScript."""
    page.goto(invite_url.partition("#")[0])
    page.fill("#link", invite_url)
    page.click("main button")
    page.fill("#password", PASSWORD)
    page.fill("#repeated", PASSWORD)
    page.click("main button")
    page.wait_for_url("**/live/")
