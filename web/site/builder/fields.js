// The fields of the form on the embedding page: one for each option of a widget.

import { make } from "../../loader/extras/dom.js";
import { words } from "./en.ftl";

/**
 * @typedef {{name: string, description: string, type: {text: string}, default?: string,
 *   example?: string, panels?: string[], inheritedFrom?: object}} Attribute
 * @typedef {{tagName: string, summary: string, attributes: Attribute[]}} Declaration
 */

/**
 * @param {Attribute} attribute
 * @param {HTMLElement} about where the option is described while its field has the focus
 */
function field({ name, description, type, example, panels }, about) {
  const onfocus = () =>
    about.replaceChildren(
      words.aboutOption({ name, description: description.replaceAll("`", "") }),
    );
  const box = (/** @type {string} */ value, /** @type {boolean} */ checked) =>
    make("input", { type: "checkbox", name, value, checked, onfocus });
  if (panels) {
    const ticks = panels.map((panel) => make("label", {}, box(panel, true), ` ${panel}`));
    return make(
      "div",
      { className: "ticks", role: "group", ariaLabel: name },
      `${name}:`,
      ...ticks,
    );
  }
  if (type.text === "boolean") return make("label", {}, box("true", false), ` ${name}`);
  const choices = type.text.match(/(?<=")[^" ]+(?=")/g);
  const control = choices
    ? make(
        "select",
        { name, onfocus },
        new Option(words.asUsual(), ""),
        ...choices.map((word) => new Option(word)),
      )
    : make("input", {
        name,
        onfocus,
        placeholder: words.forExample({ example: example ?? "" }),
        autocomplete: "off",
        spellcheck: false,
      });
  // Nobody types a seal, but pasted code may bring one.
  return make("label", { hidden: name === "sealed" }, name, control);
}

/**
 * A widget's form, with functions that read it and fill it in.
 * @param {Declaration} declaration
 */
export function formFor({ summary, attributes }) {
  const about = make("p", { className: "about" }, summary);
  const group = (/** @type {string} */ legend, /** @type {boolean} */ isCommon) => {
    const own = attributes.filter(
      (it) => Boolean(it.inheritedFrom) === isCommon && it.name !== "follows",
    );
    const fields = own.map((it) => field(it, about));
    return make("fieldset", { className: "fields" }, make("legend", {}, legend), ...fields);
  };
  const groups = [group(words.ownOptions(), false), group(words.commonOptions(), true)];
  const form = make("form", { onsubmit: () => false }, ...groups, about);

  /** The options that are filled in. `show` is blank if no panel is ticked. */
  const read = () => {
    const data = new FormData(form);
    /** @type {Options} */
    const options = {};
    for (const { name, panels } of attributes) {
      const value = data.getAll(name).join(" ").trim();
      if (value !== (panels?.join(" ") ?? "")) options[name] = value;
    }
    return options;
  };

  /**
   * Gives the names of any options that no field can hold.
   * @param {Options} options
   */
  const fill = (options) => {
    const unused = new Set(Object.keys(options));
    for (const control of /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
      form.querySelectorAll("[name]")
    )) {
      const given = options[control.name];
      const word = given?.trim().toLowerCase();
      if (control instanceof HTMLSelectElement) {
        control.value = word ?? "";
        if (control.selectedIndex >= 0) unused.delete(control.name);
        else control.value = "";
        continue;
      }
      if (control.name === "show")
        control.checked = !word || word.split(/[\s,]+/).includes(control.value);
      else if (control.type === "checkbox")
        control.checked = word !== undefined && word !== "false";
      // A field has one line, and in a grid a slash ends a row as a line break does.
      else
        control.value = (given ?? "")
          .trim()
          .replace(/\s*\n\s*/g, control.name === "coins" ? "/" : " ");
      if (control.name === "sealed") control.parentElement?.toggleAttribute("hidden", !given);
      unused.delete(control.name);
    }
    return [...unused];
  };
  return { form, read, fill };
}
