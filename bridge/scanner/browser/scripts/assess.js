// Runs axe-core, which `loadAxe` brings in.

const OFF_BY_DEFAULT = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };
const OPTIONS = { resultTypes: ["violations", "incomplete"], preload: false, rules: OFF_BY_DEFAULT };
const CUT_BY_AXE = 300;
const LONGEST_VALUE = 300;
const LONGEST_TAG = 1900;
// They judge the page as a whole, and would misjudge a part of it.
const PART_OPTIONS = { ...OPTIONS, rules: { ...OFF_BY_DEFAULT, "heading-order": { enabled: false }, region: { enabled: false } } };
const LEAST_TARGET = 24; // px
let targets;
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

// axe parses the same few colours thousands of times on a page, and each time builds a whole colour space object.
function rememberColours() {
  const { prototype } = axe.commons.color.Color;
  const { parseString } = prototype;
  const parsed = new Map();
  prototype.parseString = function (text) {
    if (!parsed.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      parsed.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(text));
  };
}

// axe takes long over each target. One that is large enough, or has no other near it, cannot fail.
function skipRoomyTargets() {
  const rule = axe._audit.rules.find(({ id }) => id === "target-size");
  const { matches } = rule;
  const isSmall = ({ width, height }) => Math.min(width, height) < LEAST_TARGET;
  rule.matches = function (element, ...rest) {
    targets ??= everywhere(FOCUSABLE).map((one) => [one, one.getBoundingClientRect()]);
    const rect = element.getBoundingClientRect();
    const reach = widened(rect, LEAST_TARGET);
    return isSmall(rect) && targets.some(([other, place]) => other !== element && overlaps(place, reach)) && matches.call(this, element, ...rest);
  };
}

let isLoaded = false;
function prepare() {
  if (!isLoaded) {
    // axe yields between rules. Without that it sees one state of the page, and runs in frames that have no timers.
    loadAxe((callback, delay) => (delay ? setTimeout(callback, delay) : void Promise.resolve().then(callback)));
    axe.utils.nodeSerializer.update({ toSpec: withWholeTag });
    rememberColours();
    skipRoomyTargets();
    for (const { tuneAxe } of checks) tuneAxe?.();
    isLoaded = true;
  }
  targets = null;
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
  const node = ({ html, target, impact, failureSummary }) => ({ html, target, impact, failureSummary, region: regionOf(elementAt(target)), any: [], all: [], none: [] });
  const rules = (group, list) =>
    list
      .map((rule) => ({ ...rule, nodes: rule.nodes.filter(({ target }) => isFirstReport(group + rule.id, target)).map(node) }))
      .filter((rule) => rule.nodes.length || rule.error);
  const body = passes.filter(({ id }) => id === "aria-hidden-body");
  return { testEngine, timestamp, violations: rules("failed", violations), incomplete: rules("open", incomplete), passes: rules("passed", body) };
}
