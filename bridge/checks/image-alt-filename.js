// A picture whose text is its file's name, or a word that could stand for any picture.

const FILE = /\.(jpe?g|png|gif|webp|avif|svg|heic|tiff?|bmp)$/i;
const FROM_A_DEVICE = /^(img|dsc[nf]?|_?mg|pxl|dji|gopr|sam|p|adobe ?stock|shutterstock|istock|getty ?images|fotolia|depositphotos)[ _-]*\d{4,}[\w -]{0,24}$/i;
const GENERATED = /^(pexels-[\w-]+\d|[\w-]+-unsplash|(?=.*\d)[\da-f][\da-f-]{15,})$/i;
const DATED = /^(screenshot|screen shot|bildschirmfoto|whatsapp[ -](image|bild)|photo|foto|signal)[ _-]*\d{4}[ _-]?\d\d[\d ._()-]*((at|um)[\d ._()-]*)?(am|pm)?$/i;
const PLACEHOLDER = /^((bild|foto|grafik|abbildung|image|img|photo|picture|pic|graphic|alt|alt[ -]?text|alternativtext|alternative text|image description|bildbeschreibung|platzhalter|placeholder|dummy|spacer|untitled|unbenannt|ohne titel|undefined|null|todo|xxx+|lorem ipsum)[ _-]*\d*|\.{2,}|…)$/i;
// Such as `team-foto-neu`. "Karl-Marx-Platz" is a text.
const SLUG = /^[a-z0-9]+(-[a-z0-9]+){2,}$|^[\w-]+_[\w-]+$/;

check("image-alt-filename", EACH_PART, function* (parts) {
  for (const image of within(parts, "img[alt]:not([aria-label], [aria-labelledby]), input[type=image][alt]")) {
    const text = tidy(image.alt);
    const isFile = [FILE, FROM_A_DEVICE, GENERATED, DATED].some((one) => one.test(text));
    const isSlug = SLUG.test(text);
    if (!(isFile || isSlug || PLACEHOLDER.test(text)) || !isPerceived(image)) continue;
    // "Foto" may be all there is to say of a link, and "Abbildung 3" may lead to a description.
    const maySuffice = isSlug || /^abbildung/i.test(text) || (/^\p{L}+$/u.test(text) && inside(image, "a[href], button"));
    yield (isFile || !maySuffice ? barrier : question)(image, { detail: `alt="${text}"` });
  }
});
