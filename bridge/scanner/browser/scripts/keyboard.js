// What the checks that use the keyboard have in common.

const FOCUSABLE = "a[href], area[href], button, input, select, textarea, summary, iframe, video[controls], audio[controls], [tabindex], [contenteditable]";
const REACTION = 300; // ms of the page's time

const isTabStop = (element) => element.tabIndex >= 0 && !element.matches(":disabled") && element.checkVisibility({ visibilityProperty: true }) && !inside(element, "[inert]");
const tabStops = (root) => everywhere(FOCUSABLE, root).filter(isTabStop);

function focused(root = document) {
  const element = root.activeElement;
  return (element?.shadowRoot && focused(element.shadowRoot)) || element;
}

// False if the page has sent the focus elsewhere.
function focus(element) {
  element.focus({ preventScroll: true, focusVisible: true });
  return focused() === element;
}

// Whether a script of the page listens for one of these events: on the element, or with `orAround` also further out.
const isHeard = (element, types, orAround = false) =>
  !element.dispatchEvent(new CustomEvent("a11y-bridge:listens", { cancelable: true, composed: true, detail: `${orAround} ${types}` }));

async function letPageReact(milliseconds = REACTION) {
  for (let left = milliseconds; left > 0; ) left = await letTimePass(left);
}

async function pressKey(key) {
  await scanner.press(key);
  await letPageReact();
}

// Tab stops before and after all else stand for the browser's own controls, from which no key leads back reliably.
async function withExits(walk) {
  const exits = [1, 0].map((tabIndex) => Object.assign(document.createElement("span"), { tabIndex }));
  for (const exit of exits) force(exit, { position: "fixed" });
  document.documentElement.prepend(exits[0]);
  document.documentElement.append(exits[1]);
  try {
    return await walk(exits);
  } finally {
    exits.forEach((exit) => exit.remove());
  }
}
