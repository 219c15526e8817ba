// Draws rings and labels in a layer over a figure's picture. The widget knows nothing of them.

import { insideOf } from "../inside.js";
import { words } from "./en.ftl";
import { place } from "./placing.js";
import { ring } from "./rings.js";
import { findTargets, inkedBoxes, visiblePart, wholeBox } from "./targets.js";

/**
 * @typedef {object} Annotations
 * @property {string[]} marks
 * @property {{names: string[], text: string}[]} labels
 * @property {string} view changes whenever the picture may have
 */

/** @typedef {import("./targets.js").Box} Box */

// A ring is a bright line between two dark ones, so that it shows on any colour, and without colour.
export const OVERLAY_CSS = `
.picture, .appendix { position: relative }
[data-target] { scroll-margin: 64px 24px }
.overlay { --bright: var(--plainsight-mark, #f0e442); --dark: color(from var(--plainsight-mark) var(--contrast)); position: absolute; z-index: 3; left: 0; width: 100%; height: 0; pointer-events: none }
.overlay > div { position: relative; overflow-x: clip }
.overlay svg { position: absolute; width: 100%; height: 1px; max-width: none; overflow: visible; fill: none; stroke-linecap: round; stroke-linejoin: round }
.overlay .edge { stroke: var(--dark, #17150f); stroke-width: 7 }
.overlay .band { stroke: var(--bright); stroke-width: 4 }
.overlay .thin.edge { stroke-width: 4 }
.overlay .thin.band { stroke-width: 2.5 }
.overlay .dot.edge { stroke-width: 11 }
.overlay .dot.band { stroke-width: 8 }
.overlay .leader.edge { stroke: var(--paper); stroke-width: 3.5; opacity: 0.7 }
.overlay .leader.band { stroke: var(--ink); stroke-width: 1.5 }
.overlay [role=note] { position: absolute; box-sizing: content-box; width: max-content; max-width: min(100% - 1.5em, 14em); padding: 0.15em 0.55em; border: 1px solid var(--dark, #17150f); border-radius: 6px; background: var(--bright); color: var(--dark, #17150f); font-size: calc(14 * var(--px)); font-weight: 600; line-height: 1.3; text-align: center; text-wrap: balance; overflow-wrap: anywhere }
`;

/** Past this many, marks are not read aloud one by one. */
const MOST_SPOKEN = 12;

/**
 * @typedef {object} Layer
 * @property {HTMLElement} element
 * @property {SVGElement} lines
 * @property {HTMLElement} labels
 * @property {HTMLElement} spoken
 * @property {string} placedFor all that the labels' places depend on
 * @property {string} leaders
 * @property {string} dots at their ends
 * @property {{width: number, above: number, below: number}} room that has been made for labels
 */

/** @type {WeakMap<Element, Layer>} */
const layers = new WeakMap();

const svg = (/** @type {string} */ tag) =>
  document.createElementNS("http://www.w3.org/2000/svg", tag);

/** @param {Element} inner anything in a figure */
const languageAt = (inner) =>
  insideOf(/** @type {ShadowRoot} */ (inner.getRootNode()).host)?.language;

const wordsAt = (/** @type {Element} */ inner) => languageAt(inner)?.kit ?? words;

/** @param {Element} target */
function spokenName(target) {
  const name = target.getAttribute("data-target") ?? "";
  return languageAt(target)?.thing(name) ?? name.replace(":", " ");
}

/** @param {HTMLElement} panel */
function layerOf(panel) {
  let layer = layers.get(panel);
  if (!layer) {
    // A copy of a figure comes with a copy of its layer.
    panel.querySelector(":scope>.overlay")?.remove();
    const [element, labels, spoken] = [
      document.createElement("div"),
      document.createElement("div"),
      document.createElement("p"),
    ];
    const lines = svg("svg");
    lines.ariaHidden = "true";
    Object.assign(spoken, { className: "unseen", ariaLive: "polite" });
    element.className = "overlay";
    element.append(lines, labels, spoken);
    layer = {
      element,
      lines,
      labels,
      spoken,
      placedFor: "",
      leaders: "",
      dots: "",
      room: { width: 0, above: 0, below: 0 },
    };
    layers.set(panel, layer);
    makeRoom(panel, layer, 0, 0);
  }
  if (!layer.element.parentNode) panel.append(layer.element);
  return layer;
}

/**
 * The room only grows while the width stays the same, so that the stepper does not move to and fro.
 * @param {HTMLElement} panel
 * @param {Layer} layer
 * @param {number} above
 * @param {number} below
 */
function makeRoom(panel, layer, above, below) {
  const [width, old] = [panel.offsetWidth, layer.room];
  const kept = old.width === width ? old : { above: 0, below: 0 };
  layer.room = {
    width,
    above: Math.ceil(Math.max(kept.above, above)),
    below: Math.ceil(Math.max(kept.below, below)),
  };
  panel.style.paddingBlock = `${layer.room.above}px ${layer.room.below}px`;
  layer.element.style.top = `${layer.room.above}px`;
}

/**
 * @param {string} d
 * @param {string} weight
 */
const strokes = (d, weight) =>
  (d ? ["edge", "band"] : []).map((layer) => {
    const path = svg("path");
    path.setAttribute("d", d);
    path.classList.add(layer, weight);
    return path;
  });

/**
 * @param {Element} target
 * @param {string} text
 */
function label(target, text) {
  const [element, name] = [document.createElement("div"), document.createElement("span")];
  Object.assign(element, { role: "note", part: "note" });
  name.className = "unseen";
  name.append(wordsAt(target).labelOn({ thing: spokenName(target) }));
  element.append(name, text);
  return element;
}

/**
 * A box whose text wraps keeps its greatest width. This narrows it to its longest line.
 * @param {HTMLElement} element a label
 * @param {number} scale
 */
function narrow(element, scale) {
  const range = new Range();
  range.selectNodeContents(element.lastChild ?? element);
  element.style.width = `${Math.ceil(range.getBoundingClientRect().width / scale) + 1}px`;
}

/**
 * @param {HTMLElement} panel
 * @param {Element[]} marked
 * @param {{targets: Element[], text: string}[]} labels
 * @param {string} view
 */
function drawPanel(panel, marked, labels, view) {
  const layer = layerOf(panel);
  const origin = layer.element.getBoundingClientRect();
  // The host page, a presentation or a lifted picture may scale everything.
  const scale = origin.width / layer.element.offsetWidth || 1;
  const round = (/** @type {number} */ pixels) => Math.round((2 * pixels) / scale) / 2;
  const local = (/** @type {Box} */ { left, top, right, bottom }) => ({
    left: round(left - origin.left),
    top: round(top - origin.top),
    right: round(right - origin.left),
    bottom: round(bottom - origin.top),
  });
  const seen = (/** @type {Element[]} */ targets) =>
    targets.flatMap((target) => {
      const part = visiblePart(target, panel, wholeBox(target));
      return part ? [{ box: local(part), ring: ring(target, local(part)) }] : [];
    });

  const pointed = labels
    .map((it) => ({ ...it, boxes: seen(it.targets) }))
    .filter(({ boxes }) => boxes.length > 0);
  const placedFor = JSON.stringify([
    view,
    panel.closest("[lang]")?.getAttribute("lang"),
    panel.offsetWidth,
    pointed.map(({ text, boxes }) => [text, boxes]),
  ]);
  if (placedFor !== layer.placedFor) {
    const elements = pointed.map(({ targets, text }) =>
      label(/** @type {Element} */ (targets[0]), text),
    );
    layer.labels.replaceChildren(...elements);
    for (const element of elements) narrow(element, scale);
    const sizes = elements.map(({ offsetWidth, offsetHeight }, at) => ({
      width: offsetWidth + 1,
      height: offsetHeight,
      target: /** @type {Box} */ (pointed[at]?.boxes[0]?.box),
    }));
    const height = panel.offsetHeight - layer.room.above - layer.room.below;
    const placed =
      sizes.length > 0
        ? place(sizes, inkedBoxes(panel).map(local), { width: panel.offsetWidth, height })
        : [];
    for (const [at, { box }] of placed.entries()) {
      Object.assign(elements[at]?.style ?? {}, { left: `${box.left}px`, top: `${box.top}px` });
    }
    const lines = placed.map(({ line: [from, to] }) => `M${from.x} ${from.y}L${to.x} ${to.y}`);
    layer.leaders = lines.join("");
    layer.dots = placed.map(({ line: [, { x, y }] }) => `M${x} ${y}h0`).join("");
    layer.placedFor = placedFor;
    makeRoom(
      panel,
      layer,
      Math.max(0, ...placed.map(({ box }) => -box.top)),
      Math.max(0, ...placed.map(({ box }) => box.bottom - height)),
    );
  }
  // Others watch the figure for changes too, so a drawing that is the same must change nothing.
  const rings = (/** @type {{ring: string}[]} */ all) => all.map((it) => it.ring).join("");
  const paths = [
    ...strokes(layer.leaders, "leader"),
    ...strokes(layer.dots, "dot"),
    // A line leads to one thing only, so those that share a label are all ringed.
    ...strokes(rings(pointed.flatMap(({ boxes }) => (boxes.length > 1 ? boxes : []))), "thin"),
    ...strokes(rings(seen(marked)), "thick"),
  ];
  const old = [...layer.lines.children];
  if (old.length !== paths.length || old.some((it, at) => !it.isEqualNode(paths[at] ?? null)))
    layer.lines.replaceChildren(...paths);

  const things = [...new Set(marked.map(spokenName))];
  const said = things.length > MOST_SPOKEN ? [...things.slice(0, MOST_SPOKEN), "…"] : things;
  const sentence = said.length > 0 ? wordsAt(panel).marked({ things: said.join(", ") }) : "";
  if (layer.spoken.textContent !== sentence) layer.spoken.replaceChildren(sentence);
}

/**
 * @param {HTMLElement} frame
 * @param {Annotations} annotations
 */
export function drawOverlay(frame, { marks, labels, view }) {
  const marked = new Set(findTargets(frame, marks));
  for (const it of frame.querySelectorAll("[part~=marked]"))
    if (!marked.has(it)) it.part.remove("marked");
  for (const it of marked) if (!it.part.contains("marked")) it.part.add("marked");

  for (const panel of /** @type {NodeListOf<HTMLElement>} */ (
    frame.querySelectorAll(".picture, .appendix")
  )) {
    const own = labels.map(({ names, text }) => ({ targets: findTargets(panel, names), text }));
    drawPanel(
      panel,
      [...marked].filter((it) => panel.contains(it)),
      own,
      view,
    );
  }
}
