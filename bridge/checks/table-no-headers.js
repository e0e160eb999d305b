// A table of data in which no cell is a header.

const HEADER = "th, [role=columnheader], [role=rowheader], td[scope], td[headers]";

check("table-no-headers", EACH_PART, function* (parts) {
  for (const table of within(parts, "table")) {
    const hasHeader = [...table.querySelectorAll(HEADER)].some((cell) => cell.textContent.trim() || cell.childElementCount);
    if (hasHeader || !holdsData(table) || !isPerceived(table)) continue;
    const rows = [...table.rows].filter((row) => row.textContent.trim()).slice(0, 2);
    const [first, second] = rows.map((row) => [...row.cells].map(textOf));
    yield question(table, { cause: [...first, second?.[0]].join(" | "), detail: first.join(" | ") });
  }
});
