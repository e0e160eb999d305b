// Finds what lies over the page, mostly a cookie dialog, and takes it away without answering it.

const layerOf = (element) => lineage(element).findLast((one) => isFixed(one) && !holdsPage(one));

function shareOfScreen(element) {
  if (!isVisible(element)) return 0;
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

function chooseDialogs() {
  const named = everywhere("dialog[open], [aria-modal=true], [role=dialog], [role=alertdialog]")
    .filter((one) => one.matches(":modal") || (shareOfScreen(one) && !holdsPage(one)))
    .map((one) => layerOf(one) ?? (one.matches(":modal, [aria-modal=true]") && one));
  return choose([...new Set([...named, ...overlays(), ...unnamedDialogs()])].filter(Boolean));
}

// A closed menu and an icon are hidden for reasons of their own.
function isContent(element) {
  const { left, right, height } = element.getBoundingClientRect();
  return holdsPage(element) || (!floats(element) && height > 1 && right > 0 && left < innerWidth && element.localName !== "svg");
}

// A page may be made pale, blurred or invisible for as long as its dialog waits.
function unpale(content) {
  for (const holder of lineage(content)) {
    const { opacity, filter, visibility, display } = getComputedStyle(holder);
    if (opacity === "1" && filter === "none" && visibility === "visible" && display !== "none") continue;
    const isAlike = (one) => ["opacity", "filter", "visibility"].every((name) => getComputedStyle(one)[name] === { opacity, filter, visibility }[name]);
    const alike = [...holder.parentNode.children].filter((one) => one === holder || (display !== "none" && isAlike(one) && isContent(one)));
    for (const one of alike) force(one, { opacity: 1, filter: "none", visibility: "visible", ...(display === "none" && { display: "block" }) });
  }
}

// To axe, text beyond a locked screen is hidden.
function unpin(content) {
  const sheet = new CSSStyleSheet();
  for (const element of lineage(content).filter(holdsPage)) {
    const { overflowY, position } = getComputedStyle(element);
    const isClipped = ["hidden", "clip"].includes(overflowY) && (element.matches("html, body") || element.scrollHeight > element.clientHeight);
    if (isClipped) force(element, { overflow: "visible" });
    if (position === "fixed" && (isClipped || element.matches("html, body"))) force(element, { position: "static" });
    for (const pseudo of element.matches("html, body") ? ["::before", "::after"] : []) {
      const veil = getComputedStyle(element, pseudo);
      if (veil.position === "fixed" && veil.zIndex > 0) sheet.insertRule(`${element.localName}${pseudo} {display: none !important}`);
    }
  }
  document.adoptedStyleSheets.push(sheet);
}

function takeAway(elements) {
  const main = everywhere(MAIN).find(isVisible) ?? document.querySelector(MAIN);
  const around = new Set([...elements, main].flatMap(lineage));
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
  for (const element of elements) force(element, { display: "none" });
  const content = main ?? everywhere("h1").map(parent).find((one) => !layerOf(one)) ?? document.body;
  unpale(content);
  unpin(content);
}

let hasRemovedDialogs = false;
function removeDialogs() {
  hasRemovedDialogs = true;
  takeAway(chosen);
}
