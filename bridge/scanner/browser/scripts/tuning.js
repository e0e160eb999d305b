// Where axe is slower than it need be, or cries wolf. This reaches into its internals, so its version is pinned.

const LEAST_TARGET = 24; // px
const PAINTED = "img, video, canvas, svg, iframe, object, embed";
let thisRun; // what holds during one run of axe, or of the checks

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
function isRoomyTarget(element) {
  const rect = element.getBoundingClientRect();
  if (Math.min(rect.width, rect.height) >= LEAST_TARGET) return true;
  const reach = widened(rect, LEAST_TARGET);
  thisRun.targets ??= everywhere(FOCUSABLE).map((one) => [one, one.getBoundingClientRect()]);
  return !thisRun.targets.some(([other, place]) => other !== element && overlaps(place, reach));
}

const colourOf = (text) => new axe.commons.color.Color().parseString(text);
const isClear = (style) => style.backgroundImage === "none" && style.backgroundColor === "rgba(0, 0, 0, 0)";
const neededContrast = ({ fontSize, fontWeight }) => (parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24) ? 3 : 4.5);

// The one colour behind an element's text, and the box that paints it. Null if anything else may play a part.
function plainGround(element) {
  if (!element) return { colour: colourOf("#fff"), box: document.documentElement };
  const known = (thisRun.grounds ??= new Map());
  if (!known.has(element)) {
    const style = getComputedStyle(element);
    const hasVeil = ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo)).some((one) => one.content !== "none" && !isClear(one));
    const isPlain = !hasVeil && style.opacity === "1" && style.mixBlendMode === "normal" && style.filter === "none";
    const [outer, own] = [plainGround(parent(element)), colourOf(style.backgroundColor)];
    const isOpaque = own.alpha === 1 && style.backgroundImage === "none";
    known.set(element, isPlain && outer && (isClear(style) || isOpaque) ? (isOpaque ? { colour: own, box: element } : outer) : null);
  }
  return known.get(element);
}

// Over half of axe's time went into texts that have enough contrast to one colour, with nothing else near them.
function hasPlainContrast(element) {
  const style = getComputedStyle(element);
  const ground = style.textShadow === "none" && style.webkitTextStrokeWidth === "0px" && plainGround(element);
  const front = ground && colourOf(style.webkitTextFillColor);
  if (!ground || front.alpha < 1 || axe.commons.color.getContrast(ground.colour, front) < neededContrast(style)) return false;
  const range = new Range();
  range.selectNodeContents(element);
  const [text, box] = [range.getBoundingClientRect(), ground.box.getBoundingClientRect()];
  const isWithin = ground.box.matches("html, body") || (text.left >= box.left && text.right <= box.right && text.top >= box.top && text.bottom <= box.bottom);
  thisRun.painted ??= everywhere("*").filter((one) => one.matches(PAINTED) || !isClear(getComputedStyle(one))).map((one) => [one, one.getBoundingClientRect()]);
  return text.width > 0 && isWithin && !thisRun.painted.some(([other, place]) => overlaps(place, text) && !other.contains(element));
}

// A slot and a shadow host show text that is not their own.
const hasNoText = (element) => !element.shadowRoot && !element.matches("input, select, textarea, slot") && ![...element.childNodes].some((node) => node.data?.trim());

function skipIn(id, cannotFail) {
  const rule = axe._audit.rules.find((one) => one.id === id);
  const { matches } = rule;
  rule.matches = function (element, ...rest) {
    return !cannotFail(element) && matches.call(this, element, ...rest);
  };
}

// axe runs the words of two blocks together, and stumbles over brackets. Speech input goes by the words.
function compareLabelsByWords() {
  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  overrule("label-content-name-mismatch", (result, element) => {
    if (result !== false) return result;
    const shown = textNodes(element).filter((node) => axe.commons.dom.isVisibleOnScreen(node.parentElement));
    const [seen, name] = [wordsOf(shown.map(({ data }) => data).join(" ")), wordsOf(axe.commons.text.accessibleText(element))];
    return name.reduce((matched, word) => matched + (word === seen[matched]), 0) >= seen.length;
  });
}

// `decide` is given the result of one of axe's checks: true, false, or undefined if it cannot tell.
function overrule(id, decide) {
  const axesCheck = axe._audit.checks[id];
  const { evaluate } = axesCheck;
  axesCheck.evaluate = function (element, ...rest) {
    return decide(evaluate.call(this, element, ...rest), element);
  };
}

function tuneAxe() {
  rememberColours();
  skipIn("target-size", isRoomyTarget);
  skipIn("color-contrast", (element) => hasNoText(element) || hasPlainContrast(element));
  skipIn("label-content-name-mismatch", (element) => !element.matches("[aria-label], [aria-labelledby]"));
  compareLabelsByWords();
  for (const one of checks) one.tuneAxe?.();
}
