// A short line in bold or large type that stands above a text, as a heading does.

const MOST_WORDS = 10;
const FEWEST_WORDS_BELOW = 6;
const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
const HAS_ITS_OWN_ROLE = `${HEADING}, a, button, label, legend, summary, table, li, dl, blockquote, figure, address, nav, form, [role=alert], [role=status]`;
const BODY = "ul, ol, dl, table, figure";

const typeOf = (node) => getComputedStyle(node.parentElement);
const isTitle = (text) => wordsIn(text).length <= MOST_WORDS && /^\P{L}{0,4}\p{L}.*\p{L}/u.test(text) && !/[.,;!…“”"»«]$|[€$£@]|: \S/.test(text);

function standsOut(nodes, body) {
  const [usual, own] = [typeOf(body), nodes.map(typeOf)];
  const ratio = Math.min(...own.map(({ fontSize }) => parseFloat(fontSize))) / parseFloat(usual.fontSize);
  // In a theme with light type, bold is only 400.
  const isBold = (node, at) => own[at].fontWeight > usual.fontWeight && (own[at].fontWeight >= 600 || node.parentElement.closest("b, strong"));
  return ratio >= 1.25 || (ratio >= 1 && nodes.every(isBold));
}

const longestText = (element) => textNodes(element).sort((one, other) => other.length - one.length)[0];

// Bold right below the page's title is mostly its first section's.
const isSubtitle = (block) => block.previousElementSibling?.matches(HEADING) && !(block.previousElementSibling.matches("h1") && block.querySelector("b, strong"));

// Above a heading, it is a kicker.
function asOwnBlock(block) {
  const below = block.nextElementSibling;
  if (!below || block.textContent.length > 200 || isSubtitle(block)) return null;
  const isBody = below.matches(BODY) || tidy(below.textContent).split(" ").length >= FEWEST_WORDS_BELOW;
  if (!isBody || below.matches(HEADING) || below.querySelector(HEADING) || block.querySelector(`p, div, br, img, time, ${HAS_ITS_OWN_ROLE}`)) return null;
  const [nodes, body] = [textNodes(block), longestText(below)];
  return nodes.length && body && isTitle(tidy(block.textContent)) && standsOut(nodes, body) && isVisible(below) ? block : null;
}

// Below it are sentences, and not the lines of an address.
function asFirstLine(block) {
  const line = block.firstElementChild;
  const breaks = block.querySelectorAll("br");
  if (breaks.length !== 1 || !line?.matches("b, strong") || textNodes(block)[0]?.parentElement !== line) return null;
  const rest = tidy(block.textContent).slice(tidy(line.textContent).length);
  const endsThere = line.lastChild === breaks[0] || (line.nextElementSibling === breaks[0] && !line.nextSibling.data?.trim());
  const isBody = wordsIn(rest).length >= FEWEST_WORDS_BELOW && /[.!?]$/.test(rest);
  return endsThere && isBody && isTitle(tidy(line.textContent)) && standsOut(textNodes(line), longestText(block)) ? line : null;
}

check("heading-fake", EACH_PART, function* (parts) {
  const lines = within(parts, "p, div").flatMap((block) => asOwnBlock(block) ?? asFirstLine(block) ?? []);
  const found = lines.filter((one) => !inside(one, HAS_ITS_OWN_ROLE) && isPerceived(one));
  for (const line of found) yield question(line, { cause: causeAmong(found, line, textOf(line)), detail: textOf(line) });
});
