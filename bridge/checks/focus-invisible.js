// Nothing on the screen changes when the keyboard reaches an element. Styles settle most cases, and screenshots the rest.

const MOST_STOPS = 400; // for one page; of the others, one of each kind is tried
const MOST_KINDS = 80; // that have no outline
const NEAR = 16; // px
const MOST_TRIALS = 8; // with screenshots
// These show a caret, or draw the focus within themselves.
const SHOWS_IT_ITSELF = ":read-write, iframe, video, audio, area, input[type^=date], input[type=time], input[type=month], input[type=week]";

function looksOf(element) {
  const one = (part, pseudo) => {
    const style = getComputedStyle(part, pseudo);
    if (pseudo && style.content === "none") return "";
    const ofText = part.textContent.trim() ? [style.color, style.textDecorationLine, style.fontWeight] : [];
    const border = parseFloat(style.borderBottomWidth) ? [style.borderBottomColor, style.borderBottomWidth] : [];
    return [...ofText, ...border, style.backgroundColor, style.backgroundImage, style.boxShadow.replace(/rgba\([^)]*, 0\)[^,]*(, )?|none/g, ""), style.transform, style.opacity, hasOutline(part, style)].join();
  };
  const parts = [element, ...element.children, ...(element.labels ?? []), parent(element)].slice(0, 8).filter(isShown);
  return parts.flatMap((part) => [one(part), one(part, "::before"), one(part, "::after")]).join();
}

function hasOutline(element, { outlineStyle, outlineWidth, outlineColor }) {
  if (outlineStyle === "none" || !parseFloat(outlineWidth)) return false;
  const ground = lineage(parent(element)).map((one) => getComputedStyle(one).backgroundColor).find((colour) => !colour.endsWith(", 0)"));
  return !outlineColor.endsWith(", 0)") && (outlineStyle === "auto" || outlineColor !== (ground ?? "rgb(255, 255, 255)"));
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
  let trials = 0;
  for (const element of [...stops.slice(0, MOST_STOPS), ...oneOfEachKind(stops.slice(MOST_STOPS))]) {
    let hasArrived = false;
    element.addEventListener("focus", () => (hasArrived = true), { once: true });
    const hasFocus = focus(element);
    const cause = "a script takes the focus away";
    if (hasArrived && focused() === document.body && !found.has(cause)) yield found.add(cause) && barrier(element, { cause, detail: cause });
    if (!hasFocus || (hasOutline(element, getComputedStyle(element)) && isShown(element))) continue;
    const kind = kindOf(element) + element.id.replace(/\d/g, "");
    if (kinds.has(kind) || kinds.add(kind).size > MOST_KINDS) continue;
    endAnimations();
    const [withFocus, why] = [looksOf(element), causeOf(element, rulesOf)];
    element.blur();
    endAnimations();
    if (found.has(why) || withFocus !== looksOf(element) || !focus(element)) continue;
    const isUnseen = await remembered(kind + withFocus, () => (++trials > MOST_TRIALS ? undefined : staysUnseen(element)));
    if (isUnseen) yield found.add(why) && barrier(element, { cause: why, detail: why });
  }
  focused()?.blur();
  if (kinds.size > MOST_KINDS || trials > MOST_TRIALS) yield untested("The page has too many kinds of controls.");
});
