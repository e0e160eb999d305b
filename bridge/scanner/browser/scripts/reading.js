// What several checks need to know of elements and their text.

const STATE_CLASS = /\d|active|current|open|selected|first|last|odd|even|focus|hover|visible|loaded/;
const LOOKS_DISABLED = "a.disabled, button.disabled, [aria-disabled=true]";
const FEWEST_IN_A_TEMPLATE = 3;

// The elements in these parts, the parts themselves included.
const within = (parts, selector) => [...new Set(parts.flatMap((part) => [...(part.matches?.(selector) ? [part] : []), ...everywhere(selector, part), ...(part.shadowRoot ? everywhere(selector, part.shadowRoot) : [])]))];
const inside = (element, selector) => lineage(element).find((one) => one.matches(selector));
const tidy = (text) => text.replace(/[\u00ad\u200b]/g, "").replace(/\s+/g, " ").trim();
const textOf = (element) => tidy(element.innerText ?? element.textContent);
const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const isInline = (element) => /^(inline|contents|ruby)/.test(getComputedStyle(element).display);
const isPerceived = (element) => commons().dom.isVisibleOnScreen(element) && commons().dom.isVisibleToScreenReaders(element);
const pathOf = (url) => (url.origin === location.origin ? "" : url.host) + url.pathname;

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim() && walker.currentNode.parentElement) nodes.push(walker.currentNode);
  return nodes;
}

// A rectangle for each line.
function linesOf(node) {
  const range = new Range();
  range.selectNodeContents(node);
  return [...range.getClientRects()].filter(({ width }) => width > 1);
}

const signatureOf = (element) => [element.localName, ...[...element.classList].filter((name) => !STATE_CLASS.test(name)).sort()].join(".");
// Equal for elements that one template has written, and the same rules style.
const kindOf = (element) => lineage(element).slice(0, 4).map(signatureOf).join(" ");
const oneOfEachKind = (elements) => [...Map.groupBy(elements, kindOf).values()].map(([first]) => first);

// A page's author wrote each of them, unless a template repeats one for each card or teaser.
function causeAmong(elements, element, own) {
  const isFromTemplate = regionOf(element) !== "content" && parent(element).classList.length + element.classList.length > 0;
  const alike = isFromTemplate ? elements.filter((one) => kindOf(one) === kindOf(element)) : [];
  return new Set(alike.map(parent)).size >= FEWEST_IN_A_TEMPLATE ? kindOf(element) : own;
}

// Cells with a few words each, and not a page's layout.
function holdsData(table) {
  const rows = [...table.rows];
  const cells = rows.flatMap((row) => [...row.cells]);
  const isLayout = table.matches("[role=none], [role=presentation]") || table.querySelector("table, h1, h2, h3, h4, nav, form, input, textarea");
  const filled = cells.filter((cell) => cell.textContent.trim() && cell.textContent.length < 400);
  const isMenu = filled.every((cell) => tidy(cell.querySelector("a")?.textContent ?? "") === tidy(cell.textContent));
  return !isLayout && !isMenu && rows.filter((row) => row.cells.length > 1).length > 1 && filled.length > cells.length * 0.6;
}

// The first link to each of the site's PDFs, with what `files.py` has found in it.
async function* linkedPdfs(parts) {
  const links = new Map();
  for (const link of within(parts, "a[href]")) {
    const url = URL.parse(link.href);
    const isPdf = /\.pdf$/i.test(url?.pathname) || link.type === "application/pdf" || /\bPDF\b/.test(link.textContent);
    const cause = isPdf && /^https?:/.test(url?.protocol) && pathOf(url) + (/\.pdf$/i.test(url.pathname) ? "" : url.search);
    if (cause && !links.has(cause) && isVisible(link)) links.set(cause, link);
  }
  for (const [cause, link] of links) yield { link, cause, pdf: await scanner.examine(link.href) };
}
