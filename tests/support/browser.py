"""Chromium, kept from calling home."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from bridge.scanner.browser import find
from bridge.scanner.browser.chromium import FEATURES_OFF

PASSWORD = "drei lange wörter"
SWITCHES = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # What the scanner leaves out to save time
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
]
AXE = Axe().axe_script


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find(), args=SWITCHES)
        yield browser
        browser.close()


def violations(page, within=None, **options):
    """Each rule that fails, with its first element. Handing over axe's whole result would take longer than axe."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE}\n }}")
    run = """async ([within, options]) =>
        (await axe.run(within ?? document, options)).violations.map(rule => [rule.id, rule.nodes[0].html])"""
    return page.evaluate(run, [within, {"resultTypes": ["violations"], **options}])


def join(page, invite_url):
    """By pasting the link, which works with and without JavaScript."""
    page.goto(invite_url.partition("#")[0])
    page.fill("#link", invite_url)
    page.click("main button")
    page.fill("#password", PASSWORD)
    page.fill("#repeated", PASSWORD)
    page.click("main button")
    page.wait_for_url("**/live/")
