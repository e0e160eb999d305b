// Nothing on the screen changes when the keyboard reaches an element. Styles settle most cases, and screenshots the rest.

const MOST_STOPS = 400; // for one page; of the others, one of each kind is tried
const MOST_KINDS = 80; // that have no outline
const NEAR = 16; // px
const MOST_TRIALS = 8; // with screenshots
const BLURRED = "a script takes the focus away";
// These show a caret, or draw the focus within themselves.
const SHOWS_IT_ITSELF = ":read-write, iframe, video, audio, area, input[type^=date], input[type=time], input[type=month], input[type=week]";

const isTransparent = (colour) => /^rgba.*, 0\)$/.test(colour);

// A box that fits it closely cuts off what is drawn around it.
function isOutlineClipped(element, offset) {
  const inner = widened(element.getBoundingClientRect(), offset + 1);
  const isTight = ({ left, top, right, bottom }) => left >= inner.left && top >= inner.top && right <= inner.right && bottom <= inner.bottom;
  return offset >= 0 && lineage(parent(element)).slice(0, 3).some((box) => getComputedStyle(box).overflow !== "visible" && isTight(box.getBoundingClientRect()));
}

// Empty unless it can be seen.
function outlineOf(element, { outline, outlineStyle, outlineWidth, outlineColor, outlineOffset } = getComputedStyle(element)) {
  if (outlineStyle === "none" || !parseFloat(outlineWidth) || isTransparent(outlineColor)) return "";
  const groundOf = (one) => (one ? [getComputedStyle(one).backgroundColor].find((colour) => !isTransparent(colour)) ?? groundOf(parent(one)) : "rgb(255, 255, 255)");
  const blendsIn = outlineStyle !== "auto" && outlineColor === groundOf(parent(element));
  return blendsIn || isOutlineClipped(element, parseFloat(outlineOffset)) ? "" : outline;
}

function looksOfPart(part, pseudo) {
  const style = getComputedStyle(part, pseudo);
  if (pseudo && style.content === "none") return "";
  const ofText = part.textContent.trim() ? [style.color, style.textDecorationLine, style.fontWeight] : [];
  const border = parseFloat(style.borderBottomWidth) ? [style.borderBottomColor, style.borderBottomWidth] : [];
  const shadows = style.boxShadow.replace(/rgba\([^)]*, 0\)[^,]*(, )?|none/g, "");
  return [...ofText, ...border, shadows, style.backgroundColor, style.backgroundImage, style.transform, style.opacity, outlineOf(part, style)].join();
}

function looksOf(element) {
  const parts = [element, ...element.children, ...(element.labels ?? []), parent(element)].slice(0, 8).filter(isShown);
  return parts.flatMap((part) => [null, "::before", "::after"].map((pseudo) => looksOfPart(part, pseudo))).join();
}

// Selectors of the rules that set an outline, in their order. Another host's style sheets may not be read.
function* outlineRules(holder) {
  try {
    for (const rule of holder.cssRules ?? []) {
      if (rule.media?.length && !matchMedia(rule.media.mediaText).matches) continue;
      if (rule.selectorText && /(^| )outline(-style|-width|-color)?:/.test(rule.style.cssText)) yield rule.selectorText;
      yield* outlineRules(rule.styleSheet ?? rule);
    }
  } catch {}
}

// Of an element that has the focus: what hides it, or takes its outline away.
function causeOf(element, rulesOf) {
  if (!isShown(element)) return `hidden in ${signatureOf(lineage(element).findLast((one) => !isShown(one) && !holdsPage(one)) ?? element)}`;
  if (element.style.outlineStyle || element.style.outlineWidth) return `style attribute of ${signatureOf(element)}`;
  const selector = rulesOf(element.getRootNode()).findLast((one) => element.matches(one));
  return selector ? `${selector} { outline }` : "outline";
}

// The keyboard itself brings the focus, since some scripts show it only then.
async function staysUnseen(element) {
  bringIntoView(element);
  await withExits(async () => {
    await scanner.press("Shift+Tab");
    await pressKey("Tab");
  });
  if (focused() !== element) return false;
  bringIntoView(element);
  await loadPicturesIn(screenArea());
  const look = async (area) => (endAnimations(), scanner.digestOfScreen(area.width && area.height ? area : screenArea()));
  const near = areaOf([widened(element.getBoundingClientRect(), NEAR)]);
  const withFocus = { near: await look(near), all: await look(screenArea()) };
  element.blur();
  await letPageReact();
  if (focused() === element || withFocus.near !== (await look(near))) return false;
  const without = await look(screenArea());
  if (withFocus.all === without) return true;
  await letPageReact();
  return without !== (await look(screenArea())); // then what changed further away does so by itself
}

check("focus-invisible", ONCE, async function* () {
  const stops = tabStops().filter((one) => !one.matches(`${SHOWS_IT_ITSELF}, ${LOOKS_DISABLED}`));
  const [found, kinds, rules] = [new Set(), new Set(), new Map()];
  const rulesOf = (root) => rules.get(root) ?? rules.set(root, [...root.styleSheets, ...root.adoptedStyleSheets].flatMap((one) => [...outlineRules(one)])).get(root);
  const fail = (element, cause) => found.add(cause) && barrier(element, { cause, detail: `Cause: ${cause}` });
  let trials = 0;
  const tried = [...stops.slice(0, MOST_STOPS), ...oneOfEachKind(stops.slice(MOST_STOPS))];
  for (const [element, usualOutline] of tried.map((one) => [one, outlineOf(one)])) {
    let hasArrived = false;
    element.addEventListener("focus", () => (hasArrived = true), { once: true });
    const hasFocus = focus(element);
    if (hasArrived && focused() === document.body && !found.has(BLURRED)) yield fail(element, BLURRED);
    if (!hasFocus || (!["", usualOutline].includes(outlineOf(element)) && isShown(element))) continue;
    const kind = kindOf(element) + element.id.replace(/\d/g, "");
    if (kinds.has(kind) || kinds.add(kind).size > MOST_KINDS) continue;
    endAnimations();
    const [withFocus, why] = [looksOf(element), causeOf(element, rulesOf)];
    element.blur();
    endAnimations();
    if (found.has(why) || withFocus !== looksOf(element) || !focus(element)) continue;
    const isUnseen = await remembered(kind + withFocus, () => (++trials > MOST_TRIALS ? undefined : staysUnseen(element)));
    if (isUnseen) yield fail(element, why);
  }
  focused()?.blur();
  if (kinds.size > MOST_KINDS || trials > MOST_TRIALS) yield untested("The page has too many kinds of controls.");
});
