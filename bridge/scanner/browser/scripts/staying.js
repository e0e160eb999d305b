// Keeps a page from leaving while it is assessed, and from leaving anything behind.

// A refresh with a delay is a barrier to report. Only one without is a redirect.
function refresh() {
  const content = document.querySelector("meta[http-equiv=refresh i]")?.content ?? "";
  const [, delay, target] = /^\s*([\d.]+)[\s;,]*(?:url\s*=\s*)?['"]?([^'"]*)/i.exec(content) ?? [];
  return delay && { delayed: parseFloat(delay) >= 1, url: URL.parse(target, document.baseURI)?.href };
}

let stays = false;
let isHeld = false; // by our checks; some pages reload when their window is resized
let triedToReload = false;
window.navigation?.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument || event.downloadRequest !== null) return;
  const planned = refresh();
  const isRefresh = planned?.delayed && planned.url === event.destination.url;
  const sendsForm = event.formData || event.sourceElement?.form || event.sourceElement?.localName === "form";
  if (stays || sendsForm || isRefresh) event.preventDefault();
  triedToReload ||= stays && !isHeld && !isRefresh && !event.sourceElement && event.destination.url === location.href;
});

function stay() {
  stays = true;
}

// These two belong to the tab, and clearing the site's data leaves them.
function forgetOnLeaving() {
  addEventListener("pagehide", () => {
    window.name = "";
    sessionStorage.clear();
  });
}
