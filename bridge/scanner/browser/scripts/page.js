// Runs before the page's own scripts and among them. It keeps the page from acting, and from leaving things to chance.
(() => {
  const listen = EventTarget.prototype.addEventListener;

  const answer = (question, isSo) => listen.call(window, `a11y-bridge:${question}`, (event) => isSo(event) && event.preventDefault(), true);

  // Scrolling takes time, so only a page that would notice is scrolled. It does not notice while it is held.
  let [watchesScrolling, isHeld] = [false, false];
  window.IntersectionObserver = class IntersectionObserver extends window.IntersectionObserver {
    constructor(callback, options) {
      super((...values) => isHeld || callback.apply(this, values), options);
    }

    observe(element) {
      watchesScrolling = true;
      return super.observe(element);
    }
  };
  answer("watches-scrolling", () => watchesScrolling || window.onscroll || document.onscroll);
  answer("hold", ({ detail }) => void (isHeld = detail));
  for (const name of ["scroll", "scrollend"]) listen.call(window, name, (event) => isHeld && event.stopImmediatePropagation(), true);

  const heard = new WeakMap(); // by target: the types of its listeners
  EventTarget.prototype.addEventListener = function (...values) {
    const [type, target] = [values[0], this ?? window];
    watchesScrolling ||= type === "scroll" || type === "scrollend";
    if (target instanceof EventTarget) heard.set(target, (heard.get(target) ?? new Set()).add(type));
    return listen.apply(this, values);
  };
  answer("listens", (event) => {
    const [orAround, ...types] = event.detail.split(" ");
    const targets = event.composedPath().slice(0, orAround === "true" ? undefined : 1);
    return targets.some((target) => types.some((type) => heard.get(target)?.has(type) || target[`on${type}`]));
  });

  // A photo that is picked at random is the same one in every scan.
  let seed = 20_250_628;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  listen.call(window, "submit", stop, true);
  HTMLFormElement.prototype.submit = HTMLFormElement.prototype.requestSubmit = window.print = () => {};
  if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = async () => {};
})();
