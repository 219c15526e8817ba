// The author's notes, as rows of fields.

import { button, make } from "../../loader/extras/dom.js";
import { insideOf } from "../../loader/inside.js";
import { readSteps } from "../../loader/notes.js";
import { words } from "./en.ftl";

/**
 * @param {Widget} preview
 * @param {() => void} changed
 */
export function noteEditor(preview, changed) {
  /** @type {Map<HTMLElement, () => Note | undefined>} Each row, with what reads it. */
  const rows = new Map();
  const list = make("div", { oninput: changed });

  /** @param {Note} note */
  const addRow = (note) => {
    const input = (/** @type {string} */ value, /** @type {string} */ placeholder) =>
      make("input", { value, placeholder, autocomplete: "off" });
    const [text, step, at] = [
      input(note.text, ""),
      input(note.step, words.everyStep()),
      input(note.at, words.underThePicture()),
    ];
    const fault = make("p", { className: "error", role: "status", hidden: true });
    const remove = button(words.remove(), () => {
      rows.delete(row);
      row.remove();
      adder.focus();
      changed();
    });
    const fields = [
      make("label", {}, words.noteText(), text),
      make("label", {}, words.noteSteps(), step),
      make("label", {}, words.noteTarget(), at),
    ];
    /** @type {HTMLElement} */
    const row = make("div", { className: "note-row" }, ...fields, remove, fault);
    rows.set(row, () => {
      const why = readSteps(step.value)
        ? insideOf(preview)?.handle?.checkTargets(at.value)
        : words.unreadableSteps();
      fault.replaceChildren(why ?? "");
      fault.hidden = !why;
      return why || !text.value.trim()
        ? undefined
        : { step: step.value.trim(), at: at.value.trim(), text: text.value.trim() };
    });
    list.append(row);
    return text;
  };

  const adder = button(words.addSentence(), () =>
    addRow({ step: preview.options.step ?? "", at: "", text: "" }).focus(),
  );
  return {
    element: make(
      "fieldset",
      { className: "notes" },
      make("legend", {}, words.notes()),
      list,
      adder,
    ),
    /** The notes that have words, and nothing wrong with them. */
    read: () => [...rows.values()].flatMap((read) => read() ?? []),
    /** @param {string} at */
    addLabel(at) {
      addRow({ step: "", at, text: at.replace(":", " ") }).select();
      changed();
    },
    /** @param {Note[]} notes */
    fill(notes) {
      rows.clear();
      list.replaceChildren();
      for (const note of notes) addRow(note);
    },
  };
}
