// Runs the checks of `bridge/checks`. A check is a generator of verdicts, and is paused while one's picture is taken.

// When a check runs: on each part of a page that axe has just seen, or once on the page as it has loaded.
const [EACH_PART, ONCE] = ["each part", "once"];
const checks = [];

// `find` is given the parts to look at. `tuneAxe` runs once in each document, before axe does.
function check(rule, stage, find, tuneAxe) {
  checks.push({ rule, stage, find, tuneAxe });
}

// Verdicts with one `cause` are one barrier, on whichever page. Without one, that is told from the element's markup.
// `shown` are the elements to outline in its picture.
const verdict = (kind) => (element, { cause, detail, shown = [element] } = {}) => ({ kind, element, cause, detail, shown });
const barrier = verdict("barrier");
const question = verdict("question");
const undecided = verdict("undecided");
// Not all was looked at, so the rule's earlier findings on this page stand.
const untested = (detail) => ({ kind: "untested", detail });

// What only `steps/checking.py` can do, such as `await scanner.press("Tab")`.
let tellScanner, hearScanner;
const scanner = new Proxy({}, {
  get: (_, name) => (...values) => new Promise((done) => {
    hearScanner = done;
    tellScanner({ wish: [name, ...values] });
  }),
});

function begin(job, ...values) {
  const jobs = { runChecks, pictureAt };
  return new Promise((done) => {
    tellScanner = done;
    jobs[job](...values).then((result) => tellScanner({ result }), (error) => tellScanner({ error: String(error) }));
  });
}

function goOn(answer) {
  return new Promise((done) => {
    tellScanner = done;
    hearScanner(answer);
  });
}

// Numbers in a page's own scripts are mostly nonces and ids.
const stylesAndScripts = () =>
  everywhere("style, link[rel~=stylesheet], script:not([type*=json])").map((one) => one.href ?? (one.src || one.textContent.replace(one.sheet ? "" : /\w*\d\w*/g, "")));

// Within one scan, the same component under the same styles and scripts is tried once. `undefined` is not remembered.
async function remembered(component, tryIt) {
  const likeness = [innerWidth, component, ...stylesAndScripts()].join();
  const known = await scanner.recall(likeness);
  if (known !== null) return known;
  const found = await tryIt();
  if (found !== undefined) await scanner.remember(likeness, found);
  return found;
}

// axe's names, roles and visibility. They need its tree, which takes long enough to be built only on demand.
function commons() {
  if (!axe._tree) axe.setup();
  return axe.commons;
}

const selectorOf = (element) => commons() && axe.utils.getSelector(element);
const snippetOf = (element) => (element.outerHTML.length > CUT_BY_AXE ? startTag(element) : element.outerHTML.toWellFormed());

const placeOf = (element, html = snippetOf(element)) => ({ selector: selectorOf(element), html, region: regionOf(element), excerpt: excerptOf(element, html) });

async function report(rule, { kind, element, cause, detail, shown, snippet }) {
  if (element && !isFirstVerdict(element, kind + rule + (cause ?? ""))) return;
  const place = element && placeOf(element, snippet);
  const [shortCause, shortDetail] = [cause, detail].map((text) => text?.slice(0, LONGEST_VALUE).toWellFormed());
  if (await scanner.report({ rule, kind, cause: shortCause, detail: shortDetail, place })) await picture(shown).catch(() => {}); // the finding stands without it
}

// Returns the number of frames, which are checked next.
async function runChecks(stage, onlyChosen) {
  if (isErrorPage() || !document.body) return 0;
  const parts = onlyChosen ? chosen : [document];
  const unfolded = stage === ONCE ? everywhere("details:not([open])").filter((one) => regionOf(one) !== "template") : [];
  for (const section of unfolded) {
    section.removeAttribute("name"); // else it would close the others of that name
    section.open = true;
  }
  prepare();
  for (const { rule, find } of checks.filter((one) => one.stage === stage)) {
    try {
      for await (const found of find(parts)) await report(rule, found);
    } catch (error) {
      await report(rule, untested(String(error)));
      await scanner.resize();
    }
  }
  for (const section of unfolded) section.open = false;
  await scrollBackAll();
  axe.teardown();
  frames = within(parts, "iframe, frame").filter((one) => isShown(one) && one.offsetWidth > 1);
  return frames.length;
}

function placeOfFrame(index) {
  const place = placeOf(frames[index]);
  axe.teardown();
  return place;
}
