// Lines or paragraphs in a row that each begin with a typed bullet or the next number.

const BULLET = /^(?:([•·▪▫●○◦■□►▶▸‣➤➢→✓✔✅☑])\s*|([-–—*+>])\s+)(?=\S)/u;
const NUMBER = /^(\d{1,2})[.)]\s+(?!(?:jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)(?:uar|ruar|z|il|i|ust|tember|ober|ember)?\b)\S|^([a-z])\)\s+\S/i;
const IS_STRUCTURED = "li, [role=listitem], pre, code, h1, h2, h3, h4, h5, h6, nav, button, label";

// Equal marks with rising places belong to one list. Two asterisks or numbers may be chance.
function markOf(line) {
  const [, glyph, dash] = BULLET.exec(line) ?? [];
  if (glyph ?? dash) return { sign: glyph ?? dash, fewest: /[*+>]/.test(dash) ? 3 : 2 };
  const [, number, letter] = NUMBER.exec(line) ?? [];
  return (number ?? letter) && { sign: number ? "1" : "a", place: number ? Number(number) : parseInt(letter, 36) - 9, fewest: 3 };
}

function* linesIn(parts) {
  for (const block of within(parts, "p, div, td, dd")) {
    const hasBreaks = [...block.children].some((one) => one.localName === "br");
    if (hasBreaks || !block.querySelector("p, div, ul, ol, table")) {
      for (const text of (hasBreaks ? block.innerText : block.textContent).split(hasBreaks ? "\n" : undefined)) {
        if (text.trim()) yield { block, text: tidy(text) };
      }
    }
  }
}

const follows = (line, last) =>
  last?.mark.sign === line.mark.sign &&
  (!line.mark.place || line.mark.place === last.mark.place + 1) &&
  (line.block === last.block || (line.block.previousElementSibling === last.block && line.block.localName !== "td"));

check("list-fake", EACH_PART, function* (parts) {
  const runs = [[]];
  for (const line of linesIn(parts)) {
    line.mark = markOf(line.text);
    if (!line.mark || !follows(line, runs.at(-1).at(-1))) runs.push([]);
    if (line.mark) runs.at(-1).push(line);
  }
  for (const run of runs.filter((one) => one.length >= one[0]?.mark.fewest)) {
    const detail = run.slice(0, 3).map(({ text }) => text.slice(0, 60)).join("\n");
    if (!inside(run[0].block, IS_STRUCTURED) && isPerceived(run[0].block)) yield question(run[0].block, { cause: detail, detail, shown: run.map(({ block }) => block) });
  }
});
