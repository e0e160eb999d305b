"""`a11y-bridge scan` as a process, with Chromium and none of the service's settings."""

import json
import os
import signal
import subprocess
import sys
from base64 import b64encode

import psutil
import pytest

from tests.support.browser import chromium, violations
from tests.support.examples import named_files
from tests.support.servers import until
from tests.support.website import Answer, Website, page


def start(*words, **settings):
    environment = {name: os.environ[name] for name in ("PATH", "HOME", "BRIDGE_CHROMIUM") if name in os.environ}
    command = [sys.executable, "-m", "bridge.cli", "scan", *map(str, words)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, env=environment | settings, text=True, **pipes)


def scan(*words, **settings):
    with start(*words, **settings) as process:
        printed = process.communicate(timeout=120)[0]
    return process.returncode, printed


def test_the_command_starts_without_the_service_s_code():
    _, printed = scan("--help", PYTHONPROFILEIMPORTTIME="1")
    assert {"click", "flask", "redis", "sqlalchemy"} & set(printed.split()) == {"click"}


def test_a_staging_site_is_scanned_and_its_password_kept_secret(tmp_path):
    def locked(body):
        challenge = Answer(status=401, headers={"WWW-Authenticate": 'Basic realm="staging"'})
        login = "Basic " + b64encode(b"anna:s3cret!").decode()
        return lambda request: body if request.headers.get("Authorization") == login else challenge

    logo = page(after='<footer><img src="/logo.png" width="50" height="50"></footer>')
    with Website({"/": locked(logo), "/a/": locked(logo)}) as site:
        site.pages["/sitemap.xml"] = locked(f"<urlset><url><loc>{site.url}a/</loc></url></urlset>")
        code, printed = scan(f"anna:s3cret!@127.0.0.1:{site.server_port}", "--output", tmp_path / "report.json")
    written = (tmp_path / "report.json").read_text()
    assert (code, [one["url"] for one in json.loads(written)]) == (0, [site.url, site.url + "a/"])
    assert "1 barrier on 2 pages" in printed
    assert "s3cret" not in printed + written


def test_the_html_report_has_pictures_loads_nothing_and_passes_axe(tmp_path):
    main = '<img src="/photo.png" alt="" width="300" height="200"><p style="color:#aaa">&lt;b id=x&gt;Pale</p>'
    with Website({"/": page(main), **named_files()}) as website:
        code, printed = scan(website.url, "--only", "--html", tmp_path / "report.html", "--language", "de")
    assert (code, "1 barrier on 1 page" in printed, "1 question for a person" in printed) == (0, True, True)
    with chromium() as browser:
        (report := browser.new_page()).goto((tmp_path / "report.html").as_uri())
        assert report.evaluate("[...document.images].map((one) => one.naturalWidth > 100)") == [True, True]
        assert "Zeigt dieses Bild etwas" in (text := report.inner_text("main")) and "#767676" in text
        assert (report.locator("#x, script, link").count(), violations(report)) == (0, [])


def test_a_preview_fails_on_a_new_barrier_and_a_part_of_a_site_removes_nothing(service):
    with Website({"/": page('<p><a href="/a/">More</a></p>'), "/a/": page()}) as website:
        site = service.org().site(url=website.url)
        settings = {"A11Y_BRIDGE_URL": service.url + "/", "A11Y_BRIDGE_TOKEN": site.credential}
        assert scan(website.url, **settings)[0] == scan(website.url + "a/", **settings)[0] == 0
        website.pages["/a/"] = page("<input>")
        code, printed = scan(website.url + "a/", "--only", "--preview", **settings)
    assert (code, "1 new barrier" in printed) == (1, True)
    assert (len(site.page_urls()), site.barriers()) == (2, [])


def test_a_wrong_token_is_refused_before_the_scan(service):
    with Website() as website:
        code, printed = scan(website.url, A11Y_BRIDGE_URL=service.url, A11Y_BRIDGE_TOKEN="wrong")
    assert (code, "status 401" in printed, website.asked) == (2, True, [])


@pytest.mark.parametrize(
    ("words", "settings", "advice"),
    [
        ([], {"BRIDGE_CHROMIUM": "/no/such/program"}, "BRIDGE_CHROMIUM"),
        (["--preview"], {}, "A11Y_BRIDGE_TOKEN"),
        (["--output", "/no/such/folder/report.json"], {}, "folder does not exist"),
        ([], {}, "No page was found"),
    ],
)
def test_what_gives_no_result_exits_with_2_and_says_why(words, settings, advice):
    with Website() as website:
        code, printed = scan(website.url, *words, **settings)
    assert (code, advice in printed) == (2, True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_scan_leaves_no_chromium(stop):
    with Website({"/": Answer(delay=60)}) as website, start(website.url) as process:
        until(lambda: "/" in website.asked, 60)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(stop)
        printed = process.communicate(timeout=30)[0]
    assert (process.returncode, printed.splitlines()[1:]) == (130, ["Stopped."])
    until(lambda: not any(map(is_alive, children)))


def test_sigterm_stops_a_scan_that_runs_as_a_background_job():
    with Website({"/": Answer(delay=60)}) as website:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited, as from a shell's "&"
        process = start(website.url)
        signal.signal(signal.SIGINT, handler)
        with process:
            until(lambda: "/" in website.asked, 60)
            process.terminate()
            process.communicate(timeout=30)
    assert process.returncode == 130


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
