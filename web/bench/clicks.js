// Clicks on the board, made with a real pointer.

import { median, REDRAWING, SLOWDOWN, slowCpu } from "./conditions.js";
import { report } from "./report.js";

const CLICKS = 40;

const LARGE = 'rows="32" cols="32"';

/**
 * @typedef {object} Row
 * @property {string} what
 * @property {string} attributes
 * @property {(click: number) => string} selectorFor
 */

/**
 * Runs in the page. Times each click from its first listener until the widget has redrawn and the
 * browser has done the style and layout.
 * @param {HTMLElement} element
 * @param {MutationObserverInit} redrawing
 */
function startTiming(element, redrawing) {
  /** @type {number[]} */
  const times = [];
  let start = 0;
  addEventListener(
    "click",
    () => {
      start = performance.now();
      times.push(Number.NaN);
    },
    { capture: true },
  );
  element.shadowRoot?.addEventListener("pointerout", () => (start = 0), { capture: true });
  new MutationObserver(() => {
    if (!start) return;
    element.getBoundingClientRect();
    times[times.length - 1] = performance.now() - start;
  }).observe(element.shadowRoot ?? element, redrawing);
  return times;
}

/**
 * Opens a board afresh, and gives the time of each click on it.
 * @param {import("./bench.js").Bench} bench
 * @param {Row} row
 */
async function visit({ open }, { what, attributes, selectorFor }) {
  const { page, widget: board } = await open("board", attributes);
  const timing = await board.evaluateHandle(startTiming, REDRAWING);
  await slowCpu(page);

  for (let click = 0; click < CLICKS; click++) {
    // As a person does: point, let the picture come to rest, and click.
    await board.locator(selectorFor(click)).hover();
    await page.waitForTimeout(400);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(200);
  }
  const times = await timing.jsonValue();
  if (times.filter(Number.isFinite).length !== CLICKS) throw new Error(`${what}: a click was lost`);
  await page.close();
  return times;
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {Row} row
 */
async function timeClicks(bench, row) {
  const times = await visit(bench, row);
  const slow = times.toSorted((a, b) => a - b)[times.length * 0.95 - 1];
  const more = `first ${times[0].toFixed(1)}, 95th percentile ${slow.toFixed(1)}`;
  report(row.what, median(times), "ms", undefined, more);
}

/** @param {number} size */
const coin = (size) => (/** @type {number} */ click) =>
  `[data-square="${(click * 37 + 5) % size}"]`;

/** @param {number} click */
const step = (click) => (click % 12 < 6 ? "[part=next]" : "[part=back]");

/** @type {Row[]} */
const ROWS = [
  { what: "8×8, a coin", attributes: "", selectorFor: coin(64) },
  { what: "8×8, a step of encoding", attributes: 'mode="encode"', selectorFor: step },
  { what: "8×8, a coin in the XOR view", attributes: 'view="xor"', selectorFor: coin(64) },
  { what: "32×32, a coin", attributes: LARGE, selectorFor: coin(1024) },
  { what: "32×32, a step of encoding", attributes: `${LARGE} mode="encode"`, selectorFor: step },
];

/** @param {import("./bench.js").Bench} bench */
export async function clicks(bench) {
  console.log(`\nThe median click, of ${CLICKS} to a visit, with the CPU slowed ${SLOWDOWN} times`);
  for (const row of ROWS) await timeClicks(bench, row);
}
