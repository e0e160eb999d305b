// What our other scripts need to know of a document, and to do to it.

const MAIN = "main, [role=main]";
const SHUT_OFF = "[inert], [aria-hidden=true]";
// The attributes by which scripts show and hide things.
const LOOKS = ["class", "style", "hidden", "inert", "aria-hidden", "open"];

// Asks `clock.js` or `page.js`.
const ask = (question, detail) => !dispatchEvent(new CustomEvent(`a11y-bridge:${question}`, { cancelable: true, detail }));

function roots(root = document) {
  const hosts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) if (walker.currentNode.shadowRoot) hosts.push(walker.currentNode);
  return [root, ...hosts.flatMap((host) => roots(host.shadowRoot))];
}

const everywhere = (selector, root) => roots(root).flatMap((one) => [...one.querySelectorAll(selector)]);
const parent = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
const lineage = (element) => (element ? [element, ...lineage(parent(element))] : []);
const holdsPage = (element) => element.matches(`html, body, ${MAIN}`) || element.querySelector(MAIN);
const isVisible = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const isFixed = (element) => getComputedStyle(element).position === "fixed";
const floats = (element) => ["fixed", "absolute"].includes(getComputedStyle(element).position);

// Not hidden, collapsed, or pushed off to a side.
function isShown(element) {
  if (!isVisible(element)) return false;
  const { left, right, bottom, height } = element.getBoundingClientRect();
  const onScreen = Math.min(right, innerWidth) - Math.max(left, 0);
  return height > 1 && onScreen >= Math.min(right - left, innerWidth) / 2 && bottom > -scrollY;
}

function force(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, "important");
}

// Returns the function that gives the element these looks again.
function snapshot(element) {
  const looks = LOOKS.map((name) => [name, element.getAttribute(name)]);
  return () => {
    for (const [name, value] of looks) {
      if (element.getAttribute(name) === value) continue;
      if (name === "style") element.style.cssText = value ?? ""; // a content security policy may forbid the attribute
      if (value === null) element.toggleAttribute(name, false);
      else element.setAttribute(name, value);
    }
  };
}

// Returns the function that gives the elements whose looks have changed since its last call.
function watchLooks() {
  let changed = new Set();
  const note = (records) => records.forEach(({ target }) => changed.add(target));
  const observer = new MutationObserver(note);
  for (const root of roots()) observer.observe(root, { subtree: true, attributeFilter: LOOKS });
  return () => {
    note(observer.takeRecords());
    const taken = [...changed];
    changed = new Set();
    return taken;
  };
}
