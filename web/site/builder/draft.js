// One widget's form and its preview. The fields set the preview's attributes, and the view is read
// from the preview, so it also has whatever was done by playing.

import { make } from "../../loader/extras/dom.js";
import { noteElement, packNote, unpackNote } from "../../loader/notes.js";
import { isPlainStyle, STYLES } from "../../loader/query.js";
import { whenDrawn } from "../drawn.js";
import { colourEditor } from "./colours.js";
import { words } from "./en.ftl";
import { formFor } from "./fields.js";
import { noteEditor } from "./notes.js";
import { pointerTools } from "./pointing.js";

/**
 * @param {import("./fields.js").Declaration} declaration
 * @param {() => void} changed
 */
export function draftFor(declaration, changed) {
  const create = () => /** @type {Widget} */ (document.createElement(declaration.tagName));
  // The probe is never on the page. It says which view some options would open.
  const [preview, probe] = [create(), create()];
  const empty = make("p", { className: "error", role: "alert", hidden: true }, words.tickAPanel());

  const apply = () => {
    const options = fields.read();
    preview.hidden = options.show === "";
    empty.hidden = !preview.hidden;
    for (const { name } of declaration.attributes) {
      const value = options[name];
      if (!value) preview.removeAttribute(name);
      else if (value !== preview.getAttribute(name)) preview.setAttribute(name, value);
    }
    for (const name of Object.keys(STYLES))
      preview.style.setProperty(`--${name}`, colours.read()[name] ?? "");
    preview.replaceChildren(...notes.read().map(noteElement));
    changed();
  };
  const [fields, notes, colours] = [
    formFor(declaration),
    noteEditor(preview, apply),
    colourEditor(apply),
  ];
  fields.form.oninput = apply;
  preview.addEventListener("plainsight-change", changed);

  /** @param {string} name */
  const toggleMark = (name) => {
    const field = /** @type {HTMLInputElement} */ (fields.form.elements.namedItem("mark"));
    const marks = field.value.split(" ").filter(Boolean);
    field.value = (
      marks.includes(name) ? marks.filter((it) => it !== name) : [...marks, name]
    ).join(" ");
    apply();
  };
  const tools = pointerTools(preview, { mark: toggleMark, label: notes.addLabel });

  /**
   * The options in which the view that some options open differs from the preview's.
   * @param {Options} options
   */
  const differences = (options) => {
    probe.options = options;
    const [seen, opened] = [preview.options, probe.options];
    // A figure that plays by itself has no one step.
    const counts = (/** @type {string} */ name) => name !== "step" || seen.autoplay !== "true";
    if (!probe.result) return Object.keys(seen);
    return Object.keys(seen).filter((name) => counts(name) && seen[name] !== opened[name]);
  };

  /** The preview's options, without those that make no difference. */
  const needed = () => {
    let { options } = preview;
    for (const name of Object.keys(options).reverse()) {
      const { [name]: _, ...fewer } = options;
      if (differences(fewer).length === 0) options = fewer;
    }
    return options;
  };

  // Reading `ready` starts the figure even if it is far down the page. It explains any failure itself.
  preview.ready.catch(() => {});
  return {
    element: make("div", {}, fields.form, empty, tools, preview, notes.element, colours.element),
    preview,
    ready: whenDrawn(preview).then(() => probe.ready),

    /** The preview as a query, and the options that playing has changed. */
    view() {
      const played = differences(fields.read());
      const widget = preview.localName.replace("plainsight-", "");
      const query = new URLSearchParams({
        widget,
        ...(played.length > 0 ? needed() : fields.read()),
        ...colours.read(),
      });
      for (const note of notes.read()) query.append("note", packNote(note));
      return { query, played };
    },

    /**
     * Replaces all that the form holds, and gives the names of any options that it could not take.
     * @param {URLSearchParams} query
     */
    open(query) {
      const pairs = [...query].filter(([name]) => name !== "widget" && name !== "note");
      const styles = pairs.filter(
        ([name, value]) => Object.hasOwn(STYLES, name) && isPlainStyle(name, value),
      );
      const unused = fields.fill(Object.fromEntries(pairs.filter((it) => !styles.includes(it))));
      colours.fill(Object.fromEntries(styles));
      notes.fill(query.getAll("note").map(unpackNote));
      apply();
      preview.options = {};
      return unused;
    },
  };
}
