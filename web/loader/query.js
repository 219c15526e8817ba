// Makes the figure that a link describes. A link may come from anyone, so it can set nothing but
// options, a language, the text of notes, and plain colours and fonts.

import { noteElement, unpackNote } from "./notes.js";

/** In a query, each of these is named as its CSS property is, without the first two hyphens. */
export const COLOURS = [
  ...[
    "background",
    "text",
    "accent",
    "mark",
    "heads",
    "tails",
    "light-square",
    "dark-square",
    "star",
  ],
  ...[1, 2, 3, 4, 5, 6].map((number) => `series-${number}`),
].map((name) => `plainsight-${name}`);

/** @type {Record<string, string>} Each name, with the standard property whose values it takes. */
export const STYLES = {
  ...Object.fromEntries(COLOURS.map((name) => [name, "color"])),
  "plainsight-font": "font-family",
  "plainsight-font-size": "font-size",
};

const COLOUR_FUNCTION = /\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark)\(/g;

/**
 * Whether a style has a value that can fetch nothing.
 * @param {string} name
 * @param {string} value
 */
export const isPlainStyle = (name, value) =>
  !/[(\\]/.test(value.replace(COLOUR_FUNCTION, "")) && CSS.supports(STYLES[name] ?? "", value);

/**
 * Nothing if the query names no widget.
 * @param {URLSearchParams} query
 */
export function figureFrom(query) {
  const tag = `plainsight-${query.get("widget")?.trim().toLowerCase()}`;
  const options = optionsOf(tag);
  if (!options.includes("seed")) return undefined;
  const figure = /** @type {Widget} */ (document.createElement(tag));
  for (const [name, value] of query) {
    if (options.includes(name) && !figure.hasAttribute(name)) figure.setAttribute(name, value);
    if (name === "lang") figure.lang = value;
    if (name === "note") figure.append(noteElement(unpackNote(value)));
    if (Object.hasOwn(STYLES, name) && isPlainStyle(name, value))
      figure.style.setProperty(`--${name}`, value);
  }
  return figure;
}

/**
 * The names of a figure's options.
 * @param {string} tag
 * @returns {string[]}
 */
export function optionsOf(tag) {
  const attributes = Reflect.get(customElements.get(tag) ?? {}, "observedAttributes") ?? [];
  return attributes.filter((/** @type {string} */ name) => name !== "follows");
}
