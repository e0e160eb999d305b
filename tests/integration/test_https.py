import pytest

pytestmark = pytest.mark.one_database

PLAIN = {"X-Forwarded-Proto": "http"}


@pytest.mark.parametrize(("method", "status"), [("GET", 301), ("POST", 303)])
def test_a_page_over_plain_http_redirects_to_the_base_url(app, method, status):
    answer = app.test_client().open("/sign-in?next=%2Fsites&a=b", method=method, headers=PLAIN)
    assert (answer.status_code, answer.location) == (status, "https://bridge.example/sign-in?next=%2Fsites&a=b")


def test_the_api_refuses_plain_http_and_says_why(org):
    problem = org.post("/sites", {"name": "Shop", "url": "https://shop.example"}, 403, PLAIN)
    assert problem["code"] == "https_required" and "https://bridge.example" in problem["detail"]
    assert org.list("/sites") == []


def test_a_health_probe_may_be_plain(app):
    assert app.test_client().get("/healthz", headers=PLAIN).status_code == 200


@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-Proto": "https"}])
def test_a_page_is_served_with_hsts_unless_the_proxy_calls_it_plain(app, headers):
    answer = app.test_client().get("/sign-in", headers=headers)
    assert answer.status_code == 200 and "Strict-Transport-Security" in answer.headers
