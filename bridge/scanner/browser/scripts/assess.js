// Runs axe-core, which `loadAxe` brings in.

const OFF_BY_DEFAULT = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };
const OPTIONS = { resultTypes: ["violations", "incomplete"], preload: false, rules: OFF_BY_DEFAULT };
const CUT_BY_AXE = 300;
const LONGEST_VALUE = 300;
const LONGEST_EXCERPT = 100;
const LONGEST_TAG = 1900;
// They judge the page as a whole, and would misjudge a part of it.
const PART_OPTIONS = { ...OPTIONS, rules: { ...OFF_BY_DEFAULT, "heading-order": { enabled: false }, region: { enabled: false } } };
let frames = [];
let chosen = [];
const reported = new WeakMap(); // by element: the verdicts that are in the page's results already

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function startTag(element) {
  let tag = `<${element.localName}`;
  let end = ">";
  for (const { name, value } of element.attributes) {
    const longest = ["src", "href", "data-src"].includes(name) && !value.startsWith("data:") ? 1000 : LONGEST_VALUE;
    const attribute = ` ${name}="${escaped(value.length > longest ? `${value.slice(0, longest)}...` : value)}"`;
    if (tag.length + attribute.length > LONGEST_TAG) end = " ...>";
    else tag += attribute;
  }
  return (tag + end).toWellFormed();
}

function withWholeTag(node) {
  const spec = node.toJSON();
  const isCut = spec.source?.includes("...") && node.element.outerHTML.length > CUT_BY_AXE;
  return isCut ? { ...spec, source: startTag(node.element) } : spec;
}

let isLoaded = false;
function prepare() {
  if (!isLoaded) {
    // axe yields between rules. Without that it sees one state of the page, and runs in frames that have no timers.
    loadAxe((callback, delay) => (delay ? setTimeout(callback, delay) : void Promise.resolve().then(callback)));
    axe.utils.nodeSerializer.update({ toSpec: withWholeTag });
    tuneAxe();
    isLoaded = true;
  }
  thisRun = {};
  endAnimations();
}

// The parts of the page that are to be assessed next. False if there are none.
function choose(elements) {
  chosen = elements.filter((one) => one.isConnected);
  return chosen.length > 0;
}

const optionsFor = (onlyChosen) => (onlyChosen ? PART_OPTIONS : OPTIONS);

// Whole results for a document without frames, since a partial run works out a selector for all that passes.
async function assessTop(onlyChosen) {
  prepare();
  const context = onlyChosen ? { include: chosen } : document;
  const hasFrames = everywhere("iframe, frame").length && axe.utils.getFrameContexts(context).length;
  return hasFrames ? assessPart(context, onlyChosen) : { results: slim(await axe.run(context, optionsFor(onlyChosen))) };
}

const isErrorPage = () => location.protocol === "chrome-error:" || (window !== top && performance.getEntriesByType("navigation")[0]?.responseStatus >= 400);

async function assessFrame(context, onlyChosen) {
  if (isErrorPage()) return { part: null, frames: [] };
  prepare();
  return assessPart(context, onlyChosen);
}

async function assessPart(context, onlyChosen) {
  const inner = axe.utils.getFrameContexts(context);
  frames = inner.map(({ frameSelector }) => axe.utils.shadowSelect(frameSelector));
  const part = JSON.stringify(await axe.runPartial(context, optionsFor(onlyChosen)));
  return { part, frames: inner.map(({ frameContext }) => frameContext) };
}

const frameAt = (which) => (Number.isInteger(which) ? frames[which] : axe.utils.shadowSelect(which));

async function combine(parts, onlyChosen) {
  return slim(await axe.finishRun(parts.map((part) => JSON.parse(part)), optionsFor(onlyChosen)));
}

const CONTENT = ".entry-content, .wp-block-post-content";
const AROUND = "header, footer, nav, aside, [role=banner], [role=contentinfo], [role=navigation]";

// A frame or a shadow host stands for all within it.
const elementAt = ([outermost]) => document.querySelector([outermost].flat()[0]);

// Who wrote an element: the page's author, or the theme. Where the markup does not say, nor do we.
function regionOf(element) {
  if (inside(element, CONTENT)) return "content";
  return inside(element, AROUND) && !inside(element, `${MAIN}, article`) ? "template" : undefined;
}

// A long element is quoted by its start tag alone, but its author knows it by its text.
function excerptOf(element, snippet) {
  if (snippet.includes("</") || element.matches("html, body")) return undefined;
  const texts = textNodes(element).slice(0, LONGEST_EXCERPT).filter((node) => !node.parentElement.matches("script, style"));
  return tidy(texts.map(({ data }) => data).join(" ")).slice(0, LONGEST_EXCERPT).toWellFormed() || undefined;
}

// An element's selector changes with its classes, as when it is opened.
function isFirstVerdict(element, verdict) {
  const verdicts = reported.get(element) ?? reported.set(element, new Set()).get(element);
  return !verdicts.has(verdict) && verdicts.add(verdict);
}

function isFirstReport(verdict, target) {
  const element = elementAt(target) ?? document;
  return isFirstVerdict(element, [verdict, ...target.flat().slice(element === document ? 0 : 1)].join());
}

// `failureSummary` says what the single checks do. Of the passes, the body's tag shows WordPress's error pages.
function slim({ testEngine, timestamp, violations, incomplete, passes }) {
  // One rule of a style sheet gives all the links of a menu their size.
  const causeOf = (id, element) => (id === "target-size" ? kindOf(element).replace(/ li\.\S*/, " li") : undefined);
  const node = (id, { html, target, impact, failureSummary }) => {
    const element = elementAt(target);
    const own = target.flat().length === 1 && element ? { cause: causeOf(id, element), excerpt: excerptOf(element, html) } : {};
    return { html, target, impact, failureSummary, region: regionOf(element), ...own, any: [], all: [], none: [] };
  };
  const rules = (group, list) =>
    list
      .map((rule) => ({ ...rule, nodes: rule.nodes.filter(({ target }) => isFirstReport(group + rule.id, target)).map((one) => node(rule.id, one)) }))
      .filter((rule) => rule.nodes.length || rule.error);
  const body = passes.filter(({ id }) => id === "aria-hidden-body");
  return { testEngine, timestamp, violations: rules("failed", violations), incomplete: rules("open", incomplete), passes: rules("passed", body) };
}
