// Text whose contrast axe could not work out, as on a photo or a gradient, is judged by the pixels around its letters.

const MOST_SCREENS = 12; // for one page
const PASSES_UP_TO = 0.1; // share of those pixels that have too little contrast
const FAILS_FROM = 0.4;
const FAILS_WITH_SHADOW_FROM = 0.9; // a shadow helps more than its pixels say
const UNSEEN = 1.02; // such a text may be hidden on purpose, or wait for its background
const REACH = 2; // px from a letter
const LINEAR = Array.from({ length: 256 }, (_, value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4));

let leftByAxe = [];
let screens = 0;

// axe passes what it cannot decide, and we answer for it.
function takeOverFromAxe() {
  const axesCheck = axe._audit.checks["color-contrast"];
  const { evaluate } = axesCheck;
  axesCheck.evaluate = function (element, ...rest) {
    return evaluate.call(this, element, ...rest) ?? leftByAxe.push(element) > 0;
  };
}

const luminance = (r, g, b) => 0.2126 * LINEAR[r] + 0.7152 * LINEAR[g] + 0.0722 * LINEAR[b];
const hex = (channels) => `#${[...channels].map((value) => value.toString(16).padStart(2, "0")).join("")}`;
const ownLines = (element) => [...element.childNodes].filter((node) => node.data?.trim() && node.nodeType === Node.TEXT_NODE).flatMap(linesOf);

// Null for a single sign, and where the text's colour on the screen is not the one in its styles.
function textOn(element) {
  const [style, styles] = [getComputedStyle(element), lineage(element).map((one) => getComputedStyle(one))];
  const colour = new axe.commons.color.Color().parseString(style.webkitTextFillColor);
  const isAltered = styles.some((one) => one.mixBlendMode !== "normal" || !/^(none$|drop-shadow)/.test(one.filter) || one.backgroundClip === "text");
  const mayBeIcon = !/[\p{L}\d].*[\p{L}\d]/su.test(element.textContent);
  if (isAltered || mayBeIcon || !colour.alpha || element instanceof SVGElement || parseFloat(style.webkitTextStrokeWidth)) return null;
  const points = parseFloat(style.fontSize) * 0.75;
  return {
    element,
    channels: [colour.red, colour.green, colour.blue],
    alpha: styles.reduce((alpha, one) => alpha * one.opacity, colour.alpha),
    needs: points >= 18 || (points >= 13.99 && style.fontWeight >= 700) ? 3 : 4.5,
    hasShadow: style.textShadow !== "none",
  };
}

async function pixelsWith(texts, fill, area) {
  const restores = texts.map(({ element }) => snapshot(element));
  for (const text of texts) force(text.element, { transition: "none", "-webkit-text-fill-color": fill(text) });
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

// What would have to change, if the text's colour is to stay.
function backdropOf(element) {
  const [line] = ownLines(element);
  for (const one of [...element.getRootNode().elementsFromPoint(line.x + line.width / 2, line.y + line.height / 2), ...lineage(element)]) {
    const source = one.currentSrc ?? getComputedStyle(one).backgroundImage;
    if (source && source !== "none") return source.replace(/https?:[^"]*\/|(-\d+x\d+|-scaled)?\.\w+(\?[^"]*)?(?="|$)/g, "").slice(0, 200);
  }
  return kindOf(element);
}

function judge(text, ground, lettered, area) {
  const isLetter = (at) => Math.abs(lettered[at] - ground[at]) + Math.abs(lettered[at + 1] - ground[at + 1]) + Math.abs(lettered[at + 2] - ground[at + 2]) > 40;
  const steps = [-1, 1, -area.width, area.width].map((step) => 4 * REACH * step);
  const beside = [];
  for (const at of placesOf(text, area)) {
    if (!isLetter(at) && steps.some((step) => isLetter(at + step))) beside.push({ at, ratio: ratioAt(text, ground, at) });
  }
  if (!beside.length) return undecided(text.element); // something covers it
  const failing = beside.filter(({ ratio }) => ratio < text.needs).sort((one, other) => one.ratio - other.ratio);
  const share = failing.length / beside.length;
  if (share <= PASSES_UP_TO) return null;
  const { at, ratio } = failing[failing.length >> 1];
  const back = ground.slice(at, at + 3);
  const front = text.channels.map((value, index) => Math.round(value * text.alpha + back[index] * (1 - text.alpha)));
  const detail = `${Math.round(100 * share)}% of the text has too little contrast, typically ${Math.floor(ratio * 100) / 100} ` +
    `(foreground color: ${hex(front)}, background color: ${hex(back)}). Expected contrast ratio of ${text.needs}:1`;
  const isCertain = share >= (text.hasShadow ? FAILS_WITH_SHADOW_FROM : FAILS_FROM) && ratio > UNSEEN && !inside(text.element, SHUT_OFF);
  return (isCertain ? barrier : question)(text.element, { cause: `${hex(text.channels)} on ${backdropOf(text.element)}`, detail });
}

// A film shows another ground at each moment.
async function judgeOnScreen(texts) {
  const hasPictures = await loadPicturesIn(screenArea());
  const area = areaOf(texts.flatMap(({ element }) => ownLines(element)));
  if (!area.width || !area.height) return texts.map(({ element }) => undecided(element));
  const films = everywhere("video, canvas, iframe").filter(isShown).map((one) => one.getBoundingClientRect());
  const isOnFilm = ({ element }) => ownLines(element).some((line) => films.some((film) => overlaps(line, film)));
  const ground = await pixelsWith(texts, () => "transparent", area);
  const doubtful = texts.filter((text) => !isOnFilm(text) && !passesEverywhere(text, ground, area));
  const lettered = doubtful.length && hasPictures && (await pixelsWith(texts, () => "#f0f", area));
  const verdicts = doubtful.map((text) => (lettered ? judge(text, ground, lettered, area) : undecided(text.element)));
  return [...verdicts.filter(Boolean), ...texts.filter(isOnFilm).map(({ element }) => undecided(element))];
}

check("color-contrast", EACH_PART, async function* () {
  let waiting = [];
  for (const element of leftByAxe.splice(0).filter((one) => one.isConnected)) {
    const text = ownLines(element).length && textOn(element);
    if (text) waiting.push(text);
    else yield undecided(element);
  }
  for (; waiting.length && screens < MOST_SCREENS; screens++) {
    const [first] = waiting;
    bringIntoView(first.element);
    const isInView = ({ element }) => ownLines(element).every(({ top, bottom, left, right }) => top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth);
    const texts = new Set([first, ...waiting.filter(isInView)]);
    waiting = waiting.filter((text) => !texts.has(text));
    yield* await judgeOnScreen([...texts]);
  }
  for (const { element } of waiting) yield undecided(element);
}, takeOverFromAxe);
