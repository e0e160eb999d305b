// Text that a box cuts off at 200% zoom, in doubled type, or with the spacing that WCAG lets a reader choose.

const ZOOMED = [640, 400];
const MOST_BOXES = 100;
const MOST_TEXTS = 100; // of one box
const [HARDLY, NEARLY_ALL] = [0.15, 0.72]; // of a line's height, which is more than its letters take
const SPACING = { "line-height": "1.5", "letter-spacing": "0.12em", "word-spacing": "0.16em" };
const SLIDES = "[aria-roledescription], [class*=carousel], [class*=slid], [class*=swiper], [class*=slick], marquee";

const hides = (overflow) => overflow === "hidden" || overflow === "clip";
const isBox = (element) => element.clientWidth > 8 && element.clientHeight > 4 && isVisible(element);
const overflows = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;

function clips(element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  return (hides(overflowX) || hides(overflowY)) && !element.matches("html, body") && element.textContent.trim();
}

// Another box grows with its text.
function isRigid(box) {
  const styles = box.computedStyleMap();
  const isSet = (name) => !["auto", "none"].includes(String(styles.get(name)));
  return ["height", "max-height", "aspect-ratio"].some(isSet) || getComputedStyle(box).whiteSpace === "nowrap" || floats(box) || [...box.children].some(floats);
}

// For each text: "whole", "hidden" above or below, "sliced" through a line, or nothing where that is meant.
function statesIn(box) {
  const [frame, style] = [box.getBoundingClientRect(), getComputedStyle(box)];
  const isMoving = inside(box, SLIDES) || box.querySelector(SLIDES) || cutShort.some(({ effect }) => box.contains(effect.target));
  const stateOf = (node) => {
    const between = lineage(node.parentElement).filter((one) => one !== box && box.contains(one));
    if (!isVisible(node.parentElement) || between.some((one) => getComputedStyle(one).overflow !== "visible" || isFixed(one))) return null;
    const lines = linesOf(node).filter((line) => line.left < frame.right && line.right > frame.left);
    const shares = lines.map((line) => (hides(style.overflowY) ? (Math.min(line.bottom, frame.bottom) - Math.max(line.top, frame.top)) / line.height : 1));
    const mayBeShortened = isMoving || style.textOverflow === "ellipsis" || !hides(style.overflowX);
    const isCutShort = !mayBeShortened && lines.some((line, at) => shares[at] > HARDLY && line.right > frame.right + 3);
    if (isCutShort || shares.some((share) => share > HARDLY && share < NEARLY_ALL)) return "sliced";
    return lines.length && (shares.every((share) => share >= NEARLY_ALL) ? "whole" : "hidden");
  };
  const isTeaser = style.webkitLineClamp !== "none" || style.maskImage !== "none";
  return new Map(isTeaser || !isBox(box) ? [] : textNodes(box).slice(0, MOST_TEXTS).map((node) => [node, stateOf(node)]));
}

// A text that is cut off to begin with may have a button that shows the rest.
function loses(box, before) {
  const canBeOpened = () => [box.nextElementSibling, box.previousElementSibling, box].some((one) => one?.matches(FOCUSABLE) || one?.querySelector("button, [aria-expanded], label"));
  const isLost = ([node, state]) => (before.get(node) === "whole" ? ["sliced", "hidden"].includes(state) : state === "sliced" && !canBeOpened());
  return overflows(box) && [...statesIn(box)].some(isLost);
}

// Returns the function that takes the styles off again.
function restyle(parts, styles) {
  const restores = parts.map(snapshot);
  for (const part of parts) force(part, { ...styles, transition: "none" });
  return () => {
    restores.forEach((restore) => restore());
    endAnimations();
  };
}

const space = (boxes) => restyle([...new Set(boxes.flatMap((box) => [box, ...textNodes(box).slice(0, MOST_TEXTS).map((node) => node.parentElement)]))], SPACING);
const doubleType = () => restyle([document.documentElement], { "font-size": `${2 * parseFloat(getComputedStyle(document.documentElement).fontSize)}px` });

async function zoom() {
  await scanner.resize(...ZOOMED);
  return scanner.resize;
}

check("text-clipped", ONCE, async function* () {
  const allBoxes = () => everywhere("*").filter((one) => clips(one) && isBox(one));
  const boxes = allBoxes();
  const before = new Map(boxes.slice(0, MOST_BOXES).map((box) => [box, statesIn(box)]));
  const snippets = new Map([...before.keys()].map((box) => [box, snippetOf(box)]));
  const rigid = [...before.keys()].filter(isRigid);
  const ways = [
    [boxes.length || hasNarrowStyles(), zoom, allBoxes, "Cut off at 200% zoom."],
    [rigid.length, () => space(rigid), () => rigid, "Cut off with wider spacing of lines, words and letters (WCAG 1.4.12)."],
    [rigid.length, doubleType, () => rigid, "Cut off when the browser's font size is doubled."],
  ];
  const found = new Set();
  for (const [, enlarge, candidates, detail] of ways.filter(([mayClip]) => mayClip)) {
    const undo = await enlarge();
    const losing = () => candidates().filter((box) => !found.has(box) && loses(box, before.get(box) ?? new Map()));
    let lost = losing();
    if (lost.length) lost = (await scanner.rest(), losing()); // scripts may set the heights anew
    for (const box of lost.slice(0, MOST_BOXES)) {
      const cause = regionOf(box) === "content" ? tidy(box.textContent).slice(0, 80) : undefined;
      yield found.add(box) && { ...question(box, { cause, detail }), snippet: snippets.get(box) };
    }
    await undo();
  }
  if (boxes.length > MOST_BOXES) yield untested("The page has too many boxes that clip.");
});

// They may clip what is free in a wide window.
function hasNarrowStyles() {
  try {
    return [...document.styleSheets].some((sheet) => sheet.media.length || [...sheet.cssRules].some((rule) => rule.media));
  } catch {
    return true; // another host's may not be read
  }
}
