// A button that prints the props for a rule that the reader has invented.

import { button, make } from "./dom.js";
import { words } from "./en.ftl";
import { nodesOf } from "./markup.js";
import { startTeach } from "./teach.js";

const WINDOW_CSS =
  "body{font:1rem system-ui,sans-serif}header{text-align:center}button{padding:.4em 1.2em;font:inherit}" +
  "@media print{body{margin:0}header{display:none}}";

/**
 * The pages get a window of their own, so the page that holds the figure is neither printed nor changed.
 * @param {URLSearchParams} query
 * @param {Source} source
 */
async function openPages(query, source) {
  // A browser allows a new window only straight after a click, so this cannot wait for the download.
  const view = /** @type {typeof window | null} */ (open());
  if (!view) throw new Error(words.noWindow());
  const status = make("p", { role: "status" }, words.makingPages());
  view.document.title = words.ownRule();
  view.document.documentElement.lang = __LANGUAGE__;
  view.document.head.append(make("meta", { name: "viewport", content: "width=device-width" }));
  view.document.body.append(
    make("header", {}, make("h1", {}, words.ownRule()), make("h2", {}, words.props()), status),
  );
  const teach = await startTeach(source, status);
  if (view.closed) return;

  const option = (/** @type {string} */ name) => query.get(name) ?? "";
  try {
    const pages = teach.ruleProps(option("rule"), option("rows"), option("cols"));
    view.document.body.append(make("main", { className: "sheets" }, ...pages.map(nodesOf)));
  } catch (error) {
    view.close();
    throw error;
  }
  // The window has its opener's content security policy, which may forbid a <style> element.
  const styles = new view.CSSStyleSheet();
  styles.replaceSync(teach.sheetStyles() + WINDOW_CSS);
  view.document.adoptedStyleSheets = [styles];
  status.replaceWith(
    make(
      "p",
      {},
      button(words.print(), () => view.print()),
    ),
  );
  view.print();
}

/** @type {WeakMap<HTMLElement, URLSearchParams>} The latest query of each extra that has its button. */
const queries = new WeakMap();

/**
 * @param {HTMLElement} extra
 * @param {URLSearchParams} query the board's, with `rule`, `rows` and `cols`
 * @param {Source} source
 */
export function printRule(extra, query, source) {
  const hasButton = queries.has(extra);
  queries.set(extra, query);
  // The query changes at every step, and a new button would lose the focus.
  if (hasButton) return;
  const note = make("span", { className: "note", role: "status" });
  const printer = button(words.printRule(), () => {
    note.replaceChildren();
    openPages(queries.get(extra) ?? query, source).catch(({ message }) => note.append(message));
  });
  extra.replaceChildren(make("div", { className: "field" }, printer, note));
}
