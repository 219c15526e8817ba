import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { PNG } from "pngjs";
import { expect, expectAccessible, expectNoOverflow, test, Widget } from "./fixtures.js";
import { DIST } from "./server.js";

const GUIDES = ["embedding/", "teach/", "lesson-plan/"];

const chapters = readdirSync(new URL("../lessons", import.meta.url))
  .map((file) => file.replace(".md", "/"))
  .filter((path) => !["home/", "lesson/", ...GUIDES].includes(path));

const figures = (page) => page.locator("figure > :first-child");

const wake = (page) => figures(page).evaluateAll((all) => Promise.all(all.map((it) => it.ready)));

/** Opens a page with its proofs and asides unfolded. */
async function unfolded(page, path) {
  await page.goto(path);
  for (const summary of await page.locator("main > details > summary").all()) {
    await summary.evaluate((it) => it.parentElement.setAttribute("open", ""));
  }
}

const heights = (page) =>
  figures(page).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().height));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

  test("the home page's challenge pays off in two taps", async ({ page }) => {
    await page.goto("./");
    const [board, follower] = [0, 1].map((n) => new Widget(figures(page).nth(n)));
    await expect(board.element.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(board.narration).toBeInViewport({ ratio: 1 });

    await board.square("b2").tap();
    const before = (await board.result()).coins;
    await board.element.getByRole("gridcell", { name: "the coin to flip" }).tap();
    await expect(board.narration).toContainText("the coins now name b2");
    const after = [...(await board.result()).coins];
    expect(after.filter((coin, at) => coin !== before[at])).toHaveLength(1);
    expect(after.reduce((sum, coin, at) => (coin === "H" ? sum ^ at : sum), 0)).toBe(49);

    await follower.element.scrollIntoViewIfNeeded();
    await follower.button("Last step").tap();
    await expect(follower.narration).toContainText("the board names b2");
  });
});

test("the gallery and the menu lead to every chapter", async ({ page, baseURL }) => {
  await page.goto("./");
  await page.getByText("Chapters").click();
  for (const list of [page.getByRole("navigation", { name: "Book" }), page.locator(".gallery")]) {
    const links = await list.getByRole("link").evaluateAll((all) => all.map((it) => it.href));
    expect(links.sort()).toEqual(chapters.map((chapter) => baseURL + chapter));
  }
});

test("the theme can be switched, and is remembered", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "light and dark" }).click();
  await page.getByRole("link", { name: "Learn the trick" }).click();
  await wake(page);
  for (const it of [page.locator("html"), figures(page).first().getByRole("group").first()]) {
    await expect(it).toHaveCSS("background-color", "rgb(25, 26, 30)");
  }
});

test("a page that comes in pieces is drawn before its end, and its header holds still", async ({
  page,
  site,
}) => {
  const html = readFileSync(`${DIST}/chessboard/index.html`, "utf8");
  const cuts = ["<summary", "</nav>", "<figure"].map((mark) => html.indexOf(mark));
  const entries = (type) =>
    page.evaluate((type) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords().map((it) => it.value ?? it.name);
    }, type);
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  async function* pieces() {
    for (const [piece, end] of cuts.entries()) {
      yield html.slice(cuts[piece - 1], end);
      await setTimeout(500);
    }
    await opened;
    yield html.slice(cuts.at(-1));
  }
  site.pages.set("chessboard/slow.html", { html: pieces() });

  await page.goto(`${site.url}chessboard/slow.html`, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect.poll(() => entries("paint")).toContain("first-contentful-paint");
  gate.emit("open");
  await page.waitForLoadState();
  await wake(page);
  expect(await entries("layout-shift")).toEqual([]);
});

for (const path of ["./", ...chapters, ...GUIDES]) {
  test.describe(path, () => {
    test("asks nothing of any other site, and has no dead link", async ({ page, baseURL }) => {
      const strangers = [];
      page.on("request", (it) => it.url().startsWith(baseURL) || strangers.push(it.url()));
      await page.goto(path);
      await wake(page);
      expect(strangers).toEqual([]);
      await expect(page.locator("[part=error]")).toHaveCount(0);

      const links = await page.locator("a").evaluateAll((all) => all.map((it) => it.href));
      for (const link of links.filter((link) => link.includes("127.0.0.1"))) {
        const response = await page.request.get(link);
        expect(response.ok(), link).toBe(true);
        const anchor = new URL(link).hash.slice(1);
        if (anchor) expect(await response.text()).toContain(`id="${anchor}"`);
      }
    });

    test("has cues that point at something, and values that are true", async ({ page }) => {
      test.skip(!chapters.includes(path), "Only the chapters are lessons.");
      await page.emulateMedia({ reducedMotion: "reduce" });
      await unfolded(page, path);
      await wake(page);
      const [cues, values] = ["cue", "value"].map((it) => page.locator(`main plainsight-${it}`));
      await expect(cues.first().getByRole("button")).toBeVisible();
      // A value's own text is what a reader without JavaScript gets.
      const stale = (all) =>
        all
          .filter((it) => ![it.textContent, ""].includes(it.shadowRoot.textContent))
          .map((it) => `${it.outerHTML} is ${it.shadowRoot.textContent}`);
      expect(await values.count()).toBeGreaterThan(0);
      expect(await values.evaluateAll(stale)).toEqual([]);

      for (const cue of await cues.all()) {
        const { id, mark, html } = await cue.evaluate((it) => {
          document.getElementById(it.getAttribute("for")).reset();
          it.click();
          return { id: it.getAttribute("for"), mark: it.getAttribute("mark"), html: it.outerHTML };
        });
        const figure = page.locator(`#${id}`);
        for (const target of mark?.split(" ") ?? []) {
          const marked = figure.locator(`[data-target="${target}"][part~=marked]`);
          await expect(marked.first(), html).toBeAttached();
        }
        await expect(figure.locator("[part=error], .remark:not(.right)"), html).toHaveCount(0);
      }
    });

    test("has a title, a description and a picture for sharing", async ({ page }) => {
      await page.goto(path);
      const meta = (name) => page.locator(`[property="og:${name}"]`).getAttribute("content");
      expect(await meta("title")).toBe(await page.title());
      expect(await meta("type")).toBe(path === "./" ? "website" : "article");
      await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
      expect((await meta("description")).length).toBeGreaterThan(30);
      const response = await page.request.get(new URL(await meta("image"), page.url()).href);
      expect(PNG.sync.read(await response.body())).toMatchObject({ width: 1200, height: 630 });
    });

    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 320],
    ]) {
      test(`is accessible and steady at ${width} px, in the ${colorScheme}`, async ({ page }) => {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 700 });
        // The wasm waits until the stills have been looked at.
        const gate = new EventEmitter();
        const opened = once(gate, "open");
        await page.route("**/*.wasm", (route) => opened.then(() => route.continue()));
        await unfolded(page, path);
        const stills = await heights(page);
        await expectAccessible(page);
        gate.emit("open");

        await wake(page);
        // Heights that differ by a hair could round to different pixels, so they are not rounded.
        const shifts = (await heights(page)).map((height, at) => Math.abs(height - stills[at]));
        expect(shifts.filter((shift) => !(shift < 1))).toEqual([]);
        await expectNoOverflow(page);
        await expectAccessible(page);
      });
    }

    test("follows a default font of 32 px, and still fits", async ({ page }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
      await page.route("**/*.wasm", () => {});
      await unfolded(page, path);
      await page.getByText("Chapters", { exact: true }).click();
      await expect(page.locator("body")).toHaveCSS("font-size", /^3[2-8]/);
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 700 });
        await expectNoOverflow(page);
        const menu = await page.locator("header ol").boundingBox();
        expect([menu.x >= 0, menu.x + menu.width <= width]).toEqual([true, true]);
      }
    });

    test.describe("without JavaScript", () => {
      test.use({ javaScriptEnabled: false });

      test.skip(GUIDES.includes(path), "These pages are tools, and say that they need scripts.");

      test("every figure is a picture with a description", async ({ page }) => {
        await unfolded(page, path);
        expect(await figures(page).count()).toBeGreaterThan(1);
        for (const figure of await figures(page).all()) {
          await expect(figure.getByRole("img").first()).toHaveAccessibleName(/\w+ \w+/);
          expect((await figure.locator(".figure").boundingBox()).height).toBeGreaterThan(60);
          await expect(figure.locator(".next")).toBeHidden();
        }
      });
    });
  });
}

test("a term opens its definition beside it, which leads to its explanation", async ({ page }) => {
  await page.goto("chessboard/");
  const [term, definition] = [page.locator(".term").first(), page.locator(":popover-open")];
  await term.press("Enter");
  await expect(definition).toContainText("odd or even");
  await expect(definition).toBeInViewport({ ratio: 1 });
  const [a, b] = [await term.boundingBox(), await definition.boundingBox()];
  expect(Math.min(Math.abs(b.y - a.y - a.height), Math.abs(a.y - b.y - b.height))).toBeLessThan(8);
  await page.keyboard.press("Escape");
  await expect(definition).toHaveCount(0);
  await term.click();
  await definition.getByRole("link").click();
  await expect(page).toHaveURL(/basics\/#parity$/);
});

test("the first chapter has its mathematics as MathML, and its puzzles have answers", async ({
  page,
}) => {
  await page.goto("chessboard/");
  await expect(page.locator("math[display=block]")).toBeVisible();
  await wake(page);
  const puzzles = await page.locator("[answer=ask]").all();
  expect(puzzles).toHaveLength(3);
  for (const puzzle of puzzles.map((it) => new Widget(it))) {
    const { named, flip } = await puzzle.result();
    const answer = (await puzzle.options()).mode === "encode" ? flip : named;
    await puzzle.element.locator(`[data-square="${answer}"]`).click();
    await expect(puzzle.element.getByRole("status")).toContainText("Right");
  }
});
