// The form on the embedding page: a choice of figure, its draft, and the code for it.

import { button, copy, make } from "../../loader/extras/dom.js";
import { saveButtons } from "../../loader/extras/saving.js";
import {
  elementSnippet,
  frameSnippet,
  markdownSnippet,
  pictureSnippet,
} from "../../loader/extras/snippets.js";
import { measure } from "../../loader/extras/stage.js";
import { draftFor } from "./draft.js";
import { words } from "./en.ftl";
import { readPasted } from "./pasted.js";

const FOLDER = new URL("../embed/", location.href).href;

const declarations = /** @type {import("./fields.js").Declaration[]} */ (__DECLARATIONS__);

/** @type {[label: string, about: string, write: (view: import("../../loader/extras/snippets.js").Sharing) => string][]} */
const KINDS = [
  [words.anElement(), words.aboutElement(), elementSnippet],
  [words.anIframe(), words.aboutIframe(), frameSnippet],
  [words.oneFile(), words.aboutOneFile(), (view) => elementSnippet(view, true)],
  [words.aPicture(), words.aboutPicture(), pictureSnippet],
  [words.markdown(), words.aboutPicture(), markdownSnippet],
];

const tags = declarations.map(({ tagName }) => new Option(tagName));
const picker = make("select", { onchange: choose }, ...tags);
const kind = make("select", { onchange: update }, ...KINDS.map(([label]) => new Option(label)));
const [bench, played, aboutKind] = [make("div"), make("p", { className: "played" }), make("p")];
const code = make("textarea", {
  readOnly: true,
  rows: 6,
  ariaLabel: words.theCode(),
  translate: false,
});
const note = make("span", { role: "status" });

/** @type {ReturnType<typeof draftFor>[]} Each is kept, so that choosing another figure loses nothing. */
const drafts = [];

/** Settled once the code is up to date. */
let writing = Promise.resolve();

/** The latest query to be measured, and its sizes. */
let measured = {
  query: "",
  sizes: /** @type {ReturnType<typeof measure> | undefined} */ (undefined),
};

/** @param {string} why there is no code */
function withhold(why) {
  code.value = "";
  note.replaceChildren(why);
}

/** @param {() => boolean} isLatest whether nothing has changed since */
async function write(isLatest) {
  const draft = drafts[picker.selectedIndex];
  const [, about, snippet] = KINDS[kind.selectedIndex] ?? [];
  if (!draft || !about || !snippet) return;
  aboutKind.replaceChildren(about);
  await draft.ready;
  if (!isLatest()) return;
  const { preview } = draft;
  if (preview.hidden) return withhold(words.tickAPanel());
  if (!preview.result) return withhold(words.mendTheOption());

  const { query, played: changed } = draft.view();
  const undo = button(words.backToForm(), () => preview.reset());
  const news = [words.setByPlaying({ names: changed.join(", ") }), " ", undo];
  played.replaceChildren(...(changed.length > 0 ? news : []));

  if (measured.query !== String(query))
    measured = { query: String(query), sizes: measure(bench, query) };
  const sizes = await measured.sizes;
  const text = sizes && snippet({ folder: FOLDER, query, ...sizes });
  if (!text || text === code.value || !isLatest()) return;
  code.value = text;
  note.replaceChildren();
}

/** Writes the code once the figure has been left alone for a moment, since measuring takes a while. */
function update() {
  code.ariaBusy = "true";
  const mine = new Promise((resolve) => setTimeout(resolve, 100)).then(async () => {
    if (writing === mine) await write(() => writing === mine);
    if (writing === mine) code.ariaBusy = null;
  });
  writing = mine;
}

function choose() {
  const [at, declaration] = [picker.selectedIndex, declarations[picker.selectedIndex]];
  if (!declaration) return;
  drafts[at] ??= draftFor(declaration, update);
  // The old figure holds the room until the new one is drawn.
  bench.style.minHeight = `${bench.offsetHeight}px`;
  bench.replaceChildren(drafts[at].element);
  drafts[at].ready.then(() => bench.style.removeProperty("min-height"));

  played.replaceChildren();
  withhold("");
  update();
}

/** The field that takes code back, to go on with it. */
function reopener() {
  const field = make("textarea", { rows: 3, translate: false, spellcheck: false });
  const status = make("span", { role: "status" });
  const open = () => {
    const query = readPasted(field.value);
    const name = query?.get("widget")?.trim().toLowerCase() ?? "";
    const at = declarations.findIndex(({ tagName }) => tagName === `plainsight-${name}`);
    if (!query || at < 0)
      return status.replaceChildren(query ? words.unknownFigure({ name }) : words.nothingPasted());
    picker.selectedIndex = at;
    choose();
    const unused = drafts[at]?.open(query) ?? [];
    status.replaceChildren(
      unused.length > 0 ? words.openedWithout({ names: unused.join(", ") }) : words.opened(),
    );
  };
  field.onpaste = () => setTimeout(open);
  const label = make("label", {}, words.pasteHere(), field);
  return make(
    "details",
    {},
    make("summary", {}, words.goOnWithCode()),
    label,
    make("p", {}, button(words.openIt(), open), " ", status),
  );
}

const copier = button(words.copyTheCode(), async () => {
  await writing;
  if (code.value) note.replaceChildren(await copy(code));
});
await customElements.whenDefined("plainsight-extra");
document.querySelector(".builder")?.replaceChildren(
  reopener(),
  make("p", {}, make("label", {}, words.figure(), " ", picker)),
  bench,
  played,
  make("p", {}, make("label", {}, words.kindOfCode(), " ", kind)),
  aboutKind,
  code,
  make("p", {}, copier, " ", note),
  saveButtons(() => /** @type {Widget} */ (drafts[picker.selectedIndex]?.preview)),
);
choose();
