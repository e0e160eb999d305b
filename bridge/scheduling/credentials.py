"""The credential for one attempt at one scan. It is signed, not stored, so offering a scan writes nothing."""

import hmac
import re

from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.scans.report import OWN_SCANNER
from bridge.scheduling.model import ScanRequest

PREFIX = "a11y_scan_"
_FORM = re.compile(rf"{PREFIX}(\w{{26}})_(\d{{1,6}})_[0-9a-f]{{64}}", re.ASCII)


def issue(scan_id: str, attempt: int) -> str:
    claim = f"{PREFIX}{scan_id}_{attempt}"
    return f"{claim}_{hmac.new(settings().secret_key.encode(), claim.encode(), 'sha256').hexdigest()}"


def authenticate(session: Session, secret: str) -> Actor | None:
    """It is void once the scan has finished or is gone, and once a later attempt has started."""
    if not (parts := _FORM.fullmatch(secret)):
        return None
    scan_id, attempt = parts[1], int(parts[2])
    if not hmac.compare_digest(secret, issue(scan_id, attempt)):
        return None
    request = session.get(ScanRequest, scan_id)
    if not request or request.scan.finished_at or attempt < request.attempts:
        return None
    scopes, mode = frozenset({"scans:write"}), request.scan.mode
    site_ids = frozenset([request.site_id])
    return Actor(request.org_id, mode, scopes, "scanner", scan_id, OWN_SCANNER, site_ids, attempt=attempt)
