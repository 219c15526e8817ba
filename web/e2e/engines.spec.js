// What a reader does first, in Firefox and in WebKit. The other specs run in Chromium.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGINES } from "./engines.js";
import { test as base, examples, expect, readJson } from "./fixtures.js";
import { messageIn, photograph } from "./hiding.js";
import { difference, NO_CONTROLS_CSS, sizeOf } from "./pictures.js";
import { barePage, LOADER } from "./server.js";

/** The width of a figure, and the height of the room for its page. */
const [WIDTH, HEIGHT] = [640, 1100];

/** These browsers may have to share the processor with another. */
const PATIENCE = 60_000;

const HEAD = `<style>body { margin: 0 0 50vh } main { width: ${WIDTH}px }</style><script>
  const complain = (text) => (sessionStorage.complaints += text);
  addEventListener("error", ({ message }) => complain(message));
  addEventListener("unhandledrejection", ({ reason }) => complain(reason));
  console.error = complain;
  sessionStorage.complaints = "";
</script>`;

const poll = (read) => expect.poll(read, { timeout: PATIENCE, intervals: [50] });

/** The one widget on the page that a browser has open. */
class Figure {
  constructor({ driver, downloads }) {
    Object.assign(this, { driver, downloads });
  }

  /** WebKit's browser takes some of its window for each download that it has made. */
  async fitWindow() {
    const frame = this.driver.manage().window();
    const [{ height }, room] = [await frame.getRect(), await this.run(() => innerHeight)];
    await frame.setRect({ width: WIDTH + 60, height: height + HEIGHT - room });
  }

  /** WebKit's driver may answer before the new page is there. */
  async visit(address) {
    await this.driver.get(address);
    const loaded = () => this.run(() => document.readyState === "complete" && location.href);
    await poll(loaded).toBe(address);
  }

  async open(address) {
    await this.visit(address);
    await this.run((widget) => widget.ready.then(() => null));
  }

  /** Calls a function in the page, with the widget and then these arguments. */
  run = (script, ...rest) =>
    this.driver.executeScript(
      `return (${script})(document.querySelector("main > :last-child"), ...arguments)`,
      ...rest,
    );

  /** Waits for an element of the widget, with this text if any is given. */
  find(selector, text = "") {
    const find = ({ shadowRoot }, selector, text) =>
      [...shadowRoot.querySelectorAll(selector)].find((it) => it.textContent.includes(text));
    return this.driver.wait(
      () => this.run(find, selector, text),
      PATIENCE,
      `${selector} ${text}`,
      50,
    );
  }

  /** Presses it with the pointer, so whatever lies on top would take the press. */
  async press(selector, text) {
    const middle = (_, target) => {
      target.scrollIntoView({ block: "center" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const point = await this.run(middle, await this.find(selector, text));
    await this.driver
      .actions()
      .move({ ...point, duration: 0 })
      .press()
      .release()
      .perform();
  }

  view = () =>
    this.run(({ options, result, shadowRoot }) => ({
      options,
      result,
      narration: shadowRoot.querySelector("[part=narration]").textContent,
    }));

  /** Presses a button, and gives the file once it has been written up to its `ending`. */
  async download(label, name, ending) {
    const path = join(this.downloads, name);
    rmSync(path, { force: true });
    await this.press("button", label);
    await poll(() => existsSync(path) && readFileSync(path).subarray(-16).includes(ending)).toBe(
      true,
    );
    return readFileSync(path);
  }

  /** WebKit's screenshot may be of an earlier frame, so this waits for one that matches. */
  async expectToLookLike(png) {
    // Both pictures are kept, for whoever looks into a failure.
    writeFileSync(base.info().outputPath("saved.png"), png);
    await expect(async () => {
      const screen = Buffer.from(await this.driver.takeScreenshot(), "base64");
      writeFileSync(base.info().outputPath("screen.png"), screen);
      expect(sizeOf(screen).height).toBeGreaterThan(0.7 * HEIGHT);
      expect(difference(screen, png, 50, 2)).toBeLessThan(0.005);
    }).toPass({ timeout: PATIENCE });
  }

  /** Leaves on screen only what a saved picture shows, and gives its height. */
  hideControls = () =>
    this.run(({ shadowRoot }, css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        `${css} .frame * { animation: none !important; transition: none !important }`,
      );
      shadowRoot.adoptedStyleSheets.push(sheet);
      scrollTo(0, 0);
      return shadowRoot.querySelector(".frame").offsetHeight;
    }, NO_CONTROLS_CSS);
}

for (const [engine, { variable, run }] of Object.entries(ENGINES)) {
  const test = base.extend({
    session: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const downloads = mkdtempSync(join(tmpdir(), "plainsight-"));
        await run(downloads, async (driver) => {
          await use({ driver, downloads });
        });
        rmSync(downloads, { recursive: true, maxRetries: 5 });
      },
      { scope: "worker", timeout: 3 * PATIENCE },
    ],

    /** Takes the place of the fixture that watches Chromium. */
    complaints: async ({ session }, use) => {
      await use();
      expect(await session.driver.executeScript("return sessionStorage.complaints")).toBe("");
    },

    embed: ({ session, site }, use) =>
      use(async (attributes, name) => {
        const body = `<plainsight-${name} ${attributes}></plainsight-${name}>`;
        site.pages.set("post.html", { html: barePage(body) + HEAD + LOADER });
        const figure = new Figure(session);
        await figure.fitWindow();
        await figure.open(`${site.url}post.html?${test.info().testId}`);
        return figure;
      }),
  });

  test.describe(`in ${engine}`, () => {
    test.skip(!process.env[variable], `${variable} does not name a WebDriver server.`);
    // One worker takes all of these, so that one browser is started.
    test.describe.configure({ mode: "default" });

    for (const { name } of readJson("../../target/registry.json")) {
      test(`${name} starts, steps, saves its picture and shares its view`, async ({ embed }) => {
        const figure = await embed("", name);
        const first = await figure.view();
        expect(first.result).not.toBeNull();
        await figure.press("[part=next]");
        await poll(async () => (await figure.view()).narration).not.toBe(first.narration);
        const stepped = await figure.view();
        const spill = (_, frame) => frame.scrollWidth - frame.clientWidth;
        expect(await figure.run(spill, await figure.find(".frame"))).toBe(0);

        await figure.press("[part=share]");
        const texts = () =>
          figure.run(({ shadowRoot }) =>
            [...shadowRoot.querySelectorAll("plainsight-extra textarea")].map((it) => it.value),
          );
        await poll(texts).toEqual([
          expect.stringContaining("frame.html"),
          expect.stringContaining("min-height"),
        ]);
        const [link] = await texts();
        const png = await figure.download("Save PNG", `plainsight-${name}.png`, "IEND");
        const height = await figure.hideControls();
        expect(sizeOf(png)).toEqual({ width: 2 * WIDTH, height: 2 * (height + 1) });
        await figure.expectToLookLike(png);

        await figure.open(link);
        expect(await figure.view()).toEqual(stepped);
      });
    }

    for (const [name, tab] of [
      ["board", "Invent"],
      ["debruijn", "Build"],
    ]) {
      test(`${name} draws ${tab}, whose code is in a second file`, async ({ embed }) => {
        const figure = await embed("", name);
        await figure.press("button", tab);
        await figure.find("[aria-pressed=true]", tab);
        expect((await figure.view()).options.mode).toBe(tab.toLowerCase());
      });
    }

    test("a tap flips a coin, and the saved SVG shows it", async ({ embed, site }) => {
      const [{ coins, magic, flip }] = examples;
      const board = await embed(`coins="${coins}" magic="${magic}"`, "board");
      await board.press(`[data-square="${flip}"]`);
      await poll(async () => (await board.view()).result.named).toBe(magic);

      await board.press("[part=share]");
      const svg = await board.download("Save SVG", "plainsight-board.svg", "</svg>");
      const png = await board.download("Save PNG", "plainsight-board.png", "IEND");
      expect(String(svg)).toContain("The board names d6");
      site.pages.set("saved.svg", { html: [svg], headers: { "content-type": "image/svg+xml" } });
      await board.visit(`${site.url}saved.svg`);
      await board.expectToLookLike(png);
    });

    test("a mark rings its square, in an author's colours and in the saved picture", async ({
      embed,
    }) => {
      const style = `width: ${WIDTH}px; --plainsight-background: navy`;
      const board = await embed(`mark="square:d6" style="${style}"`, "board");
      const middle = (_, element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const ring = await board.run(middle, await board.find(".overlay .band"));
      const square = await board.run(middle, await board.find("[part~=marked]"));
      expect(ring).toEqual(square.map((it) => expect.closeTo(it, -0.5)));

      await board.press("[part=share]");
      const svg = await board.download("Save SVG", "plainsight-board.svg", "</svg>");
      expect(String(svg)).toMatch(
        /fill="#000080".*stroke="#f0e442".*fill="#ffffff"[^>]*>The board names/s,
      );
    });

    test("a hidden sentence survives saving and reopening", async ({ embed }) => {
      const secret = "Zoë is at the café 🙂";
      const figure = await embed(`mode="hide" message="${secret}"`, "hamming");
      await figure.press("button", "Save or open a picture");
      const open = async (name, contents) => {
        const path = join(figure.downloads, name);
        writeFileSync(path, contents);
        await (await figure.find("[type=file]")).sendKeys(path);
        await figure.find(".found", name);
      };
      const saveAndReopen = async (name) => {
        const png = await figure.download("Save PNG with message", `${name}.png`, "IEND");
        expect(await messageIn(png)).toBe(secret);
        await open(`${name}-again.png`, png);
        await figure.find("blockquote", secret);
      };
      await saveAndReopen("lighthouse");
      await open("photo.jpg", await photograph(300, 200).jpeg().toBuffer());
      await saveAndReopen("photo-copy");
      // A canvas would change the colours of pixels that are partly clear.
      await open("glass.webp", await photograph(300, 200, 4).webp().toBuffer());
      await saveAndReopen("glass-copy");
    });

    test("pictures in a grid keep to their cells, on a phone", async ({ embed }) => {
      const size = (_, element) => [element.clientWidth, element.clientHeight];
      const count = await embed('view="count" step="end" style="width: 360px"', "panopticon");
      const [rowWidth] = await count.run(size, await count.find(".tally-row"));
      const [weekWidth] = await count.run(size, await count.find(".tally-row .pattern"));
      expect(weekWidth).toBeLessThan(rowWidth / 2);

      const map = await embed('view="map" style="width: 360px"', "pitfall");
      const [, tileHeight] = await map.run(size, await map.find(".tile"));
      const [, roomHeight] = await map.run(size, await map.find(".tile .thumb"));
      expect(tileHeight).toBeGreaterThan(roomHeight);
    });

    test("the parts of a label stand on one line", async ({ embed }) => {
      const board = await embed('mode="decode" step="1"', "board");
      const drop = (_, part) => {
        const top = (it) => it.getExtentOfChar(0).y;
        const before = top(part);
        part.style.dominantBaseline = getComputedStyle(part.parentElement).dominantBaseline;
        return top(part) - before;
      };
      expect(await board.run(drop, await board.find("tspan"))).toBe(0);
    });
  });
}
