// A linked PDF of the site that has no tags, and so no headings, lists, tables or order for a screen reader.

check("pdf-untagged", EACH_PART, async function* (parts) {
  for await (const { link, cause, pdf } of linkedPdfs(parts)) {
    if (pdf.is_unreachable) yield untested(`${cause} was not fetched.`);
    else if (pdf.is_unreadable) yield question(link, { cause, detail: `${cause} is too large, damaged or locked, and was not read.` });
    else if (pdf.is_pdf && !pdf.has_tags) yield barrier(link, { cause, detail: cause });
  }
});
