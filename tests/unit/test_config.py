import pytest

from bridge.config import SettingError, scanner_memory, settings

GOOD = {
    "DATABASE_URL": "postgres://app:hunter2@db.example/app",
    "REDIS_URL": "rediss://:hunter2@redis.example:6380",
    "SECRET_KEY": "hunter2" * 5,
    "BASE_URL": "https://bridge.example/",
}


@pytest.fixture
def read(monkeypatch):
    def with_(**changes):
        for name, value in (GOOD | changes).items():
            monkeypatch.setenv(name, value)
        return settings.__wrapped__()

    return with_


def test_herokus_urls_are_taken_and_never_shown(read):
    assert read().database_url == "postgresql+psycopg://app:hunter2@db.example/app"
    assert read().base_url == "https://bridge.example"
    assert "hunter2" not in repr(read())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in GOOD),
        ("DATABASE_URL", "mysql://app:hunter2@db.example/app"),
        ("DATABASE_URL", "postgres://app:hunter2@db.example:port/app"),
        ("REDIS_URL", "redis.example:6379"),
        ("SECRET_KEY", "hunter2"),
        ("BASE_URL", "bridge.example"),
        ("BRIDGE_ALLOWED_NETWORKS", "everything"),
        ("BRIDGE_CA_BUNDLE", "/no/such/file"),
        ("BRIDGE_RETRY_SCHEDULE", "1m,5m"),
        ("BRIDGE_RETRY_SCHEDULE", "0"),
        ("BRIDGE_RETRY_WINDOW", "nan"),
        ("BRIDGE_DISABLE_AFTER", "-1"),
    ],
)
def test_a_wrong_setting_is_named_without_its_value(read, name, value):
    with pytest.raises(SettingError, match=name) as raised:
        read(**{name: value})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("written", "megabytes"), [("", 512), ("800", 800), ("1024 MB", 1024), ("2G", 2048)])
def test_the_scanners_memory_as_people_write_it(monkeypatch, written, megabytes):
    monkeypatch.setenv("BRIDGE_SCANNER_MEMORY", written)
    assert scanner_memory() == megabytes


@pytest.mark.parametrize("written", ["2", "lots", "1.5G", "512k", "-600"])
def test_any_other_amount_of_memory_is_refused(monkeypatch, written):
    monkeypatch.setenv("BRIDGE_SCANNER_MEMORY", written)
    with pytest.raises(SettingError, match="number of MB"):
        scanner_memory()
