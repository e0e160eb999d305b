// Brings a document to rest.

const LONGEST_MOTION = 2500; // ms; a page that keeps changing for longer will never stop
const PAUSE = 120; // ms without a change, after which a script's animation is over
const SCROLL_STEPS = 25;

const ask = (question) => !dispatchEvent(new Event(`a11y-bridge:${question}`, { cancelable: true }));

function* roots(root = document) {
  yield root;
  for (const element of root.querySelectorAll("*")) if (element.shadowRoot) yield* roots(element.shadowRoot);
}

const everywhere = (selector) => [...roots()].flatMap((root) => [...root.querySelectorAll(selector)]);

// A frame that is out of sight is not painted, and a sandboxed page calls nothing back.
const canWait = () => window === top && matchMedia("(scripting: enabled)").matches;
const painted = () => canWait() && new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

const readyState = () => document.readyState;

// Ends finite animations and takes endless ones off. True if the page may react to one that ended.
function endAnimations() {
  let ended = false;
  for (const animation of [...roots()].flatMap((root) => root.getAnimations())) {
    if (animation.playState !== "running" || animation.timeline !== document.timeline) continue;
    if (animation.effect.getComputedTiming().endTime === Infinity || !animation.playbackRate) {
      animation.cancel();
    } else {
      animation.finish();
      ended = true;
    }
  }
  return ended;
}

let watchedSince;
let changedAt = -Infinity;
const opacity = (style) => /opacity:[^;]*/.exec(style)?.[0];
// What only moves, like a ticker, is not waited for.
const matters = ({ attributeName, oldValue, target }) =>
  attributeName !== "style" || opacity(oldValue) !== opacity(target.getAttribute("style"));
const changes = new MutationObserver((records) => {
  if (records.some(matters)) changedAt = performance.now();
});

async function isAtRest() {
  if (watchedSince === undefined) {
    watchedSince = performance.now();
    const attributeFilter = ["style", "class"];
    changes.observe(document, { subtree: true, childList: true, attributeFilter, attributeOldValue: true });
  }
  for (const frame of everywhere("iframe[loading=lazy]")) frame.loading = "eager";
  await painted();
  const ended = endAnimations();
  const now = performance.now();
  const moves = (ended || now - changedAt < PAUSE) && now - watchedSince < LONGEST_MOTION;
  return !moves && !ask("has-timers");
}

// False if the page has no use for it. The height is read once, since some pages grow without end.
async function scrollDown() {
  const end = (document.scrollingElement?.scrollHeight ?? 0) - innerHeight;
  if (end <= 0 || !ask("watches-scrolling")) return false;
  const step = Math.max(innerHeight, end / SCROLL_STEPS);
  for (let top = step; top < end + step; top += step) {
    scrollTo({ top, behavior: "instant" });
    await painted();
  }
  watchedSince = performance.now();
  return true;
}

function scrollUp() {
  scrollTo({ top: 0, behavior: "instant" });
}

// A refresh with a delay is a barrier to report. Only one without is a redirect.
function refresh() {
  const content = document.querySelector("meta[http-equiv=refresh i]")?.content ?? "";
  const [, delay, target] = /^\s*([\d.]+)[\s;,]*(?:url\s*=\s*)?['"]?([^'"]*)/i.exec(content) ?? [];
  return delay && { delayed: parseFloat(delay) >= 1, url: URL.parse(target, document.baseURI)?.href };
}

let stays = false;
window.navigation?.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument || event.downloadRequest !== null) return;
  const planned = refresh();
  const sendsForm = event.formData || event.sourceElement?.form || event.sourceElement?.localName === "form";
  if (stays || sendsForm || (planned?.delayed && planned.url === event.destination.url)) event.preventDefault();
});

// From here on the page is being assessed, and cannot leave.
function stay() {
  stays = true;
}

// These two belong to the tab, and clearing the site's data leaves them.
function forgetOnLeaving() {
  addEventListener("pagehide", () => {
    window.name = "";
    sessionStorage.clear();
  });
}

const links = () => [...new Set(everywhere("a[href], area[href]").map((link) => link.href))].filter((to) => /^https?:/.test(to));
