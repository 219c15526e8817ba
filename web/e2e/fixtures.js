import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { barePage, LOADER, serve } from "./server.js";

export { expect };

export const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

export const examples = readJson("../../crates/core/tests/vectors/board.json");

export const registers = readJson("../../crates/core/tests/vectors/lfsr.json");

/** One widget on a page, as a reader and a script meet it. */
export class Widget {
  constructor(element) {
    this.element = element;
    this.narration = this.part("narration");
  }
  part = (name) => this.element.locator(`[part~="${name}"]`);
  button = (name) => this.element.getByRole("button", { name, exact: true });
  pattern = (number) => this.element.getByRole("button", { name: `Pattern ${number} ` });
  square = (name) => this.element.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  checkbox = (name) => this.element.getByRole("checkbox", { name, exact: true });
  /** Types into a labelled field, and presses Enter. */
  enter = async (label, text) => {
    const field = this.element.getByRole("textbox", { name: label });
    await field.fill(text);
    await field.press("Enter");
  };
  ready = () => this.element.evaluate((element) => element.ready);
  options = () => this.element.evaluate((element) => element.options);
  result = () => this.element.evaluate((element) => element.result);
  show = (options) =>
    this.element.evaluate((element, options) => {
      element.options = options;
    }, options);
  /** Starts noting the animations that begin, and returns a function that gives their names. */
  watchAnimations = async () => {
    const names = await this.element.evaluateHandle(({ shadowRoot }) => {
      const names = [];
      shadowRoot.addEventListener("animationstart", (event) => names.push(event.animationName));
      return names;
    });
    return () => names.jsonValue();
  };
  step = async () => Number((await this.options()).step);
  set = (name, value) =>
    this.element.evaluate(
      (element, [name, value]) =>
        value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
      [name, value],
    );
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Whatever the page throws or logs as an error. A test that expects some must empty the list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a bare page with this body. */
  post: ({ page, site }, use) =>
    use(async (body, headers) => {
      site.pages.set("post.html", { html: barePage(body), headers });
      await page.goto("post.html");
    }),

  /** Opens a bare page with one widget, and waits for it. Its events go to `window.events`. */
  embed: ({ page, post }, use) =>
    use(async (attributes = "", name = "board") => {
      await page.addInitScript(() => {
        window.events = [];
        for (const type of ["plainsight-change", "plainsight-error"]) {
          addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
        }
      });
      await post(`${LOADER}<plainsight-${name} ${attributes}></plainsight-${name}>`);
      const widget = new Widget(page.locator(`plainsight-${name}`).first());
      await widget.ready();
      return widget;
    }),
});

export const takeEvents = (page) => page.evaluate(() => window.events.splice(0));

/** Runs in the page. Text that is caught while it fades in would seem to lack contrast. */
function finishAnimations() {
  const roots = [...document.querySelectorAll("*")].map((it) => it.shadowRoot).filter(Boolean);
  for (const animation of [document, ...roots].flatMap((it) => it.getAnimations())) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

export async function expectAccessible(page, selector = "html") {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  await page.evaluate(finishAnimations);
  const run = async (selector) =>
    (await window.axe.run(selector, { resultTypes: ["violations"] })).violations;
  const violations = await page.evaluate(run, selector);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect(found).toEqual([]);
}

export async function expectNoOverflow(page) {
  const spill = await page.evaluate(() => {
    const frames = [...document.querySelectorAll("*")].map(
      (it) => it.shadowRoot?.firstElementChild,
    );
    return [document.documentElement, ...frames.filter((it) => it?.tagName === "DIV")]
      .map((box) => box.scrollWidth - box.clientWidth)
      .filter((pixels) => pixels > 0);
  });
  expect(spill).toEqual([]);
}
