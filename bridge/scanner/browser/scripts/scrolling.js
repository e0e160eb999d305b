// Scrolls through a page, and keeps in sight what shows only while it is in view.

const STEP = 0.9; // of a screen
const MOST_STEPS = 120; // for the page or a box; on a longer one, they are longer
const MOST_BOXES = 3;
const MOST_PARTS = 200; // of an element, that are looked at

let stops, takeChanged;
const bestLooks = new Map();

function isLargeBox(element) {
  const { clientHeight, scrollHeight } = element;
  const isLarge = clientHeight > innerHeight / 2 && scrollHeight > clientHeight + 50;
  return isLarge && element !== document.scrollingElement && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

// Lazy pictures make a page longer on the way, and some pages grow without end.
function* through(box) {
  const end = () => box.scrollHeight - box.clientHeight;
  const furthest = 1.5 * end() + 2 * innerHeight;
  const step = Math.max(STEP * Math.min(box.clientHeight, innerHeight), furthest / MOST_STEPS);
  for (let top = 0; top < Math.min(end(), furthest); ) {
    box.scrollTo({ top: (top += step), behavior: "instant" });
    yield;
  }
}

let scrolled = [];
// False if the page has no use for it.
function startScrolling() {
  const page = document.scrollingElement;
  const boxes = ask("watches-scrolling") ? [page, ...everywhere("*").filter(isLargeBox).slice(0, MOST_BOXES)] : everywhere("[onscroll]");
  scrolled = boxes.filter((box) => box?.scrollHeight > box?.clientHeight);
  stops = (function* () {
    for (const box of scrolled) yield* through(box);
  })();
  if (scrolled.length) takeChanged = watchLooks();
  return scrolled.length > 0;
}

// How much there is to see of it. A class on a section may show the things in it.
function howVisible(element) {
  const parts = [element, ...element.querySelectorAll("*")].slice(0, MOST_PARTS).filter(isVisible);
  return getComputedStyle(element).opacity * parts.reduce((sum, one) => sum + Number(getComputedStyle(one).opacity), 0);
}

// A bar that follows the visitor down the page would lie over the header.
const isBar = (element) => lineage(element).some((one) => isFixed(one) && !holdsPage(one) && one.offsetWidth > innerWidth / 2);

function noteLooks() {
  const changed = takeChanged().filter((one) => one.isConnected && !holdsPage(one));
  if (changed.length) endAnimations();
  for (const element of changed) {
    const visible = howVisible(element);
    if (visible > (bestLooks.get(element)?.visible ?? 0) && !isBar(element)) bestLooks.set(element, { visible, restore: snapshot(element) });
  }
}

// False at the end.
async function scrollOn() {
  noteLooks();
  if (stops.next().done) return false;
  await painted();
  return true;
}

function scrollBack() {
  noteLooks();
  for (const box of scrolled) box.scrollTo({ top: 0, behavior: "instant" });
}

function showWhatWasInView() {
  const faded = [...bestLooks].filter(([element, best]) => element.isConnected && howVisible(element) < best.visible);
  for (const [, best] of faded) best.restore();
}
