// At 320 px, which is a desktop's window at 400%, content reaches past the side of the page.

const [WIDTH, HEIGHT] = [320, 640];
const TOLERANCE = 4; // px
const OF_THE_FONT = 0.12; // share by which a word may be narrower in the visitor's font
const FAR = WIDTH * OF_THE_FONT;
const MOST_REPORTED = 20;
const LINKS_OF_A_FRAME = 10;
const MEDIA = "img, video, audio, iframe, canvas, svg, object, embed";
const CONTROL = "input, select, textarea, button";

const beyond = ({ left, right }) => (getComputedStyle(document.body).direction === "rtl" ? -left - scrollX : right + scrollX - innerWidth);
const sticksOut = (element) => beyond(element.getBoundingClientRect()) > TOLERANCE;
const isTooWide = () => document.scrollingElement.scrollWidth > innerWidth + TOLERANCE;
const isInFlow = (element) => !lineage(element).some((one) => floats(one) || getComputedStyle(one).transform !== "none");
const hasFixedWidth = (element) => ["width", "min-width"].map((name) => element.computedStyleMap().get(name)).some(({ unit, value }) => unit === "px" && value > WIDTH);
// WCAG exempts what needs two dimensions.
const needsWidth = (element) => element.matches("pre, math") || (element.matches("table") && holdsData(element));

// Within a box that scrolls or clips, or off to the side until it is called, it does not widen the page.
function widensPage(element, rect) {
  const around = lineage(element).filter((one) => !one.matches("html, body"));
  const isContained = around.some((one) => isFixed(one) || (one !== element || !one.matches(`${MEDIA}, ${CONTROL}`)) && getComputedStyle(one).overflowX !== "visible");
  const isOffStage = beyond(rect) >= rect.width && !isInFlow(element);
  return beyond(rect) > TOLERANCE && isVisible(element) && !isContained && !isOffStage && !around.some(needsWidth);
}

// Text, controls and pictures; and boxes that reach far. A grid's gutter or an ornament hides nothing.
function* outliers() {
  for (const node of roots(document.body).flatMap(textNodes)) {
    const line = linesOf(node).find((one) => beyond(one) > TOLERANCE);
    if (line && widensPage(node.parentElement, line)) yield { element: node.parentElement, node };
  }
  for (const element of everywhere(`${MEDIA}, ${CONTROL}`)) {
    const rect = element.getBoundingClientRect();
    if (!(element.matches("svg, img[alt='']") && floats(element)) && widensPage(element, rect)) yield { element };
  }
  for (const element of everywhere("*", document.body)) {
    const rect = element.getBoundingClientRect();
    if (beyond(rect) > FAR && rect.height > 1 && hasFixedWidth(element) && isInFlow(element) && widensPage(element, rect)) yield { element };
  }
}

// Whether it would fit without these, which may have stretched it.
function fitsWithout(element, wide) {
  const restores = wide.map(snapshot);
  for (const one of wide) force(one, { display: "none" });
  const fits = wide.length > 0 && !sticksOut(element);
  restores.forEach((restore) => restore());
  return fits;
}

function furthestWord(node) {
  const words = [...node.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return { word, rect: range.getBoundingClientRect() };
  });
  return words.reduce((furthest, one) => (beyond(one.rect) > beyond(furthest.rect) ? one : furthest));
}

// The frame of a whole page is the theme's. What else an author has put in is known by its text.
function causeOf(culprit) {
  if (culprit.matches(MEDIA)) return undefined;
  if (regionOf(culprit) === "content") return textOf(culprit).slice(0, 80);
  const isNameless = !culprit.id && !culprit.classList.length;
  return isNameless && culprit.querySelectorAll("a[href]").length >= LINKS_OF_A_FRAME ? kindOf(culprit) : undefined;
}

// The outermost of the boxes around it that stick out, unless something within has stretched that.
function judge({ element, node }) {
  const box = lineage(element).findLast((one) => one !== document.documentElement && sticksOut(one) && !isInline(one)) ?? (node ? null : element);
  if (!box) {
    const { word, rect } = furthestWord(node);
    const isCertain = beyond(rect) > Math.max(rect.right, rect.width) * OF_THE_FONT;
    return (isCertain ? barrier : question)(element, { cause: word, detail: `“${word}” reaches ${Math.round(beyond(rect))} px past a window of ${innerWidth} px.` });
  }
  const wide = (isKind) => everywhere("*", box).filter((one) => isKind(one) && one.getBoundingClientRect().width > innerWidth * 0.8);
  if (fitsWithout(box, wide(needsWidth))) return null;
  const media = wide((one) => one.matches(MEDIA));
  const culprit = fitsWithout(box, media) ? media[0] : box;
  const isCertain = isInFlow(element) && !culprit.matches(MEDIA) && (hasFixedWidth(culprit) || beyond(culprit.getBoundingClientRect()) > FAR);
  return (isCertain ? barrier : question)(culprit, { cause: causeOf(culprit), detail: `${Math.round(culprit.getBoundingClientRect().width)} px wide in a window of ${innerWidth} px.` });
}

function* verdicts() {
  const judged = new Map(); // by the box that stands for all within it
  for (const outlier of outliers()) {
    if (lineage(outlier.element).some((one) => judged.has(one))) continue;
    const found = judge(outlier);
    judged.set(found?.element ?? lineage(outlier.element).findLast(sticksOut), found);
  }
  const kinds = Map.groupBy([...judged.values()].filter(Boolean), ({ element, cause }) => cause ?? element.currentSrc ?? kindOf(element));
  yield* [...kinds.values()].slice(0, MOST_REPORTED).map(([first]) => first);
  if (kinds.size > MOST_REPORTED) yield untested("Too many elements are too wide.");
}

check("reflow", ONCE, async function* () {
  await scanner.resize(WIDTH, HEIGHT);
  if (innerWidth <= WIDTH && isTooWide()) { // a frame may have kept its width
    await scanner.rest(); // sliders and grids lay themselves out again
    if (isTooWide()) yield* verdicts();
  }
  await scanner.resize();
});
