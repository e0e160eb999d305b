// A linked PDF with tags that lacks its title or its language. One without tags has a greater fault.

check("pdf-title-language", EACH_PART, async function* (parts) {
  for await (const { link, cause, pdf } of linkedPdfs(parts)) {
    const lacks = ["title", "language"].filter((name) => !pdf[`has_${name}`]);
    if (pdf.has_tags && lacks.length) yield barrier(link, { cause, detail: `${cause} has no ${lacks.join(" and no ")}.` });
  }
});
