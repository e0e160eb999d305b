"""The WordPress plugin as a download. It holds no secret, so it is open to everyone, WP-CLI included."""

import io
import zipfile
from functools import cache
from pathlib import Path

from flask import send_file
from werkzeug import Response

NAME = "a11y-bridge"
FILES = Path(__file__).with_name("plugin_files")  # a link to wp-plugin-stub/, of which a wheel holds a copy


@cache
def zipped() -> bytes:
    """The same bytes for the same files, whenever they were installed."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for file in sorted(FILES.rglob("[!.]*.*")):
            member = zipfile.ZipInfo(f"{NAME}/{file.relative_to(FILES).as_posix()}")
            member.external_attr = 0o100644 << 16
            archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def download() -> Response:
    return send_file(io.BytesIO(zipped()), "application/zip", as_attachment=True, download_name=f"{NAME}.zip")
