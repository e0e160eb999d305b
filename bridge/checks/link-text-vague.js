// A link whose words could lead anywhere, with no sentence, list item or cell around it that says where.

const SAY_SOMETHING_VAGUE = `hier mehr weiter weiterlesen link details info infos informationen klick klicken dazu los ansehen
  here more continue click go this read learn information view`;
const FILL = `sie bitte erfahren lesen weitere finden geht es s gibt jetzt zum zur zu den die der dem diesem diesen dieser für darüber alle
  please to the for on further find out see now about it us`;
const [VAGUE, FILLERS] = [SAY_SOMETHING_VAGUE, FILL].map((words) => new Set(wordsIn(words)));
const CONTEXT = "p, li, dd, tr, figcaption, h1, h2, h3, h4, h5, h6, [role=listitem], [role=row]";
// In a menu or between pages, "Mehr" and "Weiter" say all there is to say.
const EXPLAINED = "nav, [role=navigation], [rel~=next], [rel~=prev], [class*=pagina], [class*=pager], [aria-haspopup], [aria-expanded]";

const telling = (text) => wordsIn(text).filter((word) => !VAGUE.has(word) && !FILLERS.has(word));
const isVague = (text) => !/\d/.test(text) && !telling(text).length && wordsIn(text).some((word) => VAGUE.has(word)) && !/^(informationen|information)$/i.test(text);

function contextOf(link) {
  const block = lineage(parent(link)).find((one) => !isInline(one));
  const sentence = [...block.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE || (node.tagName && isInline(node)));
  const around = lineage(link).filter((one) => one.matches(CONTEXT));
  const headers = lineage(link).filter((one) => one.matches("td")).flatMap((cell) => commons().table.getHeaders(cell));
  const described = commons().dom.idrefs(link, "aria-describedby").filter(Boolean);
  return [...sentence, ...around, ...headers, ...described].map((one) => one.textContent).join(" ") + ` ${link.title}`;
}

check("link-text-vague", EACH_PART, function* (parts) {
  const found = within(parts, "a[href]:not([role]), [role=link]")
    .filter((link) => isVague(tidy(link.ariaLabel ?? link.textContent + (link.querySelector("img")?.alt ?? ""))) && !inside(link, EXPLAINED) && isPerceived(link))
    .filter((link) => isVague(commons().text.accessibleText(link)) && !telling(contextOf(link)).length);
  for (const link of found) yield question(link, { cause: causeAmong(found, link, undefined), detail: textOf(link) });
});
