// The worksheets and props on the teachers' page. The sheets themselves come from crates/teach.

import { addressForm, phoneFolder } from "./address.js";
import { button, copyable, make, save } from "./dom.js";
import { words } from "./en.ftl";
import { nodesOf } from "./markup.js";
import { isProp, PAGES, queryOf, setForm } from "./set-form.js";
import { escapeHtml } from "./snippets.js";
import { startTeach } from "./teach.js";

const MOST_SHEETS = 200;

/** A sheet fills its page, so on paper nothing may come before the first. */
const SAVED_CSS = "@media print{body{margin:0}main>:is(h1,h2){display:none}}";

/**
 * The sheets as a page of their own, for a pupil who reads on screen.
 * @param {string[]} sheets
 * @param {string} css
 */
function standalone(sheets, css) {
  const head = `<!doctype html><html lang="${__LANGUAGE__}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
  const [book, title] = [words.bookTitle(), words.worksheets()].map(escapeHtml);
  const page = `${head}<title>${title}</title><style>${css}${SAVED_CSS}</style><main><h1>${book}</h1><h2>${title}</h2><div class="sheets">${sheets.join("")}</div></main></html>`;
  return new Blob([page], { type: "text/html" });
}

/**
 * A sheet with lines in place of its fields. Chromium stops to go over every field on the page each
 * time more are added, which with a class set takes a quarter of a second.
 * @param {string} html
 */
const withoutFields = (html) => html.replace(/<input[^>]*>/g, '<span class="blank"></span>');

/**
 * A function for each page of a set, which writes it.
 * @param {import("./teach.js").Teach} teach
 * @param {import("./set-form.js").Choices} choices
 * @param {string | undefined} folder
 */
function pagesOf(teach, { topic, board, level, seed, sheets, show }, folder) {
  if (isProp(topic)) return teach.props(topic, board).map((page) => () => page);
  const [length, part] = [Number(sheets), Object.keys(PAGES).indexOf(show)];
  if (!(Number.isInteger(length) && length >= 1 && length <= MOST_SHEETS)) {
    throw new Error(words.badSheetCount({ most: MOST_SHEETS }));
  }
  if (part < 0) throw new Error(words.badShow());
  return Array.from(
    { length },
    (_, index) => () => teach.worksheet(topic, board, level, seed, index + 1, folder)[part] ?? "",
  );
}

/**
 * @param {HTMLElement} extra
 * @param {Source} source
 */
export function worksheets(extra, source) {
  const form = setForm(() => write());
  const link = copyable(words.linkToSet(), words.copyLink(), 1);
  const status = make("p", { role: "status" });
  const sheets = make("div", { className: "sheets" });
  const trouble = make("div");
  const styles = make("style");
  const bundle = startTeach(source, trouble);

  /** @type {string[]} */
  const written = [];
  let latest = 0;
  const write = async () => {
    const run = ++latest;
    for (const action of actions) action.disabled = true;
    const teach = await bundle;
    styles.textContent ||= teach.sheetStyles();
    const [choices, folder] = [form.choices(), phoneFolder(source)];
    // A colleague cannot open a file on this computer, so the public address is used if there is one.
    const page = __LANGUAGE__ === "en" ? "../teach/" : `../${__LANGUAGE__}/teach/`;
    link.set(folder ? `${new URL(page, folder)}?${queryOf(choices)}#worksheets` : location.href);
    try {
      const pages = pagesOf(teach, choices, folder);
      const total = pages.length;
      // One sheet is made in each frame, and a change to the form cancels the rest.
      for (const [index, page] of pages.entries()) {
        if (run !== latest) return;
        const [html, number] = [page(), index + 1];
        if (index === 0) sheets.replaceChildren();
        written.splice(index, Infinity, html);
        sheets.append(nodesOf(index === 0 ? html : withoutFields(html)));
        if (number % 10 === 0) status.replaceChildren(words.makingSheet({ number, total }));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      if (run !== latest) return;
      status.replaceChildren(words.readyToPrint({ total }));
      for (const action of actions) action.disabled = false;
    } catch (error) {
      sheets.replaceChildren();
      status.replaceChildren(/** @type {Error} */ (error).message);
    }
  };

  const actions = [
    button(words.print(), () => print()),
    button(words.savePage(), () =>
      save("plainsight-sheets.html", standalone(written, styles.textContent)),
    ),
  ];
  extra.replaceChildren(
    make(
      "div",
      { className: "maker" },
      form.element,
      addressForm(source, write),
      link.element,
      make("p", { className: "actions" }, ...actions),
      status,
      trouble,
    ),
    styles,
    sheets,
  );
  write();
}
