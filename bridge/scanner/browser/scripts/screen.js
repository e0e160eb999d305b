// Brings an element onto the screen without the page noticing, and takes its picture or its pixels.

const SMALLEST_PICTURE = { width: 480, height: 240 };
const SURROUNDINGS = 48; // px
const scrolledFrom = new Map(); // by box

function noteScrolling(element) {
  for (const box of lineage(element)) {
    if (!scrolledFrom.has(box)) scrolledFrom.set(box, { left: box.scrollLeft, top: box.scrollTop });
  }
}

function bringIntoView(element) {
  noteScrolling(element);
  element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "center", inline: "nearest", behavior: "instant" });
  if (element.offsetWidth > innerWidth) scrollTo({ left: 0, behavior: "instant" });
}

async function scrollBackAll() {
  const moved = [...scrolledFrom].filter(([box, { left, top }]) => box.scrollLeft !== left || box.scrollTop !== top);
  scrolledFrom.clear();
  for (const [box, from] of moved) box.scrollTo({ ...from, behavior: "instant" });
  if (moved.length) await painted();
}

// While the checks run, a header does not shrink, nothing fades out above, and no video plays on.
function holdStill() {
  ask("hold", (isHeld = true));
  noteScrolling(document.scrollingElement);
  for (const video of everywhere("video").filter((one) => !one.paused)) {
    played.add(video);
    video.pause();
  }
}

async function letGo() {
  await scrollBackAll();
  ask("hold", (isHeld = false));
}

const played = new WeakSet(); // videos
const screenArea = () => new DOMRect(0, 0, innerWidth, innerHeight);
const overlaps = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
const widened = ({ x, y, width, height }, by) => new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);

// The whole pixels on the screen that hold all these rectangles.
function areaOf(rects) {
  const edge = (name, outermost, round, most) => Math.min(Math.max(round(outermost(...rects.map((one) => one[name]))), 0), most);
  const [left, top] = [edge("left", Math.min, Math.floor, innerWidth), edge("top", Math.min, Math.floor, innerHeight)];
  return new DOMRect(left, top, edge("right", Math.max, Math.ceil, innerWidth) - left, edge("bottom", Math.max, Math.ceil, innerHeight) - top);
}

const picturesOf = (element) => [element.currentSrc || element.src, ...[null, "::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo).backgroundImage)];

// Returns those of the elements that still lack their picture or their background, which visitors may well get.
async function loadPictures(elements) {
  const lazy = elements.filter((one) => one.complete === false);
  for (const image of lazy) image.loading = "eager";
  if (lazy.length) await painted();
  const missing = await scanner.missingPictures();
  return missing.length ? elements.filter((one) => missing.some((url) => picturesOf(one).join().includes(url))) : [];
}

const loadPicturesIn = (area) => loadPictures(everywhere("*").filter((one) => overlaps(widened(one.getBoundingClientRect(), 1), area)));

async function pixelsOf(area) {
  const file = atob(await scanner.screenshot(area));
  const bytes = new Uint8Array(file.length);
  for (let at = 0; at < file.length; at++) bytes[at] = file.charCodeAt(at);
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(area.width, area.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.getImageData(0, 0, area.width, area.height).data;
}

function surroundings(rect) {
  const around = (start, length, least, screen) => {
    const size = Math.min(Math.max(length + 2 * SURROUNDINGS, least), screen);
    return [Math.min(Math.max(start + length / 2 - size / 2, 0), screen - size), size];
  };
  const [x, width] = around(rect.x, rect.width, SMALLEST_PICTURE.width, innerWidth);
  const [y, height] = around(rect.y, rect.height, Math.max(SMALLEST_PICTURE.height, width / 3), innerHeight);
  return areaOf([new DOMRect(x, y, width, height)]);
}

// Red between two white lines shows on any ground. As a popover, it lies above the page's dialogs too.
function drawOutline(rect) {
  const mark = Object.assign(document.createElement("div"), { popover: "manual" });
  const { x, y, width, height } = widened(rect, 4);
  const [left, top] = [Math.max(x, 2), Math.max(y, 2)];
  force(mark, {
    all: "initial", position: "fixed", "box-sizing": "border-box", "pointer-events": "none",
    left: `${left}px`, top: `${top}px`,
    width: `${Math.min(x + width, innerWidth - 2) - left}px`, height: `${Math.min(y + height, innerHeight - 2) - top}px`,
    border: "3px solid #d4001a", "box-shadow": "0 0 0 2px #fff, inset 0 0 0 1px #fff",
  });
  document.documentElement.append(mark);
  mark.showPopover();
  return mark;
}

// Of a block of text, only the lines. A link around a picture has the height of a line, and the picture stands out.
function extentOf(element) {
  const own = element.getBoundingClientRect();
  const inner = isInline(element) ? [...element.children].filter(isShown).map((one) => one.getBoundingClientRect()) : [];
  const isPlainText = element.matches("p, div, li, h1, h2, h3, h4, h5, h6") && [...element.children].every((one) => !isShown(one) || (isInline(one) && one.textContent));
  const lines = isPlainText && own.right <= innerWidth && getComputedStyle(element).overflow === "visible" ? textNodes(element).flatMap(linesOf) : [];
  return lines.length ? lines : [own, ...inner];
}

// What has no place on the screen, such as the page's language, gets a picture of the screen.
async function picture(elements) {
  const hasPlace = !elements[0].matches("html, body") && elements[0].getClientRects().length > 0;
  if (hasPlace) bringIntoView(elements[0]);
  await loadPicturesIn(screenArea());
  if (hasPlace) bringIntoView(elements[0]);
  const rects = elements.flatMap(extentOf).filter((one) => overlaps(widened(one, 1), screenArea()));
  const mark = hasPlace && rects.length ? drawOutline(areaOf(rects)) : null;
  await scanner.photograph(mark ? surroundings(areaOf(rects)) : screenArea());
  mark?.remove();
}

async function pictureAt(selector) {
  const element = axe.utils.shadowSelect(selector);
  if (element) await picture([element]);
  if (window !== top) await scrollBackAll();
}
