// Finds what lies over the page, mostly a cookie dialog, and takes it away without answering it.

const MAIN = "main, [role=main]";
const SHUT_OFF = "[inert], [aria-hidden=true]";
let dialogs = [];

const parent = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
const lineage = (element) => (element ? [element, ...lineage(parent(element))] : []);
const isFixed = (element) => getComputedStyle(element).position === "fixed";
const holdsPage = (element) => element.matches(`html, body, ${MAIN}`) || element.querySelector(MAIN);
const layerOf = (element) => lineage(element).findLast((one) => isFixed(one) && !holdsPage(one));

function shareOfScreen(element) {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return 0;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
  const height = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  return (width * height) / (innerWidth * innerHeight);
}

function topmost(x, y, root = document) {
  const element = root.elementFromPoint(x, y);
  return (element?.shadowRoot && element.shadowRoot !== root && topmost(x, y, element.shadowRoot)) || element;
}

// A veil over the whole screen, and the box on it. A fixed background has the page on top of it instead.
function overlays() {
  const spots = [[0.5, 0.5], [0.1, 0.3], [0.9, 0.3], [0.1, 0.7], [0.9, 0.7]];
  const layers = spots.map(([x, y]) => layerOf(topmost(x * innerWidth, y * innerHeight)));
  const isVeil = (layer) => shareOfScreen(layer) > 0.9 && getComputedStyle(layer).zIndex > 0;
  return layers.every(Boolean) && layers.some(isVeil) ? layers : [];
}

// With the content shut off, the buttons that float above it are a dialog, whatever their markup says.
function unnamedDialogs() {
  if (!document.querySelector(`${MAIN}, h1`)?.closest(SHUT_OFF)) return [];
  const buttons = everywhere("button, [role=button], a").filter((one) => !one.closest(SHUT_OFF) && shareOfScreen(one));
  return buttons.map(layerOf).filter(Boolean);
}

function findDialogs() {
  const named = everywhere("dialog[open], [aria-modal=true], [role=dialog], [role=alertdialog]")
    .filter((one) => one.matches(":modal") || (shareOfScreen(one) && !holdsPage(one)))
    .map((one) => layerOf(one) ?? (one.matches(":modal, [aria-modal=true]") && one));
  dialogs = [...new Set([...named, ...overlays(), ...unnamedDialogs()])].filter(Boolean);
  return dialogs.length > 0;
}

// A closed menu and an icon are hidden for reasons of their own.
function isContent(element) {
  const { left, right, height } = element.getBoundingClientRect();
  const inFlow = !["fixed", "absolute"].includes(getComputedStyle(element).position);
  return holdsPage(element) || (inFlow && height > 1 && right > 0 && left < innerWidth && element.localName !== "svg");
}

function removeDialogs() {
  const around = new Set([...dialogs, document.querySelector(MAIN)].flatMap(lineage));
  for (const element of everywhere(SHUT_OFF)) {
    const isBeside = around.has(element) || around.has(parent(element));
    if (isBeside && !parent(element)?.closest(MAIN) && isContent(element)) {
      element.removeAttribute("inert");
      element.removeAttribute("aria-hidden");
    }
  }
  for (const dialog of everywhere("dialog:modal")) {
    // The page could take these events for the visitor's answer.
    for (const name of ["beforetoggle", "toggle", "close"]) {
      dialog.addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
    dialog.close();
  }
  for (const dialog of dialogs) dialog.style.setProperty("display", "none", "important");
  // To axe, text beyond a locked screen is hidden.
  for (const element of [document.documentElement, document.body]) {
    if (getComputedStyle(element).overflowY === "hidden") element.style.setProperty("overflow", "visible", "important");
  }
}
