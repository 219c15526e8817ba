// The author's colours and size of text.

import { button, make } from "../../loader/extras/dom.js";
import { COLOURS } from "../../loader/query.js";
import { words } from "./en.ftl";

const FONT_SIZE = "plainsight-font-size";

/** What a swatch shows until a colour is chosen: the light theme's own, in the order of `COLOURS`. */
const USUAL = [
  ...[
    "#fdfbf6",
    "#211f1b",
    "#0069a5",
    "#f0e442",
    "#f0b12a",
    "#f4f5f6",
    "#f1e9d6",
    "#e0d2b4",
    "#d55e00",
  ],
  ...["#0072b2", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#d6c916"],
];

/** @param {() => void} changed */
export function colourEditor(changed) {
  /** @type {Options} Only those that have been chosen. */
  let chosen = {};
  const choose = (/** @type {string} */ name, /** @type {string} */ value) => {
    if (value) chosen[name] = value;
    else delete chosen[name];
    changed();
  };
  const swatches = COLOURS.map((name) => {
    /** @type {HTMLInputElement} */
    const swatch = make("input", {
      type: "color",
      name,
      oninput: () => choose(name, swatch.value),
    });
    return swatch;
  });
  /** @type {HTMLInputElement} */
  const size = make("input", {
    type: "number",
    min: "11",
    max: "40",
    placeholder: "15",
    oninput: () => choose(FONT_SIZE, size.value && size.checkValidity() ? `${size.value}px` : ""),
  });

  /** @param {Options} styles */
  const fill = (styles) => {
    chosen = { ...styles };
    for (const [at, swatch] of swatches.entries())
      swatch.value = styles[swatch.name] ?? USUAL[at] ?? "";
    size.value = /^([\d.]+)px$/.exec(styles[FONT_SIZE] ?? "")?.[1] ?? "";
  };
  fill({});
  const clear = button(words.usualColours(), () => {
    fill({});
    changed();
  });
  const labels = swatches.map((it) =>
    make("label", { className: "swatch" }, it, it.name.replace("plainsight-", "")),
  );
  const fields = make(
    "div",
    { className: "fields" },
    ...labels,
    make("label", {}, words.textSize(), size),
  );
  return {
    element: make(
      "details",
      {},
      make("summary", {}, words.colours()),
      fields,
      make("p", {}, clear),
    ),
    read: () => chosen,
    fill,
  };
}
