// Tells languages apart by their commonest words, and those with letters of their own by the letters.

const COMMON_WORDS = Object.entries({
  de: "aber alle als am an auch auf aus bei bis das dass dem den der des die diese dieser durch ein eine einem einen einer es für gibt haben hat ich ihr ihre im in ist kann können man mehr mit nach nicht noch nur oder schon sehr sein seit sich sie sind so über um und uns unser unsere vom von vor war was wenn werden wie will wir wird wurde zu zum zur",
  en: "a about after all also an and any are as at be been before but by can do does each every for from had has have he her his how i if in into is it its more no not of on or our out she so than that the their there these they this to us was we were what when which who will with would you your",
  fr: "à au aussi aux avec ce ces cette comme dans de des du elle en est et été être il ils je la le les leur mais ne nos notre nous on ont ou où par pas plus pour que qui sa se ses son sont sur tous tout très un une vos votre vous",
  es: "a al como con de del desde el ella en entre es esta está este ha hay la las le lo los más muy no nos nuestra nuestro o para pero por que se sin sobre son su sus también todo todos un una y ya",
  it: "a ai al alla anche che ci come con da dal dei del della delle di e è gli ha i il in la le lo ma nel nella non nostra nostro o ogni per più questa questo si sono su tutti un una",
  pt: "a ao as com como da das de do dos e é em está foi mais mas muito na não nas no nos nossa nosso o os ou para pela pelo por que são se seu sua também todos um uma",
  nl: "aan al als bij dan dat de deze die dit door een en er hebben heeft het hij ik in is je kan maar meer met naar niet nog of om ons onze ook op over te tot u uit uw van voor was wat we wij worden wordt ze zij zijn",
  da: "af at blev de den der det du efter eller en er et for fra han har hvis i ikke jeg kan med men og også om på sig skal som til var ved vi vores",
  sv: "är att av de den det du efter eller en ett för från han har i inte jag kan med men och också om på sig ska som till var vår våra vi vid",
  pl: "a aby ale bardzo być czy dla do i jak jest już która które lub może na nasz nasza nasze nie o od oraz po przez przy się są tak to w we z za że",
  tr: "ama ancak ben bir biz bu çok da daha de değil en gibi göre her için ile ise kadar ki mi ne olan olarak sonra şu var ve veya ya yok",
  la: "ad adipiscing amet at consectetur cum do dolor dolore eget elit enim eos est et eu ex id in ipsum lorem magna nec nisi no non nulla qui quis sed sit ut vel vitae",
}).map(([language, words]) => [language, new Set(words.split(" "))]);
const wordsOfLanguage = new Map(COMMON_WORDS);
const PLACEHOLDER_LANGUAGE = "la";
// Their common words are too much like those of a language above.
const RELATIVES = new Set("af an ast bar ca co cs fo fy gl gsw hr is ksh lb li nb nds nn no oc rm ro sco sk sl".split(" "));
const OWN_LETTERS = ["Cyrillic", "Arabic", "Greek", "Hebrew", "Han", "Hangul", "Thai", "Devanagari"].map((name) => [name, new RegExp(`\\p{Script=${name}}`, "gu")]);
const FEWEST_OWN_LETTERS = 30;
const NO_PROSE = "script, style, noscript, template, code, pre, kbd, samp, textarea, select, svg, [translate=no]";

const markedLanguage = (element) => inside(element, "[lang]")?.getAttribute("lang").trim().toLowerCase().split(/[-_]/)[0] ?? "";

// The language of a text that is plainly not in the marked one. `fewest` different words must speak for it.
function otherLanguage(text, marked, fewest) {
  const [words, own] = [wordsIn(text), wordsOfLanguage.get(marked)];
  if (!/^[a-z]{2}$/.test(marked) || RELATIVES.has(marked)) return null;
  if (own && /[^\0-\u036f\u2000-\u2bff]/.test(text)) {
    const least = Math.max(FEWEST_OWN_LETTERS, words.join("").length / 2);
    const [letters] = OWN_LETTERS.find(([, pattern]) => text.match(pattern)?.length >= least) ?? [];
    if (letters) return letters;
  }
  const counts = COMMON_WORDS.map(([language, common]) => [language, common, words.filter((word) => common.has(word)).length]);
  const [language, common] = counts.reduce((best, one) => (one[2] > best[2] ? one : best));
  const speakFor = words.filter((word) => common.has(word) && !own?.has(word));
  const against = words.filter((word) => own?.has(word) && !common.has(word));
  const isPlain = new Set(speakFor).size >= fewest && speakFor.length > 3 * against.length && speakFor.length >= words.length * (own ? 0.15 : 0.25);
  return isPlain && language !== PLACEHOLDER_LANGUAGE ? language : null;
}

// A passage is the text of a block, or of an element that is marked with a language, without the passages within it.
function passagesIn(parts) {
  const [texts, holders] = [new Map(), new Map()];
  const holderOf = (element) => {
    if (!holders.has(element)) holders.set(element, element.hasAttribute("lang") || !parent(element) || !isInline(element) ? element : holderOf(parent(element)));
    return holders.get(element);
  };
  for (const node of parts.flatMap((part) => roots(part.body ?? part)).flatMap(textNodes)) {
    if (node.parentElement.closest(NO_PROSE) || !isVisible(node.parentElement)) continue;
    const holder = holderOf(node.parentElement);
    texts.set(holder, `${texts.get(holder) ?? ""} ${node.data}`);
  }
  return [...texts].map(([element, text]) => ({ element, text: tidy(text) }));
}

// The language of the page's content, if that is not the one that the page is marked with.
function trueLanguageOfPage() {
  if ("language" in thisRun) return thisRun.language;
  const marked = markedLanguage(document.documentElement);
  const all = passagesIn([document]).filter(({ element }) => element.closest("[lang]") === document.documentElement);
  const content = document.querySelector(CONTENT) ?? document.querySelector(MAIN) ?? document.body;
  const judge = (passages) => otherLanguage(passages.map(({ text }) => text).join(" "), marked, 3);
  const ofContent = judge(all.filter(({ element }) => content.contains(element)));
  return (thisRun.language = ofContent && ofContent === judge(all) ? ofContent : null);
}
