// A place that the keyboard cannot leave. Only a script can hold it, so events find the suspects, and real keys try them.

const HOLDING_EVENTS = "keydown keypress keyup blur focusout focus focusin";
const MOST_SUSPECTS = 150; // for one page
const MOST_PRESSES = 60;
const MOST_WITHIN_ONE = 12; // a player or a date field takes several
const NAMED_KEYS = /\b(ctrl|strg|alt)\s*\+\s*([a-z])\b/i;

// A script may guard the first or the last control of a widget.
function suspects() {
  const heard = tabStops().filter((one) => !one.matches("iframe") && isHeard(one, HOLDING_EVENTS, true));
  const ends = [...Map.groupBy(heard, kindOf).values()].flatMap((alike) => [alike[0], alike.at(-1)]);
  return [...new Set([...ends, ...heard.filter((one) => isHeard(one, HOLDING_EVENTS) || one.matches("input, textarea, select"))])];
}

async function holdsOn(element, exit) {
  focus(element);
  const tab = new KeyboardEvent("keydown", { key: "Tab", code: "Tab", keyCode: 9, which: 9, bubbles: true, cancelable: true, composed: true });
  if (!element.dispatchEvent(tab)) return true;
  if (focused() === element) focus(exit);
  await letPageReact();
  return focused() !== exit && focused() !== document.body;
}

// It has led on unless the focus goes round in a circle.
async function leadsOn(element, key, exits, wayOut) {
  focus(element);
  await letPageReact();
  if (wayOut) await pressKey(wayOut);
  const visits = new Map();
  for (let presses = 0, last; presses < MOST_PRESSES; presses++) {
    await pressKey(key);
    const now = focused();
    if (exits.includes(now) || now.matches("body, iframe")) return true;
    visits.set(now, (visits.get(now) ?? 0) + (now === last ? 1 / MOST_WITHIN_ONE : 1));
    if (visits.get(now) > 2) return false;
    last = now;
  }
  return true;
}

// WCAG allows another way out, if the page names it.
function namedWaysOut() {
  const [, modifier, letter] = NAMED_KEYS.exec(document.body.innerText) ?? [];
  return modifier ? [`${/alt/i.test(modifier) ? "Alt" : "Control"}+${letter.toLowerCase()}`] : [];
}

function isTrap(element, exits) {
  const ways = [["Tab"], ["Shift+Tab"], ...["Escape", ...namedWaysOut()].map((one) => ["Tab", one])];
  return remembered([kindOf(element), element.outerHTML, ways].join(), async () => {
    for (const [key, wayOut] of ways) if (await leadsOn(element, key, exits, wayOut)) return false;
    return true;
  });
}

// A dialog holds the focus until it is answered, and its script may go on with that after we have taken it away.
async function isHeldByDialog(exits) {
  const layer = inside(focused(), "dialog, [role=dialog], [role=alertdialog]") ?? layerOf(focused());
  return layer?.querySelector("button, [role=button], [type=submit]") || (hasRemovedDialogs && holdsOn(...exits));
}

// No key gets past a trap, so the first ends the walk.
async function firstTrap(elements, exits) {
  for (const element of elements) {
    if (!(await holdsOn(element, exits[1]))) continue;
    noteScrolling(element);
    if (!(await isTrap(element, exits))) continue;
    await leadsOn(element, "Tab", exits);
    return { element, isDialogs: await isHeldByDialog(exits) };
  }
}

check("keyboard-trap", ONCE, async function* () {
  const all = suspects();
  const trap = all.length && (await withExits((exits) => firstTrap(all.slice(0, MOST_SUSPECTS), exits)));
  focused()?.blur();
  if (trap && !trap.isDialogs) yield barrier(trap.element);
  if (trap || all.length > MOST_SUSPECTS) yield untested("The keyboard did not get through the whole page.");
});
