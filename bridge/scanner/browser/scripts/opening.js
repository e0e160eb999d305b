// Presses what says that it opens something, and finds out what it has opened.

const CONTROLS = "button, [role=button], a, summary, [tabindex], [data-bs-toggle], [data-toggle], [role=tab], [aria-expanded]";
const SAYS_IT_OPENS = `[aria-expanded=false], [role=tab], [aria-haspopup]:not([aria-haspopup=false]), [popovertarget],
  [command^=show], [command^=toggle], details:not([open]) > summary`;
const IS_OPEN = "[aria-expanded=true], [aria-selected=true]";
const IS_NO_OPENER = "input, select, textarea, label, form [type=submit], [type=reset], [form], :disabled, [aria-disabled=true]";
const BOOTSTRAP = /^(collapse|dropdown|modal|offcanvas|tab|pill|list)$/;
const MENU_BUTTON = /burger|(menu|menü|nav\w*)[-_ ]*(toggle|button|btn|trigger|open|öffnen)|(toggle|open)[-_ ]*(menu|nav)|^(haupt)?(menü|menu|navigation)$/i;
const ACTS = new RegExp(
  "\\b(accept|agree|allow|consent|reject|decline|buy|order now|checkout|pay|add to|send|submit|subscribe|donate|book now|delete|remove" +
    "|log ?out|sign ?out|akzeptieren|annehmen|zustimmen|stimme zu|einverstanden|einwilligen|erlauben|zulassen|ablehnen|kaufen|bestellen" +
    "|buchen|bezahlen|spenden|zur kasse|in den|hinzufügen|(ab)?senden|abschicken|abonnieren|löschen|entfernen|abmelden" +
    "|ok|got it|verstanden|save|speichern|unblock|entsperren|(video|karte|inhalte?) laden|load (video|map|content))\\b",
  "i",
);
const LONGEST_COMMAND = 5; // words; more are a heading, such as "How do I delete my account"
const LARGEST_COMPONENT = 500; // elements

const pressed = new WeakSet();
// The page, and each menu or dialog that is open on it. `kept` is what has been opened within it, in the flow.
const layers = [{ parts: [document], kept: [] }];
let control, before, panels, takeChangedByPress;

const nameOf = (element) => (element.ariaLabel || element.textContent).trim();
const controlledBy = (element) =>
  (element.getAttribute("aria-controls") ?? "").split(" ").flatMap((id) => element.getRootNode().getElementById(id) ?? []);

function saysItOpens(element) {
  if (element.matches(SAYS_IT_OPENS) || BOOTSTRAP.test(element.dataset.bsToggle ?? element.dataset.toggle ?? "")) return true;
  const isMenuButton = [nameOf(element).slice(0, 40), element.id, element.classList.value].some((one) => MENU_BUTTON.test(one));
  return isMenuButton || controlledBy(element).some((one) => !isShown(one));
}

function wouldAct(element) {
  const href = element.closest("a[href]")?.getAttribute("href").trim() ?? "";
  const leaves = !/^(#(?![/!].)|javascript:|$)/i.test(href);
  const name = nameOf(element);
  const isCommand = element.localName !== "summary" && !name.endsWith("?") && name.split(/\s+/).length <= LONGEST_COMMAND;
  return leaves || element.matches(IS_NO_OPENER) || (isCommand && ACTS.test(name));
}

const componentOf = (element) => [parent(element), ...controlledBy(element)];

// Equal for the same markup in the same colours. Empty for a component that is too large to compare.
function likenessOf(element) {
  const parts = componentOf(element).flatMap((one) => [one, ...one.querySelectorAll("*")]);
  if (parts.length > LARGEST_COMPONENT || parts.some((one) => one.shadowRoot)) return "";
  const styles = parts.map((one) => getComputedStyle(one)).map((one) => one.color + one.backgroundColor + one.fontSize + one.display);
  return [innerWidth, parts.indexOf(element), ...componentOf(element).map((one) => one.outerHTML), ...styles].join();
}

// Chooses the next control in the innermost layer. Returns its likeness, or null if there is none.
function chooseOpener() {
  const candidates = layers.at(-1).parts.flatMap((part) => everywhere(CONTROLS, part));
  for (const one of candidates) if (one.matches(IS_OPEN)) pressed.add(one); // what it shows is seen already
  control = candidates.find((one) => !pressed.has(one) && saysItOpens(one) && isShown(one) && !wouldAct(one));
  if (!control) return null;
  pressed.add(control);
  return likenessOf(control);
}

function click(element) {
  for (const name of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    element.dispatchEvent(new PointerEvent(name, { bubbles: true, cancelable: true, composed: true, pointerType: "mouse", view: window }));
  }
}

function noteWhatIsShown() {
  before = new Map(everywhere("*").map((one) => [one, isShown(one)]));
  (takeChangedByPress ??= watchLooks())();
}

function press() {
  noteWhatIsShown();
  const shared = control.matches("[role=tab]") ? everywhere("[role=tabpanel]") : [];
  panels = [...controlledBy(control), ...shared].filter(isShown).map((one) => [one, one.textContent]);
  parent(control).closest("details")?.removeAttribute("name"); // else it would close the others of that name
  click(control);
}

function newlyShown() {
  const shown = new Set(everywhere("*").filter((one) => !before.get(one) && isShown(one) && !holdsPage(one)));
  return [...shown].filter((one) => !lineage(parent(one)).some((above) => shown.has(above)));
}

// Some tabs share one panel, and write other content into its elements.
function takeForNew(panel) {
  for (const element of [panel, ...everywhere("*", panel)]) {
    before.delete(element);
    reported.delete(element);
  }
}

// What is in the flow can be assessed later, all at once. What floats, or may be taken out again, becomes a layer.
function enterWhatOpened() {
  for (const [panel, text] of panels) if (panel.textContent !== text) takeForNew(panel);
  const parts = newlyShown().filter((one) => !control.contains(one) || one.querySelector("a, button")); // not its own icon
  const layer = layers.at(-1);
  if (parts.every((one) => before.has(one) && !floats(one))) {
    const changed = takeChangedByPress().filter((one) => parts.some((part) => part.contains(one) || one.contains(part)));
    layer.kept.push({ parts, restores: changed.filter((one) => !holdsPage(one)).map(snapshot) });
    return null;
  }
  layers.push({ parts, control, kept: [{ parts, restores: [] }] });
  return { is_in_component: parts.every((one) => before.has(one) && componentOf(control).some((own) => own.contains(one))) };
}

// Tabs and accordions close one part as they open the next. Each gets back the looks that it had while it was open.
function chooseWhatWasOpened() {
  const kept = layers.at(-1).kept.splice(0);
  for (const { parts, restores } of kept) if (!parts.every(isShown)) restores.forEach((restore) => restore());
  return choose(kept.flatMap(({ parts }) => parts));
}

const chooseWhatIsNew = () => choose(newlyShown());
const stillOpen = () => layers.at(-1).parts.filter((one) => isShown(one) && floats(one));

// Each of these is false once the layer has closed.
function pressEscape() {
  const target = stillOpen()[0];
  for (const name of ["keydown", "keyup"]) target?.dispatchEvent(new KeyboardEvent(name, { key: "Escape", keyCode: 27, bubbles: true, composed: true }));
  return Boolean(target);
}

function pressAgain() {
  const isOpen = stillOpen().length > 0;
  if (isOpen) click(layers.at(-1).control);
  return isOpen;
}

function leaveLayer() {
  const open = stillOpen();
  if (open.length) takeAway(open);
  layers.pop();
}
