// The time that each widget's ordinary actions take, beside the same widget in the first release.

import { barePage, LOADER, serve } from "../e2e/server.js";
import { median, REDRAWING } from "./conditions.js";
import { report } from "./report.js";

const ACTIONS = {
  Next: "[part=next]",
  "a tap": ".figure :is([data-square], [data-at], .choices button)",
};

/** Each round is three presses and a reset, first in one build and then in the other. */
const ROUNDS = 8;

/** @param {string} name */
const targetOf = (name) => (name === "panopticon" ? 1 / 3 : 1 / 2);

/**
 * Runs in the page. Presses something at the start of a frame, and times it to the end of the frame that
 * paints the last change. So script, style, layout and painting count, and waiting for the screen does not.
 * @param {HTMLElement & {reset(): void}} element
 * @param {{selector: string, redrawing: MutationObserverInit}} action
 */
async function round(element, { selector, redrawing }) {
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  const rest = () => new Promise((resolve) => setTimeout(resolve, 100));
  const times = [];
  for (let press = 0; press < 3; press++) {
    await rest();
    const target = element.shadowRoot.querySelector(selector);
    if (!target) break;
    let end;
    const observer = new MutationObserver(() => (end = painted()));
    observer.observe(element.shadowRoot, redrawing);
    await frame();
    const start = performance.now();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
    await rest();
    observer.disconnect();
    if (end) times.push((await end) - start);
  }
  element.reset();
  return times;
}

/**
 * The median time of each build's slower action, and that action's name.
 * @param {import("@playwright/test").Browser} browser
 * @param {Awaited<ReturnType<typeof serve>>[]} sites
 * @param {string} name
 */
async function slowerActions(browser, sites, name) {
  const builds = [];
  for (const site of sites) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1400 } });
    site.pages.set("bench.html", { html: barePage(`${LOADER}<plainsight-${name}>`) });
    await page.goto(`${site.url}bench.html`);
    const widget = page.locator(`plainsight-${name}`);
    const exists = await widget.evaluate(async (it) => "ready" in it && !(await it.ready));
    if (exists) builds.push({ page, widget, slower: { action: "", time: 0 } });
    else await page.close();
  }
  for (const [action, selector] of Object.entries(ACTIONS)) {
    const times = builds.map(() => []);
    for (let turn = 0; turn < ROUNDS; turn++) {
      for (const [at, { widget }] of builds.entries()) {
        times[at].push(...(await widget.evaluate(round, { selector, redrawing: REDRAWING })));
      }
    }
    for (const [at, build] of builds.entries()) {
      if (median(times[at]) > build.slower.time) build.slower = { action, time: median(times[at]) };
    }
  }
  await Promise.all(builds.map(({ page }) => page.close()));
  return builds.map(({ slower }) => slower);
}

/** @param {import("./bench.js").Bench} bench */
export async function actions({ browser, site, names }) {
  const released = process.env.RELEASED_DIST && (await serve(process.env.RELEASED_DIST));
  console.log("\nEach widget's slower action, with painting");
  if (!released) console.log("  With --compare, each is given as a ratio to the first release.");
  for (const name of names) {
    const [now, then] = await slowerActions(browser, released ? [site, released] : [site], name);
    const what = `${name}, ${now.action}`;
    if (!then) report(what, now.time, "ms");
    else {
      const times = `${now.time.toFixed(1)} ms against ${then.time.toFixed(1)}`;
      report(what, now.time / then.time, "× ", targetOf(name), times);
    }
  }
  if (released) released.close();
}
