// The coin trick's pages in other languages.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { expectPages } from "./paper.js";
import { DIST } from "./server.js";

const CODES = ["de", "es", "fr", "zh"];
const PATHS = [
  "",
  "chessboard/",
  "why/",
  "basics/",
  "teach/",
  "lesson-plan/",
  "lesson/?view=notes",
];

const figures = (page) => page.locator("figure > :first-child");
const wake = (page) => figures(page).evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
const heights = (page) => figures(page).evaluateAll((all) => all.map((it) => it.offsetHeight));

/** Runs in the page. Its anchors, its figures, and the sentences of its text. */
function outline() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const sentences = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const isCode = parentElement.closest("style, script, code.language-html, cite");
    if (!isCode && /[a-z]{2,} [a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(data)) sentences.push(data);
  }
  return {
    anchors: all("main [id]").map((it) => it.id),
    figures: all("figure > :first-child").map((it) => it.cloneNode().outerHTML),
    sentences,
  };
}

for (const code of CODES) {
  for (const path of PATHS) {
    test(`${code}/${path} is the English page in other words`, async ({ page, baseURL }) => {
      await page.setViewportSize({ width: 320, height: 700 });
      await page.goto(`./${path}`);
      const english = await page.evaluate(outline);
      await page.goto(`${code}/${path}`);
      const own = await page.evaluate(outline);
      expect([own.anchors.sort(), own.figures]).toEqual([english.anchors.sort(), english.figures]);
      // The titles of the works that are cited stay as they are.
      const isTitle = (it) => /prisoner puzzle|impossible chessboard/i.test(it);
      expect(own.sentences.filter((it) => english.sentences.includes(it) && !isTitle(it))).toEqual(
        [],
      );
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.locator("footer .translated")).toBeVisible();

      const hrefs = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((it) => it.href));
      const folder = path.replace(/\?.*/, "");
      const editions = ["", ...CODES.map((it) => `${it}/`)].map((it) => baseURL + it + folder);
      expect(await hrefs("link[rel=alternate][hreflang]")).toEqual(editions);
      for (const link of new Set(await hrefs("a[href]"))) {
        if (!link.startsWith(baseURL)) continue;
        const response = await page.request.get(link);
        expect(response.ok(), link).toBe(true);
        const anchor = new URL(link).hash.slice(1);
        if (anchor) expect(await response.text(), link).toContain(`id="${anchor}"`);
      }
      // A link that leaves the edition says so, or opens a figure in its language.
      const leaving = await hrefs("a[href]:not([hreflang])");
      const isOwn = (it) => it.startsWith(`${baseURL}${code}/`) || it.endsWith(`lang=${code}`);
      expect(leaving.filter((it) => it.startsWith(baseURL) && !isOwn(it))).toEqual([]);
      await expectNoOverflow(page);
    });
  }

  test(`every kind of sheet and key is one page in ${code}`, async ({ page }) => {
    test.slow();
    await page.goto(`${code}/teach/`);
    await page.locator(".address input").fill("book.example");
    await page.locator(".address input").press("Enter");
    await expect(page.locator(".sheets a").first()).toBeAttached();
    const sets = [
      ...["decode", "encode"].flatMap((it) =>
        ["2x2", "2x4", "4x4", "4x8", "8x8"].map((size) => [it, size]),
      ),
      ...["dice", "registers", "pitfall", "cards"].map((it) => [it, "4x4"]),
    ].flatMap((set) =>
      ["support", "core", "stretch"].flatMap((level) =>
        ["sheets", "key"].map((show) => [...set, level, show]),
      ),
    );
    // They are all printed together, which is far quicker than one by one.
    await page.locator(".sheets").evaluate(async (sheets, sets) => {
      const [selects, made] = [document.querySelectorAll(".fields select"), []];
      for (const set of sets) {
        for (const [at, value] of set.entries()) selects[at].value = value;
        selects[0].dispatchEvent(new Event("input", { bubbles: true }));
        while (document.querySelector(".actions :disabled"))
          await new Promise(requestAnimationFrame);
        made.push(...sheets.children);
        made.at(-1).id = set.join("-");
      }
      sheets.replaceChildren(...made);
    }, sets);
    await expectPages(page, sets.length, code);
  });

  test(`${code}/ has its own offline file`, async ({ page }) => {
    const strangers = [];
    page.on("request", (it) => /^https?:/.test(it.url()) && strangers.push(it.url()));
    const file = pathToFileURL(`${DIST}/${code}/plainsight-offline.html`).href;
    await page.goto(`${file}#/chessboard/`);
    await expect(page.locator(".frame").first()).toHaveAttribute("lang", code);
    await page.locator("header summary").click();
    await page.locator("header a[hreflang=en]").first().click();
    await expect(page.locator("h1")).toHaveText("Where the trick lives");
    await expect(page.locator(".frame").first()).toHaveAttribute("lang", "en");
    await page.goto(`${file}#/teach/`);
    await expect(page.locator(".sheets")).toContainText(/\S/);
    await expect(page.locator(".sheets")).not.toContainText("heads");
    expect(strangers).toEqual([]);
  });

  for (const path of ["chessboard/", "why/", "basics/"]) {
    test(`${code}/${path} is accessible and steady, and its values are true`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.setViewportSize({ width: 360, height: 700 });
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
      await page.goto(`${code}/${path}`, { waitUntil: "domcontentloaded" });
      await expect(page.locator(".frame").last()).toHaveCSS("position", "relative");
      const stills = await heights(page);
      release();
      await wake(page);
      const shifts = (await heights(page)).map((height, at) => Math.abs(height - stills[at]));
      expect(shifts.filter((shift) => shift > 1)).toEqual([]);
      const stale = (all) =>
        all
          .filter((it) => ![it.textContent, ""].includes(it.shadowRoot.textContent))
          .map((it) => `${it.outerHTML} is ${it.shadowRoot.textContent}`);
      expect(await page.locator("main plainsight-value").evaluateAll(stale)).toEqual([]);
      await expectNoOverflow(page);
      if (["de", "zh"].includes(code)) await expectAccessible(page);
    });
  }
}

test("the language switch keeps the section, the slide and the set of sheets", async ({ page }) => {
  const switchTo = async (name) => {
    await page.locator(".languages summary >> visible=true").click();
    await page.getByRole("link", { name, exact: true }).click();
  };
  await page.goto("chessboard/");
  await page.locator("#two-patterns").evaluate((it) => it.scrollIntoView({ behavior: "instant" }));
  await page.waitForTimeout(2500);
  await switchTo("Deutsch");
  await expect(page).toHaveURL(/\/de\/chessboard\/#two-patterns$/);
  await expect(page.locator("#two-patterns")).toBeInViewport();

  await page.goto("fr/lesson/?route=short#performance");
  await switchTo("中文");
  await expect(page).toHaveURL(/\/zh\/lesson\/\?route=short#performance$/);

  await page.goto("es/teach/?topic=dice&seed=4");
  await switchTo("English");
  await expect(page).toHaveURL(/maths\/teach\/\?topic=dice&seed=4/);
});

test("a worksheet is in the page's language, and so is the figure that its code opens", async ({
  page,
}) => {
  await page.goto("de/teach/");
  await page.locator(".address input").fill("book.example/de/teach/");
  await page.locator(".address input").press("Enter");
  const link = page.locator(".sheets a").first();
  await expect(link).toHaveAttribute("href", /^https:\/\/book\.example\/embed\/frame.*&lang=de$/);
  await expect(page.locator(".sheets")).toContainText("Muster");
  await expect(page.locator(".maker textarea")).toHaveValue(/book\.example\/de\/teach\/\?/);
});
