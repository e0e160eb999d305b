// A menu that opens only under the pointer, and a control that only a click works.

const MOST_MENUS = 8; // kinds, for one page
const TALLEST_ITEM = 150; // px, of what opens a menu or is a control
const WIDGET = "[role=button], [role=link], [role=checkbox], [role=switch], [aria-expanded], [data-bs-target], [data-toggle][data-target]";
const MAY_BE_CONTROL = "div, span, li, i, img, svg, p, a:not([href]), td, h2, h3, h4, h5";
// The keyboard works their items through the whole, with the arrow keys.
const COMPOSITE = "[role=tablist], [role=menu], [role=menubar], [role=listbox], [role=radiogroup], [role=tree], [role=grid], [role=combobox]";
const [KEYS, CLICKS] = ["keydown keyup keypress", "click mousedown mouseup"];
const HOVER_DELAY = 1000; // ms

// A list of floating items has no height of its own.
const isOpen = (menu) => isShown(menu) || (getComputedStyle(menu).overflow === "visible" && [...menu.children].some(isShown));

function isClosedMenu(menu) {
  const item = parent(menu);
  return menu.querySelector("a[href]") && !isOpen(menu) && item.offsetHeight < TALLEST_ITEM && isShown(item) && !item.matches("details");
}

// What a visitor would point at.
const labelOf = (menu) => [menu.previousElementSibling, parent(menu)].find((one) => one && isShown(one));
const triggersOf = (menu) => tabStops(parent(menu)).filter((one) => !menu.contains(one));

// A script that listens on a button, or for a control that says that it opens something, hears Enter as a click.
function hasOpener(menu) {
  const opens = (one) => one.matches("summary, [popovertarget], [type=checkbox]") || isHeard(one, `click ${KEYS}`, saysItOpens(one));
  return triggersOf(menu).some(opens) || isHeard(parent(menu), `click ${KEYS}`);
}

async function opensBy(menu, act) {
  await act();
  await letPageReact(HOVER_DELAY);
  endAnimations();
  return isOpen(menu);
}

function pointAt(element) {
  bringIntoView(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  return scanner.point(x + width / 2, y + height / 2);
}

async function leave(menu) {
  focused().blur();
  await opensBy(menu, () => scanner.point());
}

async function isHoverOnly(menu) {
  if (!(await opensBy(menu, () => pointAt(labelOf(menu) ?? menu)))) return false;
  await leave(menu);
  for (const stop of [...triggersOf(menu), ...tabStops(menu).slice(0, 1)]) if (await opensBy(menu, () => focus(stop))) return false;
  return true;
}

async function* tryMenu(menu) {
  const item = parent(menu);
  const restores = [menu, item, ...triggersOf(menu)].map(snapshot);
  let hasTouched = false;
  if (await remembered(kindOf(menu) + item.textContent, () => (hasTouched = true) && isHoverOnly(menu))) {
    hasTouched = true;
    const detail = `This menu opens only under the pointer: ${textOf(item)}`;
    await opensBy(menu, () => pointAt(labelOf(menu) ?? menu));
    yield question(item, { cause: kindOf(menu), detail, shown: [item, menu] });
  }
  if (hasTouched) await leave(menu);
  restores.forEach((restore) => restore());
}

// A script further out may listen for it. Then only the pointer's shape gives it away; a link without a target has that too.
function takesClicks(element) {
  const pointsAt = (one) => getComputedStyle(one).cursor === "pointer";
  if (element.matches(WIDGET)) return true;
  if (pointsAt(element)) return isHeard(element, CLICKS, !pointsAt(parent(element)) && !element.matches("a"));
  const isBrief = element.childElementCount < 3 && element.offsetHeight < TALLEST_ITEM && /^.{1,40}$/s.test(element.textContent.trim());
  return (isBrief || element.hasAttribute("onclick")) && isHeard(element, CLICKS);
}

// One that holds or lies in something for the keyboard, such as a card with its link, only widens that.
function isClickOnly(element) {
  if (!takesClicks(element) || !isShown(element)) return false;
  if (element.tabIndex >= 0 && element.hasAttribute("tabindex")) return isHeard(element, "click") && !isHeard(element, KEYS, true);
  const around = lineage(parent(element)).some((one) => one.matches(`label, ${COMPOSITE}`) || (one.matches(FOCUSABLE) && one.tabIndex >= 0));
  const rect = element.getBoundingClientRect();
  const beside = tabStops(parent(element)).some((one) => element.contains(one) || overlaps(one.getBoundingClientRect(), rect));
  const isBackdrop = rect.width * rect.height > (innerWidth * innerHeight) / 2;
  return !around && !beside && !isBackdrop && !element.matches(LOOKS_DISABLED) && !inside(element, SHUT_OFF);
}

check("mouse-only", ONCE, async function* () {
  const menus = oneOfEachKind(everywhere("ul, ol, div, nav").filter((one) => isClosedMenu(one) && !hasOpener(one)));
  for (const menu of menus.slice(0, MOST_MENUS)) yield* tryMenu(menu);
  if (menus.length > MOST_MENUS) yield untested("The page has too many kinds of menus.");
  const controls = everywhere(MAY_BE_CONTROL).filter(isClickOnly);
  for (const control of oneOfEachKind(controls.filter((one) => !controls.some((other) => other !== one && other.contains(one))))) yield question(control);
});
