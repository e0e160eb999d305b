"""How far a scan has come, in words. A script keeps them current; without it, a link reloads the page."""

from dataclasses import dataclass

from bridge.language import Phrase
from bridge.scans.model import Scan
from bridge.scans.report import FAILED, QUEUED, RUNNING

# It changes only texts and the bar, so focus and reading position stay. Only the stage is a live region: a screen
# reader would otherwise speak after every page.
SCRIPT = """
async function follow(box) {
  const part = (name) => box.querySelector(`[data-part=${name}]`);
  const write = (name, text) => part(name).textContent === text || (part(name).textContent = text);
  for (;;) {
    await new Promise((resume) => setTimeout(resume, 2000));
    if (document.hidden) continue;
    const answer = await fetch(box.dataset.progress, { redirect: "manual" }).catch(() => null);
    if (!answer || answer.status >= 429) continue;
    const now = answer.ok ? await answer.json() : { stage: box.dataset.gone, count: "", tone: "wait", ended: true };
    write("stage", now.stage);
    write("count", now.count);
    box.className = `note progress ${now.tone}`;
    if (now.total) Object.assign(part("bar"), { max: now.total, value: now.done });
    part("bar").hidden = !now.total;
    if (!now.ended) continue;
    if (answer.ok) write("reload", box.dataset.result);
    part("reload").className = "button primary";
    if (box.contains(document.activeElement)) part("reload").focus();
    return box.querySelector("form")?.remove();
  }
}
document.querySelectorAll("[data-progress]").forEach(follow);
"""


@dataclass(frozen=True)
class ProgressNote:
    stage: str
    tone: str = "busy"
    ended: bool = False
    done: int = 0
    total: int = 0  # 0 until the pages are known

    @property
    def count(self) -> str:
        return Phrase("Pages: %(done)d of %(total)d", done=self.done, total=self.total) if self.total else ""


def of(scan: Scan) -> ProgressNote:
    if scan.status == QUEUED:
        return ProgressNote(Phrase("The scan is waiting for its turn."))
    if scan.status == FAILED:
        return ProgressNote(Phrase("The scan has failed."), "bad", ended=True)
    if scan.status != RUNNING:
        return ProgressNote(Phrase("The scan has finished."), "good", ended=True)
    if scan.progress and scan.progress.total:
        return ProgressNote(Phrase("The scan is running."), done=scan.progress.done, total=scan.progress.total)
    return ProgressNote(Phrase("The scanner is looking for pages."))
