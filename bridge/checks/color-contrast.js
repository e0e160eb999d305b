// Text whose contrast axe could not work out, as on a photo or a gradient, is judged by the pixels around its letters.

const MOST_SCREENS = 20; // for one page
const PASSES_UP_TO = 0.1; // share of those pixels that have too little contrast
const FAILS_FROM = 0.4;
const FAILS_WITH_SHADOW_FROM = 0.9; // a shadow helps more than its pixels say
const UNSEEN = 1.02; // such a text may be hidden on purpose, or wait for its background
const REACH = 2; // px from a letter
const LINEAR = Array.from({ length: 256 }, (_, value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4));

let leftByAxe = [];
let screens = 0;

// axe passes what it cannot decide, and we answer for it.
const takeOverFromAxe = () => overrule("color-contrast", (result, element) => result ?? leftByAxe.push(element) > 0);
const leftOpen = (element, why) => undecided(element, { detail: `The contrast could not be measured: ${why}.` });

const luminance = (r, g, b) => 0.2126 * LINEAR[r] + 0.7152 * LINEAR[g] + 0.0722 * LINEAR[b];
const hex = (channels) => `#${[...channels].map((value) => value.toString(16).padStart(2, "0")).join("")}`;
const ownLines = (element) => [...element.childNodes].filter((node) => node.data?.trim() && node.nodeType === Node.TEXT_NODE).flatMap(linesOf);

// Null for a single sign, and where the text's colour on the screen is not the one in its styles.
function textOn(element) {
  const [style, styles] = [getComputedStyle(element), lineage(element).map((one) => getComputedStyle(one))];
  const colour = colourOf(style.webkitTextFillColor);
  const isAltered = styles.some((one) => one.mixBlendMode !== "normal" || !/^(none$|drop-shadow)/.test(one.filter) || one.backgroundClip === "text");
  const mayBeIcon = !/[\p{L}\d].*[\p{L}\d]/su.test(element.textContent);
  if (isAltered || mayBeIcon || !colour.alpha || element instanceof SVGElement || parseFloat(style.webkitTextStrokeWidth)) return null;
  return {
    element,
    channels: [colour.red, colour.green, colour.blue],
    alpha: styles.reduce((alpha, one) => alpha * one.opacity, colour.alpha),
    needs: neededContrast(style),
    hasShadow: style.textShadow !== "none",
  };
}

async function pixelsWith(texts, fill, area) {
  const restores = texts.map(({ element }) => snapshot(element));
  for (const { element } of texts) force(element, { transition: "none", "-webkit-text-fill-color": fill });
  try {
    return await pixelsOf(area);
  } finally {
    restores.forEach((restore) => restore());
    endAnimations();
  }
}

// The places in the area's pixels that lie within the text's lines.
function* placesOf({ element }, area) {
  for (const { left, top, right, bottom } of ownLines(element).map((line) => areaOf([line]))) {
    for (let y = Math.max(top, area.top); y < Math.min(bottom, area.bottom); y++) {
      for (let x = Math.max(left, area.left); x < Math.min(right, area.right); x++) yield 4 * ((y - area.top) * area.width + x - area.left);
    }
  }
}

function ratioAt({ channels: [r, g, b], alpha }, ground, at) {
  const blend = (value, beneath) => Math.round(value * alpha + beneath * (1 - alpha));
  const front = luminance(blend(r, ground[at]), blend(g, ground[at + 1]), blend(b, ground[at + 2])) + 0.05;
  const back = luminance(ground[at], ground[at + 1], ground[at + 2]) + 0.05;
  return Math.max(front / back, back / front);
}

function passesEverywhere(text, ground, area) {
  let count = 0;
  for (const at of placesOf(text, area)) if (++count && ratioAt(text, ground, at) < text.needs) return false;
  return count > 0;
}

// The file or gradient behind it, whichever size of the file has been chosen.
function backdropOf(element) {
  const [line] = ownLines(element);
  const beneath = [...element.getRootNode().elementsFromPoint(line.x + line.width / 2, line.y + line.height / 2), ...lineage(element)];
  const source = beneath.flatMap(picturesOf).find((one) => one && one !== "none");
  return source?.replace(/https?:[^"]*\/|(-\d+x\d+|-scaled)?\.[a-z]\w+(\?[^"]*)?(?="|$)/g, "").slice(0, 200);
}

// As on a carousel's stacked slides. Which of them is meant to be read, we cannot tell.
function isOverprinted(element, lettersOnScreen) {
  const cores = ownLines(element).map((line) => widened(line, -line.height / 3));
  return lettersOnScreen.some(([holder, line]) => holder !== element && cores.some((core) => overlaps(core, widened(line, -line.height / 3))));
}

function judge(text, ground, lettered, area) {
  const isLetter = (at) => Math.abs(lettered[at] - ground[at]) + Math.abs(lettered[at + 1] - ground[at + 1]) + Math.abs(lettered[at + 2] - ground[at + 2]) > 40;
  const steps = [-1, 1, -area.width, area.width].map((step) => 4 * REACH * step);
  const beside = [];
  for (const at of placesOf(text, area)) {
    if (!isLetter(at) && steps.some((step) => isLetter(at + step))) beside.push({ at, ratio: ratioAt(text, ground, at) });
  }
  if (!beside.length) return leftOpen(text.element, "something covers it");
  const failing = beside.filter(({ ratio }) => ratio < text.needs).sort((one, other) => one.ratio - other.ratio);
  const share = failing.length / beside.length;
  if (share <= PASSES_UP_TO) return null;
  const { at, ratio } = failing[failing.length >> 1];
  const back = ground.slice(at, at + 3);
  const front = text.channels.map((value, index) => Math.round(value * text.alpha + back[index] * (1 - text.alpha)));
  const detail = `${Math.round(100 * share)}% of the text has too little contrast, typically ${Math.floor(ratio * 100) / 100} ` +
    `(foreground color: ${hex(front)}, background color: ${hex(back)}). Expected contrast ratio of ${text.needs}:1`;
  const isCertain = share >= (text.hasShadow ? FAILS_WITH_SHADOW_FROM : FAILS_FROM) && ratio > UNSEEN && !inside(text.element, SHUT_OFF);
  const backdrop = backdropOf(text.element);
  const cause = backdrop ? `${hex(text.channels)} on ${backdrop}` : `${hex(front)} ${hex(back)}`; // as for axe's own findings
  return (isCertain ? barrier : question)(text.element, { cause, detail });
}

async function judgeOnScreen(all) {
  // A broken picture may have shrunk, so its holder stands for it.
  const missing = (await loadPicturesIn(screenArea())).map((one) => (one.src ? parent(one) : one));
  const unknown = [...missing, ...everywhere("video, canvas, iframe").filter(isShown)].map((one) => one.getBoundingClientRect());
  const hasKnownGround = ({ element }) => !ownLines(element).some((line) => unknown.some((rect) => overlaps(line, rect)));
  const verdicts = all.filter((text) => !hasKnownGround(text)).map(({ element }) => leftOpen(element, "its background moves, or did not load"));
  const texts = all.filter(hasKnownGround);
  const area = areaOf(texts.flatMap(({ element }) => ownLines(element)));
  if (!(area.width > 0 && area.height > 0)) return [...verdicts, ...texts.map(({ element }) => leftOpen(element, "it lies off the screen"))];
  const ground = await pixelsWith(texts, "transparent", area);
  const doubtful = texts.filter((text) => !passesEverywhere(text, ground, area));
  if (!doubtful.length) return verdicts;
  const lettered = await pixelsWith(texts, "#f0f", area);
  const shown = roots(document.body).flatMap(textNodes).filter((node) => isVisible(node.parentElement) && node.parentElement.getBoundingClientRect().height > 1);
  const letters = shown.flatMap((node) => linesOf(node).filter((line) => overlaps(line, area)).map((line) => [node.parentElement, line]));
  const judged = doubtful.map((text) => [text.element, judge(text, ground, lettered, area)]).filter(([, found]) => found);
  return [...verdicts, ...judged.map(([element, found]) => (isOverprinted(element, letters) ? leftOpen(element, "other text lies on it") : found))];
}

// Wholly, and not under a bar that follows the visitor.
function isInView({ element }) {
  const isBarOver = (one) => /fixed|sticky/.test(getComputedStyle(one).position) && !lineage(element).includes(one);
  return ownLines(element).every(({ top, bottom, left, right }) =>
    top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && !lineage(topmost((left + right) / 2, (top + bottom) / 2)).some(isBarOver));
}

check("color-contrast", EACH_PART, async function* () {
  let waiting = [];
  for (const element of leftByAxe.splice(0).filter((one) => one.isConnected && !inside(one, LOOKS_DISABLED))) {
    const text = ownLines(element).length && textOn(element);
    if (text) waiting.push(text);
    else yield leftOpen(element, "it is a single sign, or an effect changes its colour");
  }
  for (; waiting.length && screens < MOST_SCREENS; screens++) {
    const [first] = waiting;
    bringIntoView(first.element);
    const texts = new Set([first, ...waiting.filter(isInView)]);
    waiting = waiting.filter((text) => !texts.has(text));
    yield* await judgeOnScreen([...texts]);
  }
  for (const { element } of waiting) yield leftOpen(element, "the page has too many such texts");
}, takeOverFromAxe);
