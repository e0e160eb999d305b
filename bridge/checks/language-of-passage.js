// A passage in another language than the one that it is marked with, or inherits.

const FEWEST_WORDS = 4; // different ones that speak for the other language; one less against a mark of its own
const BEYOND_DOUBT = 6;

// All of it, or else one of its sentences.
function foreignPartOf(text, marked, fewest) {
  const sentences = text.split(/(?<=[.!?:])\s/);
  for (const foreign of sentences.length > 1 ? [text, ...sentences] : [text]) {
    const language = otherLanguage(foreign, marked, foreign === text ? fewest : BEYOND_DOUBT);
    if (language) return { language, foreign };
  }
  return {};
}

check("language-of-passage", EACH_PART, function* (parts) {
  let last = {};
  for (const { element, text } of passagesIn(parts).filter((one) => one.text.length > 20)) {
    const marked = markedLanguage(element);
    const { language, foreign } = foreignPartOf(text, marked, FEWEST_WORDS - element.hasAttribute("lang"));
    const goesOn = language === last.language && parent(element) === parent(last.element ?? element);
    last = { language, element };
    if (!language || goesOn || !isPerceived(element)) continue;
    const isInherited = inside(element, "[lang]") === document.documentElement;
    if (isInherited && language === trueLanguageOfPage()) continue;
    // Unmarked, it may be a title or a name. With a wrong mark of its own, it is wrong.
    const isCertain = element.hasAttribute("lang") && otherLanguage(text, marked, BEYOND_DOUBT);
    const start = foreign.slice(0, 80);
    yield (isCertain ? barrier : question)(element, { cause: start, detail: `In "${language}", and marked as "${marked}": ${start}` });
  }
});
