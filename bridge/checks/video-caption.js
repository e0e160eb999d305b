// A video with sound and no captions. It takes the place of axe's rule, which asks about silent films too.

const LONGEST_WAIT = 5000; // ms
const MOST_OPENED = 8; // for one page

const hasCaptions = (video) =>
  [...video.textTracks].some(({ kind, language }) => kind === "captions" || (kind === "subtitles" && [markedLanguage(video), ""].includes(language.slice(0, 2))));
const sourceOf = (video) => video.currentSrc || video.src || video.querySelector("source[src]")?.src;

const isSilent = (film) => film.readyState > 0 && film.audioTracks?.length === 0;

// A film that cannot be read may have sound.
async function hasSound(video) {
  if (video.readyState || !runsScripts()) return !isSilent(video);
  const film = Object.assign(document.createElement("video"), { preload: "metadata", src: sourceOf(video) });
  await new Promise((done) => setTimeout((film.onloadedmetadata = film.onerror = done), LONGEST_WAIT));
  const found = !isSilent(film);
  film.removeAttribute("src");
  film.load(); // ends its download
  return found;
}

check("video-caption", EACH_PART, async function* (parts) {
  const canBeHeard = (video) => video.controls || !(video.muted || video.defaultMuted);
  const videos = within(parts, "video").filter((one) => isVisible(one) && canBeHeard(one) && sourceOf(one) && !hasCaptions(one));
  const sounds = await Promise.all(videos.map((one, at) => at >= MOST_OPENED || hasSound(one)));
  for (const video of videos.filter((_, at) => sounds[at])) yield question(video, { cause: pathOf(new URL(sourceOf(video))) });
}, () => axe.configure({ rules: [{ id: "video-caption", enabled: false }] }));
