// A picture in the content that says nothing, though nobody has marked it as decorative.

const SHORTEST_SIDE = 60; // px; a thinner one is a rule or an icon
const SMALLEST_AREA = 100 * 100;
const SPOKEN_FOR = "[role=none], [role=presentation], [aria-label], [aria-labelledby], .avatar";
// A link or button without any text is axe's to report.
const CONTROL = "a[href], button, [role=button], [role=link], [role=img], label";

// Text stands on it.
function isBackground(image) {
  const layer = lineage(image).slice(0, 3).find(floats);
  const rect = image.getBoundingClientRect();
  return layer && textNodes(parent(layer)).some((node) => linesOf(node).some((line) => overlaps(line, rect)));
}

function isLarge(image) {
  const { width, height } = image.getBoundingClientRect();
  return Math.min(width, height) >= SHORTEST_SIDE && width * height >= SMALLEST_AREA;
}

check("image-alt-empty", EACH_PART, async function* (parts) {
  const silent = within(parts, "img[alt='']").filter((one) => !one.matches(SPOKEN_FOR) && !inside(one, CONTROL) && regionOf(one) !== "template" && isVisible(one));
  const sizeless = silent.filter((one) => !one.complete && !isLarge(one));
  if (sizeless.length && (await loadPictures(sizeless)).length) yield untested("A picture did not load.");
  for (const image of silent) if (isLarge(image) && !isBackground(image) && isPerceived(image)) yield question(image);
});
