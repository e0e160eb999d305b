// Runs before the page's own scripts and among them. It keeps the page from acting, and from leaving things to chance.
(() => {
  const listen = EventTarget.prototype.addEventListener;

  // Scrolling takes time, so only a page that would notice is scrolled.
  let watchesScrolling = false;
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (element) {
    watchesScrolling = true;
    return observe.call(this, element);
  };
  EventTarget.prototype.addEventListener = function (...values) {
    watchesScrolling ||= values[0] === "scroll" || values[0] === "scrollend";
    return listen.apply(this, values);
  };
  listen.call(window, "a11y-bridge:watches-scrolling", (event) => {
    if (watchesScrolling || window.onscroll || document.onscroll) event.preventDefault();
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
