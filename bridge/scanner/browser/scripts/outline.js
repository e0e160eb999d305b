// What a page leads to, and what tells it from a page that stands in for it.

const LONGEST_TEXT = 2000;

const links = () => [...new Set(everywhere("a[href], area[href]").map((link) => link.href))].filter((to) => /^https?:/.test(to));

const WORDPRESS = "link[rel='https://api.w.org/'], meta[name=generator][content^=WordPress], link[href*='/wp-content/'], script[src*='/wp-includes/']";
const platform = () => (document.querySelector(WORDPRESS) ? "wordpress" : null);

function outline() {
  const isNoindex = Boolean(document.querySelector("meta[name=robots i][content*=noindex i]"));
  const isElsewhereOnSite = (to) => to.host === location.host && to.pathname + to.search !== location.pathname + location.search;
  return {
    titles: [document.title, ...everywhere("h1, h2").slice(0, 3).map((heading) => heading.innerText)].map((one) => one.slice(0, 200)),
    text: (document.body?.innerText ?? "").trim().slice(0, LONGEST_TEXT),
    own_links: links().filter((to) => isElsewhereOnSite(URL.parse(to) ?? {})).length,
    has_landmarks: Boolean(document.querySelector(`${MAIN}, nav`)),
    is_noindex: isNoindex,
    reloads: triedToReload || (isNoindex && Boolean(refresh())),
  };
}
