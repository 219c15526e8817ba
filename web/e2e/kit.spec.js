// Marks, notes, cues, values, followers and colours: what an author can do with tags alone.

import { expect, expectAccessible, expectNoOverflow, readJson, test, Widget } from "./fixtures.js";
import { LOADER } from "./server.js";

const registry = readJson("../../target/registry.json");

const STRICT = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

const POST = `<p>Count on <plainsight-cue for="first" mark="pattern:2" set="step=2">the second pattern</plainsight-cue>.
  It names <plainsight-value for="first" of="named">a square</plainsight-value>.</p>
  <plainsight-board id="second" follows="first" mode="decode"></plainsight-board>
  <plainsight-board id="first" seed="7" magic="c5" mode="encode">
    <plainsight-note step="1">My own <b>sentence</b> &lt;i&gt;.</plainsight-note>
    <plainsight-note at="square:c5" step="0-6">the key is here</plainsight-note>
  </plainsight-board>${LOADER}`;

async function figure(page, selector) {
  const widget = new Widget(page.locator(selector));
  await widget.ready();
  return widget;
}

const marked = (widget) =>
  widget.part("marked").evaluateAll((all) => all.map((it) => it.dataset.target));

/** What a reader sees of a value. */
const shown = (value) =>
  value.evaluate(
    (it) => (it.shadowRoot?.querySelector("slot") === null ? it.shadowRoot : it).textContent,
  );

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const { name } of registry) {
  test(`${name}: its things can be marked and labelled, and its result quoted`, async ({
    page,
    embed,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const widget = await embed('id="it" step="2"', name);
    const drawn = await widget.element
      .locator("[data-target]:visible")
      .evaluateAll((all) =>
        all.filter((it) => !it.closest(".scroller, .long")).map((it) => it.dataset.target),
      );
    const all =
      drawn.length > 0
        ? drawn
        : [await widget.element.locator("[data-target]").first().getAttribute("data-target")];
    const names = [...new Set([all[0], all[1] ?? all[0], all.at(-1)])];
    const fields = Object.keys(await widget.result());
    await widget.element.evaluate(
      (element, [names, fields]) => {
        element.innerHTML = names
          .map((at) => `<plainsight-note at="${at}">a label for ${at}</plainsight-note>`)
          .join("");
        const values = fields.map(
          (of) => `<plainsight-value for="it" of="${of}">none</plainsight-value>`,
        );
        element.insertAdjacentHTML("afterend", `<p>${values.join(" ")}</p>`);
      },
      [names, fields],
    );
    await widget.set("mark", names[0]);
    await expect.poll(() => marked(widget)).toContain(names[0]);
    await expect(
      widget.element.getByText(`Marked: ${names[0].replace(":", " ")}.`).first(),
    ).toBeAttached();
    await expect.poll(() => shown(page.locator("plainsight-value").first())).not.toBe("none");

    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 900 });
      const faults = async () => {
        const boxes = (locator) =>
          locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
        const labels = await boxes(widget.part("note"));
        const targets = await boxes(
          widget.element.locator(names.map((it) => `[data-target="${it}"]`).join()),
        );
        const others = [...targets, ...(await boxes(widget.narration))];
        const covering = labels.filter((label, at) =>
          [...others, ...labels.slice(0, at)].some((it) => overlap(label, it)),
        );
        return { hasLabels: labels.length > 0, covering };
      };
      await expect.poll(faults).toEqual({ hasLabels: true, covering: [] });
      await expect(() => expectNoOverflow(page)).toPass({ timeout: 5000 });
      await widget.element.screenshot({ path: test.info().outputPath(`${width}.png`) });
    }
    await widget.set("mark", null);
    await expect.poll(() => marked(widget)).toEqual([]);
  });
}

test("a page that uses none of the kit does not fetch it", async ({ page, embed }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await (await embed()).part("next").click();
  expect(files.filter((it) => /(kit|extras|film|stego)-/.test(it))).toEqual([]);
});

test("the tags work in any order, under a strict policy", async ({ page, post }) => {
  await post(POST, STRICT);
  const [second, first] = [await figure(page, "#second"), await figure(page, "#first")];
  expect((await second.result()).coins).toBe((await first.result()).coins);
  await expect(first.part("note")).toHaveText(/the key is here/);

  await first.part("next").click();
  await expect(first.narration).toHaveText("My own sentence <i>.");
  await expect(first.narration.locator("b, i")).toHaveCount(0);
  await first.button("Last step").click();
  await expect(first.narration).toContainText("the board names c5");
  await expect(first.part("note")).toHaveCount(0);
  expect(await shown(page.locator("plainsight-value"))).toBe("c5");

  const left = (await first.result()).coins;
  await second.square("a1").click();
  await second.part("reset").click();
  expect(await second.result()).toMatchObject({ coins: left, named: 26 });
  await expectAccessible(page, "main");
});

test("a cue points while it is hovered or focused, and its change can be undone", async ({
  page,
  post,
}) => {
  await post(POST);
  const [first, cue] = [
    await figure(page, "#first"),
    page.getByRole("button", { name: "the second pattern" }),
  ];
  await cue.hover();
  await expect.poll(() => marked(first)).toEqual(["pattern:2"]);
  await page.mouse.move(0, 0);
  await expect.poll(() => marked(first)).toEqual([]);

  await page.keyboard.press("Tab");
  await expect.poll(() => marked(first)).toEqual(["pattern:2"]);
  expect(await first.step()).toBe(0);
  await page.keyboard.press("Enter");
  await expect.poll(first.step).toBe(2);
  await page.keyboard.press("Control+z");
  expect(await first.step()).toBe(0);
  await cue.click();
  await expect.poll(first.step).toBe(2);
  await first.button("Undo").click();
  expect(await first.step()).toBe(0);
  await expect.poll(() => marked(first)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a tap on a cue brings its mark into view, and the mark stays", async ({ page, post }) => {
    await post(POST);
    await page.getByRole("button", { name: "the second pattern" }).tap();
    const first = await figure(page, "#first");
    await expect(first.part("marked")).toBeInViewport({ ratio: 1 });
    expect(await first.step()).toBe(2);
  });
});

test("a held-back answer stays held back through values, followers, marks and notes", async ({
  page,
  post,
}) => {
  await post(`${LOADER}<plainsight-board id="quiz" mode="decode" answer="ask">
      <plainsight-note step="0">Which is it?</plainsight-note>
      <plainsight-note step="end">It is g7.</plainsight-note></plainsight-board>
    <plainsight-value for="quiz" of="named">somewhere</plainsight-value>
    <plainsight-board id="echo" follows="quiz" step="end"></plainsight-board>
    <plainsight-board id="open" mark="square:g7"><plainsight-note at="square:g7">this one</plainsight-note></plainsight-board>`);
  const [quiz, echo, open] = [
    await figure(page, "#quiz"),
    await figure(page, "#echo"),
    await figure(page, "#open"),
  ];
  await expect(quiz.narration).toHaveText("Which is it?");
  await quiz.button("Last step").click();
  await quiz.part("share").click();
  await expect(quiz.element.locator("textarea").last()).toHaveValue(/Which is it/);
  for (const field of await quiz.element.locator("textarea").all())
    await expect(field).not.toHaveValue(/is.g7/);
  for (const it of [quiz, echo]) await expect(it.narration).not.toContainText("g7");
  expect(await shown(page.locator("plainsight-value"))).toBe("somewhere");

  await quiz.button("Reveal").click();
  for (const it of [quiz, echo]) await expect(it.narration).toContainText("g7");
  expect(await shown(page.locator("plainsight-value"))).toBe("g7");

  await expect(open.part("note")).toHaveCount(1);
  await open.show({ answer: "ask" });
  await expect(open.element.locator("[part~=note], [part~=marked]")).toHaveCount(0);
});

test("a mistake is told to the author, and the reader's text stays whole", async ({
  page,
  post,
  complaints,
}) => {
  await page.addInitScript(() => {
    window.told = [];
    addEventListener("plainsight-error", ({ detail }) =>
      window.told.push(`${detail.option}: ${detail.message}`),
    );
  });
  await post(`${LOADER}<plainsight-board id="b"><plainsight-note step="soon">x</plainsight-note>
      <plainsight-note at="cell:1">y</plainsight-note></plainsight-board>
    <p><plainsight-cue for="nobody">One</plainsight-cue> <plainsight-cue for="b" set="stpe=2">two</plainsight-cue>
    <plainsight-value for="b" of="nmaed">three</plainsight-value></p>`);
  const causes = [
    "at: “cell”",
    "for: No figure on this page has the id “nobody”",
    "of: “nmaed”",
    "set: “stpe”",
    "step: “soon”",
  ];
  await expect
    .poll(() => page.evaluate(() => window.told.sort()))
    .toEqual(causes.map((it) => expect.stringContaining(it)));
  expect(complaints.splice(0)).toHaveLength(5);
  expect(await page.locator("main > p").innerText()).toBe("One two three");
  await expect(page.getByRole("button", { name: "One" })).toHaveCount(0);
});

test("a follower that cannot follow shows why, and is mended with its cause", async ({
  page,
  post,
}) => {
  await post(`${LOADER}<plainsight-cube id="a" follows="b"></plainsight-cube><plainsight-cube id="b" follows="a"></plainsight-cube>
    <plainsight-lock id="c" follows="a"></plainsight-lock><plainsight-lock id="d" follows="late"></plainsight-lock>`);
  const [a, b, c, d] = await Promise.all([..."abcd"].map((id) => figure(page, `#${id}`)));
  await expect(a.part("error")).toContainText("a circle: a → b → a");
  await expect(c.part("error")).toContainText("“a” is a plainsight-cube");
  await expect(d.part("error")).toContainText("has the id “late”");

  await b.set("follows", null);
  for (const it of [a, b]) await expect(it.narration).toBeVisible();
  await d.element.evaluate((it) =>
    it.insertAdjacentHTML("afterend", '<plainsight-lock id="late" code="77"></plainsight-lock>'),
  );
  await expect.poll(async () => (await d.options()).code).toBe("77");
});

test("plainsight-view tells of every change of view, once", async ({ page, embed }) => {
  await page.addInitScript(() => {
    window.steps = [];
    addEventListener("plainsight-view", ({ detail }) => window.steps.push(detail.options.step));
  });
  const board = await embed('step="1"');
  await board.set("step", "2");
  await board.set("step", "02");
  await board.part("next").click();
  await board.show({ step: "5" });
  await board.element.evaluate((it) => [it.back(), it.reset()]);
  expect(await page.evaluate(() => window.steps)).toEqual(["1", "2", "3", "5", "4", "2"]);
});

test("a bare figure has no buttons, and can still be clicked", async ({ embed }) => {
  const board = await embed("bare");
  const before = await board.result();
  await board.square("b2").click();
  expect(await board.result()).not.toEqual(before);
  await expect(board.element.getByRole("button")).toHaveCount(0);
});

test("Share's element and frame carry marks and notes", async ({ page, post }) => {
  await post(
    `${LOADER}<plainsight-dice mark="die:3"><plainsight-note at="die:0" step="0, 2-4">a|b &amp; "c" &lt;u&gt;</plainsight-note></plainsight-dice>`,
  );
  const dice = await figure(page, "plainsight-dice");
  await dice.part("share").click();
  const field = dice.element.locator("textarea").last();
  await expect(field).toHaveValue(/<plainsight-note/);
  const element = await field.inputValue();
  await dice.button("Frame").click();
  await post(element + (await field.inputValue()));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const root of [page, page.frameLocator("iframe")]) {
    const copy = await figure(root, "plainsight-dice");
    await expect(copy.part("note")).toContainText('a|b & "c" <u>');
    expect(await marked(copy)).toEqual(["die:3"]);
  }
});

test("a link can set colours, and nothing that fetches", async ({ page }) => {
  const query = new URLSearchParams({
    widget: "board",
    "plainsight-heads": "rgb(1 2 3)",
    "plainsight-background": "var(--x, url(missing.png))",
  });
  await page.goto(`embed/frame.html?${query}`);
  const board = await figure(page, "plainsight-board");
  expect(await board.element.getAttribute("style")).toBe("--plainsight-heads: rgb(1 2 3);");
});

test("text on an author's colour is black or white, as that colour needs", async ({
  page,
  embed,
}) => {
  const board = await embed('view="xor"');
  const brightness = (selector, property) =>
    board.element
      .locator(selector)
      .first()
      .evaluate((it, property) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.fillStyle = getComputedStyle(it)[property];
        context.fillRect(0, 0, 1, 1);
        return context.getImageData(0, 0, 1, 1).data[1];
      }, property);
  for (const [colour, text] of [
    ["navy", 255],
    ["lightyellow", 0],
  ]) {
    await page.locator("main").evaluate((main, colour) => {
      for (const name of ["heads", "accent", "background"])
        main.style.setProperty(`--plainsight-${name}`, colour);
    }, colour);
    for (const [selector, property] of [
      [".stamp", "fill"],
      ["[part=next]", "color"],
      ["[part=narration]", "color"],
    ]) {
      expect(await brightness(selector, property), `${selector} on ${colour}`).toBe(text);
    }
  }
});

for (const width of [360, 1280]) {
  test(`at ${width} px, every figure takes a larger font size and still fits`, async ({
    page,
    post,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const tags = registry.map(
      ({ name }) =>
        `<plainsight-${name} style="--plainsight-font-size: 20px"></plainsight-${name}>`,
    );
    await post(LOADER + tags.join(""));
    for (const { name } of registry) {
      const { narration } = await figure(page, `plainsight-${name}`);
      expect(
        await narration.evaluate((it) => parseFloat(getComputedStyle(it).fontSize)),
      ).toBeGreaterThan(19.9);
    }
    await expectNoOverflow(page);
  });
}

test("the example post runs under a strict policy, and says what its figures show", async ({
  page,
  site,
}) => {
  const html = await (await fetch(`${site.url}example/`)).text();
  expect(html.match(/<script.*/g)).toEqual([
    '<script type="module" src="../embed/plainsight.js"></script>',
  ]);
  site.pages.set("example/strict.html", { html, headers: STRICT });
  await page.goto("example/strict.html");
  for (const element of await page.locator("plainsight-board").all()) {
    await new Widget(element).ready();
    expect(await new Widget(element).result()).not.toBeNull();
  }
  const value = (id, of) => shown(page.locator(`plainsight-value[for=${id}][of=${of}]`));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  expect([await value("two", "named"), await value("four", "named")]).toEqual(["b1", "a1"]);
  await press("point at the star already");
  await expect.poll(() => value("two", "named")).toBe("a1");

  expect(await value("theirs", "named")).not.toBe("c5");
  await press("Turn it over");
  await expect.poll(() => value("theirs", "named")).toBe("c5");

  expect(await value("quiz", "named")).toContain("have to find");
  await (await figure(page, "#quiz")).square("c1").click();
  expect(await value("quiz", "named")).toBe("c1");
  // The counts fade in, and words that are half-way there have too little contrast.
  const moving = (it) => it.shadowRoot.getAnimations().filter((it) => it.playState === "running");
  await expect.poll(() => page.locator("#quiz").evaluate(moving)).toHaveLength(0);
  await expectAccessible(page);
});

test("past the limit on labels, the rest are left out and the author is told", async ({
  page,
  post,
  complaints,
}) => {
  const notes = Array.from(
    { length: 1000 },
    (_, at) => `<plainsight-note at="square:${at % 64}">${at}</plainsight-note>`,
  );
  await post(`${LOADER}<plainsight-board>${notes.join("")}</plainsight-board>`);
  await expect((await figure(page, "plainsight-board")).part("note")).toHaveCount(24);
  expect(complaints.splice(0).join()).toContain("Only the first 24 labels");
});
