// What every widget is timed on: its largest size, its frames, and a page full of them.

import { barePage, LOADER } from "../e2e/server.js";
import { median } from "./conditions.js";
import { report } from "./report.js";

/** The largest that each widget with long work will take. */
const LARGEST = [
  ["debruijn", { n: "20", method: "ccr1" }],
  ["lock", { alphabet: "01", n: "20" }],
  ["track", { length: "1048576" }],
  ["track", { kind: "orientable", n: "21" }],
  ["torus", { window: "5x4" }],
];

/**
 * Runs in the page. Sets the options, and until the figure is drawn times the gaps between the
 * tasks of a loop, each of which is at least as long as any other task within it.
 * @param {HTMLElement & {options: object, result: object | null}} element
 * @param {Record<string, string>} options
 */
async function timeOpening(element, options) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  const turn = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  element.options = options;
  do await turn();
  while (element.shadowRoot.querySelector("progress"));
  let isPainted = false;
  requestAnimationFrame(() => setTimeout(() => (isPainted = true)));
  while (!isPainted) await turn();
  if (!element.result) throw new Error(`${element.localName} refused its largest size`);
  return { total: last - start, longest };
}

/** @param {import("./bench.js").Bench} bench */
export async function longWork({ open }) {
  console.log("\nThe longest task in opening the largest size");
  for (const [name, options] of LARGEST) {
    const runs = [];
    for (let run = 0; run < 7; run++) {
      const { page, widget } = await open(name);
      // What is left of loading the page is not to be counted.
      await page.waitForTimeout(500);
      runs.push(await widget.evaluate(timeOpening, options));
      await page.close();
    }
    const [longest, total] = ["longest", "total"].map((it) => median(runs.map((run) => run[it])));
    const what = `${name}, ${Object.values(options).join(" ")}`;
    report(what, longest, "ms", undefined, `${total.toFixed(0)} in all`);
  }
}

/**
 * Runs in the page. Takes a step once in so many frames, and gives the frames a second.
 * @param {HTMLElement & {next(): void}} element
 * @param {number} framesPerStep
 */
async function frameRate(element, framesPerStep) {
  const run = async (/** @type {number} */ frames) => {
    for (let frame = 0; frame < frames; frame++) {
      if (frame % framesPerStep === 0) element.next();
      await new Promise(requestAnimationFrame);
    }
    return performance.now();
  };
  const start = await run(20);
  return (180 * 1000) / ((await run(180)) - start);
}

/** @param {import("./bench.js").Bench} bench */
export async function frames({ open }) {
  console.log("\nThe mean frame, with the whole widget in view");
  for (const [what, name, attributes, framesPerStep] of [
    // A held key repeats 30 times a second.
    ["walking, with a key held down", "pitfall", "", 2],
    ["walking, a step in every frame", "pitfall", "", 1],
    ["the route, a step in every frame", "pitfall", 'mode="route"', 1],
    ["Zelda, a step in every frame", "nes", 'game="zelda"', 1],
  ]) {
    const { page, widget } = await open(name, attributes);
    const rate = await widget.evaluate(frameRate, framesPerStep);
    report(what, 1000 / rate, "ms", undefined, `${rate.toFixed(1)} frames a second`);
    await page.close();
  }
}

/** @param {import("./bench.js").Bench} bench */
export async function crowd({ browser, site, names }) {
  console.log("\nA page of 50 widgets");
  const page = await browser.newPage();
  const tags = Array.from({ length: 50 }, (_, at) => `plainsight-${names[at % names.length]}`);
  const body = tags.map((tag) => `<${tag} loading="eager"></${tag}>`).join("");
  site.pages.set("crowd.html", { html: barePage(LOADER + body) });
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  await page.goto(`${site.url}crowd.html`);
  await page.locator("[loading]").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
  await page.waitForTimeout(3000);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await busy();
  await page.waitForTimeout(5000);
  report("work in 5 s of idling", (await busy()) - before, "ms");
  report("downloads of each bundle", fetched.length / names.length, "  ", 1);
  await page.close();
}
