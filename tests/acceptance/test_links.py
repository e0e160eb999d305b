"""Invitation links in a real browser, whose fragment reaches the service only in a form."""

import pytest

from tests.support.browser import PASSWORD, chromium


@pytest.mark.parametrize("scripts", [True, False])
def test_an_invitation_is_accepted_without_its_token_in_any_request_line(service, scripts):
    link, requests = service.org().invite_url, []
    with chromium() as browser:
        page = browser.new_context(java_script_enabled=scripts).new_page()
        page.on("request", lambda request: requests.append(f"{request.url} {request.headers.get('referer')}"))
        page.goto(link)
        if not scripts:
            page.fill("#link", page.url)
            page.click("main button")
        page.fill("#password", PASSWORD)
        page.fill("#repeated", PASSWORD)
        page.click("main button")
        page.wait_for_url("**/live/")
    assert link.partition("#")[2] not in " ".join(requests)
