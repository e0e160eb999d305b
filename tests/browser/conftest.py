import pytest

from tests.support.visits import Scanner
from tests.support.website import Website


@pytest.fixture(scope="module")
def scanner():
    with Scanner() as scanner:
        yield scanner


@pytest.fixture
def website():
    with Website() as website:
        yield website


@pytest.fixture
def see(scanner, website):
    """Visits a start page."""

    def see(answer, **options):
        website.pages["/"] = answer
        return scanner.visit(website.url, **options)

    return see
