// Content that still moves by itself after five seconds, with no control to stop it.

const FIVE_SECONDS = 5000;
const SMALLEST_AREA = 100 * 100; // px, of what has no text; a smaller thing is a spinner or an ornament
const MOST_PARTS = 300; // that scripts have changed
const MOST_GIFS = 5;
const MOVES = /transform|translate|rotate|scale|opacity|visibility|left|right|top|bottom|margin|backgroundPosition/i;
const STOPS = /\b(paus\w*|stop\w*|anhalten|autoplay)\b|[⏸⏯]/i;
const IS_WAITING = "[role=progressbar], [role=status], [role=timer], [aria-busy=true]";
const CAROUSEL = "[aria-roledescription], [class*=carousel], [class*=slider], [class*=swiper], [class*=slideshow]";

function isNoticeable(element) {
  const { width, height } = element.getBoundingClientRect();
  return isVisible(element) && width > 1 && height > 1 && (element.textContent.trim() || width * height >= SMALLEST_AREA) && !inside(element, IS_WAITING);
}

function byStyles() {
  const moves = ({ effect }) => effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVES.test(name)));
  return cutShort.filter((one) => one.effect.getComputedTiming().activeDuration > FIVE_SECONDS && moves(one)).map(({ effect }) => effect.target);
}

const films = () => everywhere("video").filter((one) => (one.autoplay || played.has(one)) && !one.controls && (one.loop || one.duration * 1000 > FIVE_SECONDS));

async function gifs() {
  const found = [];
  for (const image of everywhere("img").filter((one) => /\.gif($|\?)/i.test(one.currentSrc || one.src) && isNoticeable(one)).slice(0, MOST_GIFS)) {
    if ((await scanner.examine(image.currentSrc || image.src)).moves_on) found.push(image);
  }
  return found;
}

// What a visitor sees of it.
function stateOf(element) {
  const { x, y } = element.getBoundingClientRect();
  const { opacity, backgroundImage } = getComputedStyle(element);
  return isVisible(element) ? [Math.round(x + scrollX), Math.round(y + scrollY), element.scrollLeft, opacity, backgroundImage, element.src, element.textContent].join() : "";
}

// Gives the page's timers a turn, and returns the elements that its scripts have touched.
async function touchedInATurn() {
  const touched = new Set();
  const note = (records) => records.forEach(({ target }) => touched.add(target.tagName ? target : target.parentElement));
  const observer = new MutationObserver(note);
  for (const root of roots()) observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: [...LOOKS, "src"] });
  fireParkedTimers(2 * FIVE_SECONDS);
  await letPageReact(1000);
  await scanner.rest();
  note(observer.takeRecords());
  observer.disconnect();
  return [...touched].filter((one) => one?.isConnected && !holdsPage(one) && document.body.contains(lineage(one).find((above) => above.getRootNode() === document)));
}

// Timers that fire only once have done so before. What changes in two further turns goes on for ever.
async function byScripts() {
  if (!ask("has-timers")) return [];
  const touched = (await touchedInATurn()).slice(0, MOST_PARTS);
  if (!touched.length) return [];
  const [before, wasNoticeable] = [touched.map(stateOf), touched.map(isNoticeable)];
  const again = new Set(await touchedInATurn());
  const changed = touched.filter((one, at) => again.has(one) && stateOf(one) !== before[at] && (wasNoticeable[at] || isNoticeable(one)));
  return changed.map((one) => (one.matches(CAROUSEL) || isVisible(one) && !changed.some((other) => other !== one && parent(other) === parent(one)) ? one : parent(one)));
}

// It may stand beside the content, or stop all motion on the page.
const canBeStopped = () => tabStops().some((one) => !one.matches("a[href^='/'], a[href^=http]") && STOPS.test([one.ariaLabel, one.title, one.value, one.textContent, ...[...(one.labels ?? [])].map(textOf)].join(" ")));

check("motion-no-pause", ONCE, async function* () {
  const wholeOf = (element) => lineage(element).slice(0, 6).findLast((one) => one.matches(CAROUSEL) && !holdsPage(one)) ?? element;
  const all = [...byStyles(), ...films(), ...(await gifs()), ...(await byScripts())];
  const moving = [...new Set(all.filter((one) => one?.isConnected).map(wholeOf))].filter(isNoticeable);
  if (!moving.length || canBeStopped()) return;
  for (const element of moving.filter((one) => !moving.some((other) => other !== one && other.contains(one)))) yield question(element);
});
