import io
import zipfile

import pytest

from scripts.plugin import SOURCE
from tests.support.visitor import Visitor, link_on

pytestmark = pytest.mark.one_database


def test_the_zip_holds_the_plugins_files_in_one_folder(app):
    archive = zipfile.ZipFile(io.BytesIO(Visitor(app).send("GET", "/a11y-bridge.zip").data))
    files = {f"a11y-bridge/{file.relative_to(SOURCE)}": file for file in SOURCE.rglob("*") if file.is_file()}
    assert {name: archive.read(name) for name in archive.namelist()} == {
        name: file.read_bytes() for name, file in files.items()
    }


def test_it_is_offered_with_tokens_and_where_a_result_is_awaited(site, owner):
    pages = [owner.get(f"sites/{site.id}{tab}") for tab in ("", "/pages", "/scans", "/tokens")]
    pages.append(owner.post(f"sites/{site.id}/tokens", name="WordPress"))
    assert {link_on(page, "Download the WordPress plugin") for page in pages} == {"/a11y-bridge.zip"}
