// A page whose text is in another language than its `lang` says. A missing or invalid `lang` is axe's to report.

check("language-of-page", ONCE, function* () {
  const [language, root] = [trueLanguageOfPage(), document.documentElement];
  const cause = `${language} as ${markedLanguage(root)}`;
  if (language) yield barrier(root, { cause, detail: `The text is in "${language}", and marked as "${root.lang}".` });
});
