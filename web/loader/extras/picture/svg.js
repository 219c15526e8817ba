// The figure on screen as plain SVG: shapes and text, with no style sheet. A figure is part HTML and
// part SVG, so each piece is measured where the browser has put it, and written out again.

import { words } from "../en.ftl";
import { above, beneath, gradient, outline } from "./boxes.js";
import { withCopy } from "./copy.js";
import { escapeXml, group, sheetFor, tag } from "./markup.js";
import { shapes } from "./shapes.js";
import { htmlText } from "./text.js";

/** Further than any figure is tall, in pixels. */
const FAR = 10_000;

/**
 * Where a node comes among its siblings when they are painted.
 * @param {Node} node
 */
function layerOf(node) {
  const style = node instanceof Element && getComputedStyle(node);
  return style && style.position !== "static" ? 0.5 + (Number(style.zIndex) || 0) : 0;
}

/**
 * @param {import("./markup.js").Sheet} sheet
 * @param {Element} element in HTML, or an `svg` that stands in it
 * @returns {string}
 */
function draw(sheet, element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.opacity === "0" || style.clipPath === "inset(50%)")
    return "";
  if (sheet.lacks(element)) return "";
  const isVisible = style.visibility === "visible";
  const drawChild = (/** @type {Node} */ node) => {
    if (node instanceof Element) return draw(sheet, node);
    return node instanceof Text && isVisible ? htmlText(sheet, node, style) : "";
  };
  const children = () => [...element.childNodes].sort((a, b) => layerOf(a) - layerOf(b));
  const contents =
    element instanceof SVGSVGElement ? shapes(sheet, element) : children().map(drawChild).join("");

  const box = sheet.local(element.getBoundingClientRect());
  const pieces = isVisible ? [...element.getClientRects()].map(sheet.local) : [];
  const isClipped = contents && style.overflow !== "visible";
  // A box may clip one way only.
  const opening = {
    ...box,
    ...(style.overflowY === "visible" && { y: box.y - FAR, height: 2 * FAR }),
  };
  const clip =
    isClipped && sheet.define("clipPath", {}, tag("path", { d: outline(opening, style) }));
  const fade = gradient(sheet, style.maskImage, box, true);
  const effects = {
    opacity: style.opacity !== "1" && style.opacity,
    mask:
      fade &&
      sheet.define(
        "mask",
        { maskUnits: "userSpaceOnUse", ...box },
        tag("rect", { ...box, fill: fade }),
      ),
  };
  const layers = [
    ...pieces.map((piece) => beneath(sheet, piece, style)),
    group({ "clip-path": clip }, contents),
    ...pieces.map((piece) => above(sheet, piece, style)),
  ];
  return group(effects, layers.join(""));
}

/**
 * A figure as it is now, with its size and the colour of its paper.
 * @param {Widget} widget
 */
export function drawSvg(widget) {
  const live = widget.shadowRoot?.querySelector(".frame:not(.screen)");
  if (!(live instanceof HTMLElement && live.offsetWidth)) throw new Error(words.notOnShow());
  const labels = [...live.querySelectorAll(".overlay :is([role=note], [aria-live])")];
  const said = [live.querySelector("[part=narration]"), ...labels].map((it) => it?.textContent);
  const heading =
    tag("title", {}, escapeXml(live.ariaLabel ?? "")) +
    tag("desc", {}, escapeXml(said.filter(Boolean).join("\n")));

  return withCopy(widget, live, (frame) => {
    const [sheet, width, height] = [sheetFor(frame), frame.offsetWidth, frame.offsetHeight + 1];
    const drawing = draw(sheet, frame);
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "xml:lang": live.lang,
    };
    const text = tag("svg", root, heading + tag("defs", {}, sheet.definitions()) + drawing);
    const { hex, alpha } = sheet.colour(getComputedStyle(frame).backgroundColor);
    return { text, width, height, paper: alpha === 1 ? hex : undefined };
  });
}

/** @typedef {ReturnType<typeof drawSvg>} Drawing */
