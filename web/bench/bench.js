// Runs the benchmarks, or those that are named. docs/performance.md gives the method.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/browser.js";
import { barePage, LOADER, serve } from "../e2e/server.js";
import { actions } from "./actions.js";
import { agreement } from "./agreement.js";
import { classSet } from "./classroom.js";
import { clicks } from "./clicks.js";
import { engine, sums } from "./engine.js";
import { loading, sizes } from "./loading.js";
import { scaling } from "./scaling.js";
import { crowd, frames, longWork } from "./widgets.js";

const SECTIONS = {
  sizes,
  loading,
  clicks,
  actions,
  longWork,
  crowd,
  frames,
  classSet,
  sums,
  engine,
  agreement,
  scaling,
};

const wanted = process.argv.slice(2);
const stranger = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (stranger) {
  console.error(`\`${stranger}\` is not one of: ${Object.keys(SECTIONS).join(", ")}`);
  process.exit(2);
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * Opens a bare page with one widget, and waits for it.
 * @param {string} name
 */
async function open(name, attributes = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1400 } });
  site.pages.set("bench.html", { html: barePage(`${LOADER}<plainsight-${name} ${attributes}>`) });
  await page.goto(`${site.url}bench.html`);
  const widget = page.locator(`plainsight-${name}`);
  await widget.evaluate((element) => element.ready);
  return { page, widget };
}

/** @type {string[]} */
const names = JSON.parse(readFileSync("target/registry.json", "utf8")).map(({ name }) => name);

/** @typedef {typeof bench} Bench What every section is given. */
const bench = { site, browser, names, open };

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (wanted.length === 0 || wanted.includes(name)) await section(bench);
}
await browser.close();
site.close();
