// What every widget in the registry must do in a browser. `cargo xtask test` writes the registry out.
// The rules that need no browser are in web/src/frame/testing.

import {
  expect,
  expectAccessible,
  expectNoOverflow,
  readJson,
  takeEvents,
  test,
  Widget,
} from "./fixtures.js";

const MARKUP = '"><img src=x onerror="console.error(1)">';

const KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"],
  ...["Tab", "Shift+Tab", "Space", "Enter", "Escape", "Control+z", "m", "h", "1"],
];

/** Park and Miller's generator: whole numbers below `end`. */
const randomFrom = (seed) => (end) => {
  seed = (seed * 48271) % 2147483647;
  return seed % end;
};

for (const { name, options, panels } of readJson("../../target/registry.json")) {
  /** The default, then each other value of each option, then each panel alone. The options
   * that are left out draw nothing new. */
  const variants = [
    {},
    ...options.flatMap(({ name, examples }) =>
      // Where there is a choice, the first is the default.
      examples.slice(examples.length > 1 ? 1 : 0).map((value) => ({ [name]: value })),
    ),
    ...panels.map((show) => ({ show })),
  ].filter(
    (variant) =>
      !["autoplay", "loading", "theme", "step", "sealed", "mark"].some((it) => it in variant),
  );

  /** Shows the first step and a late one, and then each variant part-way through. */
  async function forEachView(widget, look) {
    const views = variants.map((variant) => ({ step: "3", ...variant }));
    for (const view of [{ step: "0" }, { step: "40" }, ...views]) {
      await test.step(JSON.stringify(view), async () => {
        await widget.show(view);
        await expect(widget.part("error")).toHaveCount(0);
        await look();
      });
    }
  }

  /** Opens every drawer of the default view. */
  async function openDrawers(widget) {
    await widget.show({});
    const closed = widget.element.locator('[aria-expanded="false"]');
    await expect(widget.part("share")).toBeVisible();
    while ((await closed.count()) > 0) await closed.first().click();
  }

  test.describe(`<plainsight-${name}>`, () => {
    test("starts with no options, and shows the same example every time", async ({ embed }) => {
      const widget = await embed("", name);
      await expect(widget.narration).toHaveText(/\w/);
      await expect(widget.part("error")).toHaveCount(0);
      const result = await widget.result();
      expect(result).not.toBeNull();
      expect(await (await embed("", name)).result()).toEqual(result);
    });

    test("has no option named like a global attribute", async ({ page, embed }) => {
      await embed("", name);
      const names = options.map((option) => option.name);
      const isGlobal = (names) => names.filter((name) => name in HTMLElement.prototype);
      expect(await page.evaluate(isGlobal, [...names, "title"])).toEqual(["title"]);
    });

    test("round-trips its options, as a property and as attributes", async ({ page, embed }) => {
      const widget = await embed("", name);
      await widget.show({ seed: "5", step: "3" });
      const views = await page.evaluate(async (tag) => {
        const original = document.querySelector(tag);
        const [byProperty, byAttributes] = [0, 1].map(() => document.createElement(tag));
        byProperty.options = original.options;
        for (const pair of Object.entries(original.options)) byAttributes.setAttribute(...pair);
        document.body.append(byProperty, byAttributes);
        await Promise.all([byProperty.ready, byAttributes.ready]);
        return [original, byProperty, byAttributes].map(({ options, result, shadowRoot }) => ({
          options,
          result,
          text: shadowRoot.textContent,
        }));
      }, `plainsight-${name}`);
      expect(Object.values(views[0].options).every((it) => typeof it === "string")).toBe(true);
      expect(views.slice(1)).toEqual([views[0], views[0]]);
    });

    test("shows a bad option as an error, as text, and recovers", async ({ page, embed }) => {
      const widget = await embed("", name);
      await widget.part("next").click();
      const [option, before] = [options[0].name, await widget.result()];
      await takeEvents(page);
      await widget.set(option, MARKUP);
      await expect(widget.part("error")).toContainText(`${option}: `);
      await expect(widget.element.locator("img")).toHaveCount(0);
      expect(await widget.result()).toBeNull();
      const message = expect.stringMatching(/^.{20,300}$/);
      expect(await takeEvents(page)).toEqual([{ type: "plainsight-error", option, message }]);

      await widget.set(option, null);
      await expect(widget.part("error")).toHaveCount(0);
      expect(await widget.result()).toEqual(before);
    });

    test("survives random clicks and keys", async ({ page, embed }) => {
      const widget = await embed("", name);
      const random = randomFrom(2009);
      for (let turn = 0; turn < 120; turn++) {
        if (turn % 20 === 19) {
          const { name: option, examples } = options[random(options.length)];
          await widget.set(option, examples[random(examples.length)]);
          // Reset returns to the attributes, so they must agree without the reader's edits too.
          const isSound = await widget.element.evaluate(async (element) => {
            const bare = element.cloneNode();
            await bare.ready;
            return element.result !== null && bare.result !== null;
          });
          if (option === "controls" || !isSound) await widget.set(option, null);
        } else if (random(3) === 0) {
          await page.keyboard.press(KEYS[random(KEYS.length)]);
        } else {
          // Buttons are small, so aim at one as often as at the whole figure.
          const buttons = widget.element.locator("button");
          const count = random(2) * (await buttons.count());
          const target = count > 0 ? buttons.nth(random(count)) : widget.element;
          const box = await target.evaluate((it) => it.getBoundingClientRect().toJSON());
          const along = (start, length) => start + (length * random(100)) / 100;
          await page.mouse.click(along(box.x, box.width), along(box.y, box.height));
        }
        // Whatever the reader does must be something that can be saved and opened again.
        expect(await widget.result()).not.toBeNull();
      }
      expect((await takeEvents(page)).length).toBeGreaterThan(10);

      const result = await widget.element.evaluate((element) => {
        const { result, options } = element;
        element.options = options;
        return result;
      });
      expect(await widget.result()).toEqual(result);
    });

    test("shares a link that reopens the same view", async ({ page, embed }) => {
      const widget = await embed('seed="5" theme="dark"', name);
      await widget.part("next").click();
      await widget.part("share").click();
      const seen = [await widget.options(), await widget.narration.textContent()];
      await page.goto(await page.getByLabel("Link to this view").inputValue());

      expect(page.url()).toContain(`/embed/frame.html?widget=${name}&`);
      const opened = new Widget(page.locator(`plainsight-${name}`));
      await opened.ready();
      expect([await opened.options(), await opened.narration.textContent()]).toEqual(seen);
    });

    for (const [colorScheme, lang] of [
      ["light", "en"],
      ["dark", "en"],
      ["dark", "de"],
      ["light", "zh"],
    ]) {
      test(`gives axe nothing to report, in the ${colorScheme}, in ${lang}`, async ({
        page,
        embed,
      }) => {
        test.slow();
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await page.setViewportSize({ width: colorScheme === "dark" ? 360 : 1280, height: 1000 });
        const widget = await embed(`lang="${lang}"`, name);
        const look = () => expectAccessible(page, `plainsight-${name}`);
        await forEachView(widget, look);
        await openDrawers(widget);
        await look();
        await widget.set("seed", "bad");
        await look();
      });
    }

    for (const lang of ["en", "de", "zh"]) {
      test(`fits 320 px, in ${lang}`, async ({ page, embed }) => {
        await page.emulateMedia({ reducedMotion: "reduce" });
        await page.setViewportSize({ width: 320, height: 600 });
        const widget = await embed(`lang="${lang}"`, name);
        await forEachView(widget, () => expectNoOverflow(page));
        await openDrawers(widget);
        await expectNoOverflow(page);
        await widget.set("seed", "W".repeat(500));
        await expectNoOverflow(page);
      });

      test(`has room for its narration in ${lang}, in a wide font of the host's size`, async ({
        page,
        embed,
      }) => {
        const widget = await embed(`lang="${lang}"`, name);
        await page.addStyleTag({
          content: `:root { --plainsight-font: monospace }
          ::part(narration) { font-size: 24px; width: var(--room) }`,
        });
        /** Just enough width for the narration to be given three lines, and two; and a box that shrinks. */
        const spills = (narration) =>
          ["20em", "30em", "fit-content"].filter((room) => {
            document.body.style.setProperty("--room", room);
            const words = document.createRange();
            words.selectNodeContents(narration.firstElementChild);
            const [inner, outer] = [words, narration].map((it) => it.getBoundingClientRect());
            const isShown = outer.height > 1;
            return isShown && (outer.width === 0 || inner.height > outer.height + 1);
          });
        await forEachView(widget, async () => {
          expect(await widget.narration.evaluate(spills)).toEqual([]);
        });
      });
    }
  });
}
