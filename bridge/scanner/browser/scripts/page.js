// Runs before the page's own scripts and among them. It keeps the page from acting, and its timers from making
// results depend on the machine's speed. The other scripts run apart from the page and ask this one through events.
(() => {
  const QUICK = 200; // ms; up to here a timer drives an animation or polls, and is never held back
  const LATEST = 2000; // ms; a longer timer never fires
  const REPEATS_FOR = 1000; // ms; then a slow timer that repeats, such as a carousel's, stops
  const AWAITED_RUNS = 3; // of a quick timer that repeats

  const { setTimeout, setInterval, clearTimeout } = window;
  const listen = EventTarget.prototype.addEventListener;
  const source = Function.prototype.toString;
  const answer = (question, isSo) => listen.call(window, `a11y-bridge:${question}`, (e) => isSo() && e.preventDefault());
  const awaited = new Set();
  const runs = new Map();
  const never = () => setTimeout(() => {}, 2 ** 31 - 1);
  const mayRepeat = (done, delay) => delay <= QUICK || (done + 1) * delay < REPEATS_FOR;

  window.setTimeout = (callback, wait, ...values) => {
    if (typeof callback !== "function") return setTimeout(callback, wait);
    const delay = Number(wait) || 0;
    const kind = `${delay} ${source.call(callback).slice(0, 200)}`;
    const done = runs.get(kind) ?? 0;
    if (delay > LATEST || (done && !mayRepeat(done, delay))) return never();
    const id = setTimeout(() => {
      awaited.delete(id);
      runs.set(kind, done + 1);
      callback.apply(window, values);
    }, delay);
    if (delay > QUICK || done < AWAITED_RUNS) awaited.add(id);
    return id;
  };

  window.setInterval = (callback, wait, ...values) => {
    const delay = Number(wait) || 0;
    if (!mayRepeat(0, delay)) return never();
    if (typeof callback !== "function") return setInterval(callback, wait);
    let done = 0;
    const id = setInterval(() => {
      done += 1;
      if (!mayRepeat(done, delay)) window.clearInterval(id);
      if (delay <= QUICK && done === AWAITED_RUNS) awaited.delete(id);
      callback.apply(window, values);
    }, delay);
    awaited.add(id);
    return id;
  };

  window.clearTimeout = window.clearInterval = (id) => {
    awaited.delete(Number(id));
    clearTimeout(id);
  };
  answer("has-timers", () => awaited.size);

  // Scrolling takes time, so only a page that would notice is scrolled.
  let watchesScrolling = false;
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (element) {
    watchesScrolling = true;
    return observe.call(this, element);
  };
  EventTarget.prototype.addEventListener = function (...values) {
    watchesScrolling ||= values[0] === "scroll";
    return listen.apply(this, values);
  };
  answer("watches-scrolling", () => watchesScrolling || window.onscroll);

  // A photo that is picked at random is the same one in every scan.
  let seed = 20_250_628;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  listen.call(window, "submit", stop, true);
  HTMLFormElement.prototype.submit = HTMLFormElement.prototype.requestSubmit = window.print = () => {};
})();
