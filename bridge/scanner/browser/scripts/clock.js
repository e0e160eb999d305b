// The page's clock. It runs before the page's own scripts and among them, and stands still until `waiting.js` lets time
// pass. So seconds take no time, and a slow machine or server changes no result.
(() => {
  const FRAME = 25; // ms
  const SLOW_FRAME = 250; // once frames have cost the machine too much
  const MOST_WORK_FOR_FRAMES = 2000; // ms on the wall's clock
  const QUICK = 250; // ms; up to here a timer drives an animation or polls
  const LONGEST_REACTION = 2000; // ms; a longer timer is no answer to scrolling or to a click
  const MOST_AT_ONCE = 200; // timers without a delay, before time has to pass
  const READING = 0.001; // ms that a look at the clock takes, so that a loop which waits for it ends

  const realTimeout = setTimeout.bind(window);
  const realNow = performance.now.bind(performance);
  const RealDate = Date;
  const [startedAt, dateAtStart] = [realNow(), Date.now()];
  const timers = new Map();
  const parked = new Map();
  let [now, allowed, drift, lastId, atOnce, workForFrames] = [0, 0, 0, 0, 0, 0];
  let isParking = false;

  const elapsed = () => now + (drift += READING);
  const today = () => Math.floor(dateAtStart + elapsed());
  performance.now = () => startedAt + elapsed();
  RealDate.now = today;
  window.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (_, values, kind) => Reflect.construct(RealDate, values.length ? values : [today()], kind),
  });

  function plan(run, wait, repeats = false, id = ++lastId) {
    const delay = Math.max(wait | 0, repeats || atOnce >= MOST_AT_ONCE ? 4 : 0);
    const waitsForLater = isParking && delay > (repeats ? QUICK : LONGEST_REACTION);
    (waitsForLater ? parked : timers).set(id, { id, run, delay, repeats, due: now + delay });
    if (!delay) {
      atOnce += 1;
      realTimeout(() => fire(nextUntil(now)));
    }
    return id;
  }

  function nextUntil(limit) {
    let next;
    timers.forEach((timer) => {
      if (timer.due <= limit && !(next?.due <= timer.due)) next = timer;
    });
    return next;
  }

  function moveTo(time) {
    if (time > now) [now, atOnce] = [time, 0];
  }

  function fire(timer) {
    if (!timer) return;
    moveTo(timer.due);
    timers.delete(timer.id);
    if (timer.repeats) plan(timer.run, timer.delay, true, timer.id);
    timer.run();
  }

  const job = (code, values) => () => (typeof code === "function" ? code.apply(window, values) : realTimeout(code));
  window.setTimeout = (code, wait, ...values) => plan(job(code, values), wait);
  window.setInterval = (code, wait, ...values) => plan(job(code, values), wait, true);
  window.requestIdleCallback = (callback) => plan(() => callback({ didTimeout: false, timeRemaining: () => 50 }), 1);
  window.requestAnimationFrame = (callback) => {
    const frame = workForFrames > MOST_WORK_FOR_FRAMES ? SLOW_FRAME : FRAME;
    const run = () => {
      const began = realNow();
      callback(performance.now());
      workForFrames += realNow() - began;
    };
    return plan(run, frame - (now % frame));
  };
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = window.cancelIdleCallback = (id) => {
    timers.delete(Number(id));
    parked.delete(Number(id));
  };

  // Our other scripts run apart from the page, and ask through events. To cancel one is to answer yes.
  const on = (name, act) => addEventListener(`a11y-bridge:${name}`, act);
  on("allow", ({ detail }) => (allowed = now + detail));
  on("tick", (event) => {
    const timer = nextUntil(allowed);
    if (timer) event.preventDefault();
    else moveTo(allowed);
    fire(timer);
  });
  on("has-timers", (event) => timers.size + parked.size && event.preventDefault());
  // From here on, what a page does by itself, such as a carousel, does not depend on how long we scroll.
  on("park", () => {
    isParking = true;
    timers.forEach((timer, id) => timer.delay > QUICK && timers.delete(id) && parked.set(id, timer));
  });
  on("unpark", (event) =>
    parked.forEach((timer, id) => {
      if (timer.delay > event.detail) return;
      event.preventDefault();
      parked.delete(id);
      timers.set(id, { ...timer, due: now + Math.ceil(timer.delay / 100) });
    }),
  );
})();
