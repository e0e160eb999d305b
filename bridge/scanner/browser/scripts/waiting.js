// Lets a document's time pass, and brings it to rest.

const SLICE = 100; // ms of the page's time, after which the requests that it has made are waited for
const MOST_WAITS = 8;

// A frame that is out of sight is not painted, and a sandboxed page calls nothing back.
const runsScripts = () => matchMedia("(scripting: enabled)").matches;
const canWait = () => window === top && runsScripts();
const painted = () => canWait() && new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const nextTask = () => scheduler.postTask(() => {});

const readyState = () => document.readyState;

// Stops early when a timer has fired. Returns the milliseconds that are left.
async function letTimePass(left) {
  for (let hasFired = false; left > 0 && !hasFired; left -= SLICE) {
    ask("allow", Math.min(left, SLICE));
    for (; ask("tick"); hasFired = true) await nextTask();
  }
  return Math.max(left, 0);
}

function parkSlowTimers() {
  ask("park");
  takeFaded ??= watchLooks();
}

const fireParkedTimers = (longest) => ask("unpark", longest);

const cutShort = []; // the animations that we have ended, and that would have run for seconds

// Ends finite animations, and takes off endless ones and those that follow scrolling. True if the page may react.
function endAnimations() {
  let ended = false;
  for (const animation of roots().flatMap((root) => root.getAnimations())) {
    if (animation.playState !== "running") continue;
    const { endTime, activeDuration } = animation.effect.getComputedTiming();
    const isEndless = endTime === Infinity || !animation.playbackRate;
    if (activeDuration > 1000) cutShort.push(animation);
    if (isEndless || animation.timeline !== document.timeline) {
      animation.cancel();
    } else {
      animation.finish();
      ended = true;
    }
  }
  return ended;
}

const fades = new WeakMap(); // by element: its opacity at the last look, and how often it has been waited for
let takeFaded;

// Whether a script has been changing an opacity, and is half way. What pulses for ever is waited for only a few times.
function isFading() {
  return takeFaded().filter((element) => {
    const { opacity } = element.style;
    const last = fades.get(element) ?? { waits: 0 };
    const isHalfWay = opacity !== last.opacity && opacity > 0 && opacity < 1 && last.waits < MOST_WAITS;
    fades.set(element, { opacity, waits: last.waits + isHalfWay });
    return isHalfWay;
  }).length > 0;
}

// The events that a mouse and a keyboard do not send.
function touchAndTurnTheWheel() {
  for (const name of ["touchstart", "touchend", "wheel"]) document.dispatchEvent(new Event(name, { bubbles: true }));
}

// What the browser would put off until it is scrolled to. axe misjudges it before.
function renderAll() {
  for (const element of everywhere("*")) {
    if (element.matches("iframe[loading=lazy]")) element.loading = "eager";
    if (getComputedStyle(element).contentVisibility === "auto") force(element, { "content-visibility": "visible" });
  }
}

function isMainHidden() {
  const main = everywhere(MAIN).filter((one) => one.childElementCount);
  return main.length > 0 && !main.some((one) => [one, ...one.querySelectorAll("*")].some(isVisible));
}

// Nothing to read yet, or a veil with nothing on it to press.
function isLoading() {
  const veils = overlays();
  const isBareVeil = veils.length > 0 && !veils.some((one) => everywhere("button, a[href], input, iframe", one).length);
  return isBareVeil || isMainHidden() || !document.body?.innerText.trim();
}
