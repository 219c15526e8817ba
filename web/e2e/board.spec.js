import { examples, expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";

/** It names g8; with the star on d6, the coin to flip is f6. */
const [example] = examples;
const EXAMPLE = `coins="${example.coins}" magic="d6"`;

const named = (board, words) => board.element.getByRole("gridcell", { name: words });

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

for (const { rows, cols, coins, magic, flip, ...it } of examples) {
  test(`encodes and then decodes ${rows}×${cols} for square ${magic}`, async ({ embed }) => {
    const board = await embed(
      `rows=${rows} cols=${cols} coins=${coins} magic=${magic} mode=encode`,
    );
    const countThrough = async (counts) => {
      for (const [index, count] of counts.entries()) {
        await board.part("next").click();
        await expect(board.narration).toContainText(`${index + 1} has ${count} head`);
        const left = coins.length >> (index + 1);
        await expect(named(board, "ruled out")).toHaveCount(coins.length - left);
      }
    };
    expect(await board.result()).toEqual({ coins, named: it.named, magic, flip });
    await countThrough(it.encode_counts);
    await expect(named(board, "counted as turned")).toHaveAttribute("data-square", `${magic}`);
    await expect(named(board, "the coin to flip")).toHaveAttribute("data-square", `${flip}`);

    await board.part("next").click();
    const after = [...(await board.result()).coins];
    expect(after.flatMap((coin, at) => (coin === coins[at] ? [] : [at]))).toEqual([flip]);
    await board.button("Decode the result").click();
    await expect(named(board, "magic")).toHaveCount(0);
    await countThrough(it.decode_counts);
    await expect(named(board, "magic, named")).toHaveAttribute("data-square", `${magic}`);
  });
}

test("a tap flips a coin, and the counts and the named square follow", async ({ embed }) => {
  const board = await embed(EXAMPLE);
  await expect(board.square("g8")).toHaveAccessibleName("g8, tails, named");
  await board.square("f6").click();
  await expect(board.square("d6")).toHaveAccessibleName("d6, heads, magic, named");
  for (const [index, count] of example.decode_counts.entries()) {
    await expect(board.pattern(index + 1).locator("b")).toHaveText(`${count}`);
    await expect(board.pattern(index + 1)).toContainText(count % 2 ? "odd" : "even");
  }
  await board.square("d6").click();
  await expect(board.square("d6")).toHaveAccessibleName("d6, tails, magic");
});

test("tapping a pattern pins it over the board, and again takes it off", async ({ embed }) => {
  const board = await embed(EXAMPLE);
  await expect(board.pattern(2)).toHaveAccessibleName(
    "Pattern 2 marks columns c, d, g and h with X: 13 heads on X, odd.",
  );
  await board.pattern(2).click();
  await expect(board.pattern(2)).toHaveAttribute("aria-pressed", "true");
  await expect(board.square("d6")).toHaveAccessibleName("d6, heads, on X, magic");
  await expect(named(board, "on X")).toHaveCount(32);
  await board.pattern(2).click();
  await expect(named(board, "on X")).toHaveCount(0);
});

test("the heads on X are seen to pair off", async ({ embed }) => {
  const board = await embed(`${EXAMPLE} mode="decode"`);
  for (const count of example.counts) {
    await board.part("next").click();
    await expect(board.narration).toContainText(`${count} heads`);
    const drawn = (selector) =>
      board.element
        .locator(selector)
        .evaluateAll((paths) => paths.flatMap((it) => it.getAttribute("d").match(/M/g) ?? []));
    expect(await drawn(".counted path")).toHaveLength(count);
    expect(await drawn(".tally .pair")).toHaveLength(count >> 1);
    expect(await drawn(".tally .missing")).toHaveLength(count % 2);
    await expect(board.element.locator(".tally")).toHaveText(
      count % 2 ? "one left over" : "none left over",
    );
  }
});

test("only one coin is ever seen to flip", async ({ embed }) => {
  const board = await embed(`${EXAMPLE} mode="encode"`);
  const flips = await board.element.evaluateHandle(({ shadowRoot }) => {
    const squares = new Set();
    shadowRoot.addEventListener("transitionrun", ({ target }) => {
      if (target.matches(".coin > *")) squares.add(target.closest("[data-square]").dataset.target);
    });
    return squares;
  });
  const flipped = async () => {
    await board.element.evaluate(async ({ shadowRoot }) => {
      await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
      await Promise.allSettled(shadowRoot.getAnimations().map((it) => it.finished));
    });
    return flips.evaluate((squares) => [...squares]);
  };
  for (let step = 1; step <= 7; step++) await board.part("next").click();
  expect(await flipped()).toEqual(["square:f6"]);
  await board.button("Shuffle").click();
  expect(await flipped()).toEqual(["square:f6"]);
});

test("at each step the sentence waits until the heads have paired off", async ({ embed }) => {
  const board = await embed(`${EXAMPLE} mode="decode"`);
  for (let step = 1; step <= 2; step++) {
    await board.part("next").click();
    await expect(board.narration).toContainText(`Pattern ${step}`);
    const delay = (it) => Number.parseFloat(getComputedStyle(it).animationDelay);
    const lastPair = await board.element.locator(".tally .beat").last().evaluate(delay);
    expect(await board.narration.evaluate(delay)).toBeGreaterThan(lastPair);
  }
});

test("a step is animated, unless the reader would rather not", async ({ page, embed }) => {
  const board = await embed('mode="decode"');
  const started = await board.watchAnimations();
  await board.part("next").click();
  await expect.poll(started).toEqual(expect.arrayContaining(["down", "appear"]));

  await page.emulateMedia({ reducedMotion: "reduce" });
  await board.part("next").click();
  await expect(board.square("c1")).toHaveAccessibleName(/on X/);
  expect(await board.element.evaluate((it) => it.shadowRoot.getAnimations().length)).toBe(0);
});

for (const width of [1280, 760, 360]) {
  test(`at ${width} px a flip changes the counts, and moves nothing`, async ({ page, embed }) => {
    await page.setViewportSize({ width, height: 800 });
    const board = await embed(EXAMPLE);
    const captions = board.element.locator(".caption");
    const places = () =>
      board.element
        .locator(".mini, .caption > :not(.toggles), .entry, [part=narration], [part=next]")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const verdicts = async () =>
      (await captions.allInnerTexts()).map((it) => /odd|even/.exec(it)[0]);
    const before = await places();
    expect(await verdicts()).toEqual(["odd", "odd", "even", "even", "even", "even"]);

    // It is on X in every pattern, and so has the longest hint.
    await board.square("h1").hover();
    await expect(page.getByText(/^Flipping h1/)).toBeAttached();
    expect(await places()).toEqual(before);
    await board.square("h1").click();
    await expect.poll(verdicts).toEqual(["even", "even", "odd", "odd", "odd", "odd"]);
    expect(await places()).toEqual(before);
  });
}

test("pointing at a coin, or focusing it, shows what its flip would do", async ({
  page,
  embed,
}) => {
  const board = await embed(EXAMPLE);
  await board.square("f6").hover();
  await expect(
    page.getByText("Flipping f6 would toggle patterns 1, 3 and 5, and name d6."),
  ).toBeVisible();
  for (const number of [1, 3, 5]) await expect(board.pattern(number)).toContainText("toggles");
  await expect(page.getByText("toggles")).toHaveCount(3);
  const [x, y] = await middle(board.element.locator(".would"));
  expect([x, y]).toEqual((await middle(board.square("d6"))).map((it) => expect.closeTo(it, -1)));

  await page.mouse.move(0, 0);
  await expect(page.getByText("toggles")).toHaveCount(0);
  await board.button("XOR").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByText("Flipping a8 would toggle no pattern, and name g8.")).toBeVisible();
});

test("the star is picked up and put down, or dragged", async ({ page, embed }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await embed(EXAMPLE);
  const star = board.element.locator(".handle");
  await star.click();
  await expect(board.narration).toContainText("holding the star");
  await board.square("b2").click();
  await expect(board.square("b2")).toHaveAccessibleName(/magic/);

  await page.mouse.move(...(await middle(star)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(board.square("g3"))), { steps: 3 });
  await page.mouse.up();
  await expect(board.square("g3")).toHaveAccessibleName(/magic/);

  await board.button("Move star").press("Enter");
  await expect(board.square("g3")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(board.narration).not.toContainText("holding");

  await board.button("Move star").click();
  await board.square("a8").click();
  expect(await board.result()).toMatchObject({ magic: 0, coins: example.coins });
});

test("shuffle and clear can be undone", async ({ embed }) => {
  const board = await embed(EXAMPLE);
  const coins = async () => (await board.result()).coins;
  await board.button("Shuffle").click();
  const shuffled = await coins();
  expect(shuffled).not.toBe(example.coins);
  await board.button("Clear").click();
  await expect(named(board, "tails")).toHaveCount(64);
  await board.button("Undo").click();
  expect(await coins()).toBe(shuffled);
  await board.button("Undo").click();
  expect(await coins()).toBe(example.coins);
  await expect(board.button("Undo")).toBeDisabled();
});

test("a bad paste says why and keeps the text; a good one is laid out", async ({ page, embed }) => {
  const board = await embed(EXAMPLE);
  await board.button("Paste").click();
  const box = page.getByLabel("Your coins");
  await expect(box).toBeFocused();
  await box.fill("H\tT\tH\nT\tT\tH\n");
  await board.button("Use this board").click();
  await expect(board.part("error")).toContainText("2 rows of 3 do not make a board");
  await expect(box).toHaveValue("H\tT\tH\nT\tT\tH\n");
  expect((await board.result()).coins).toBe(example.coins);
  await expectAccessible(page, "plainsight-board");

  await box.fill("heads\ttails\theads\theads\r\n0\t0\t1\t0\r\n");
  await board.button("Use this board").click();
  expect(await board.options()).toMatchObject({ rows: "2", cols: "4", coins: "HTHHTTHT" });
  await expect(board.button("Paste")).toBeFocused();
});

test("the XOR view adds the same steps up in binary", async ({ page, embed }) => {
  const board = await embed('rows="1" coins="HTHHHTTT" magic="h1" mode="encode" view="xor"');
  const bits = board.element.locator(".last .total");
  await expect(bits).toHaveText(["?", "?", "?"]);
  await board.show({ step: 2 });
  await expect(bits).toHaveText(["0", "1", "?"]);
  await expect(board.narration).toContainText("column worth 2, has a 1 left over, so write 1");
  await board.part("next").click();
  await expect(page.getByText("Binary 010 is 2, the number of c1.")).toBeVisible();
  const name = "0 XOR 2 XOR 3 XOR 4 XOR 7 gives 2, which is c1.";
  await expect(page.getByRole("img", { name, exact: true })).toBeVisible();
});

test("the whole job can be done by keyboard alone", async ({ page, embed }) => {
  const board = await embed('coins="TTTT/THTT/TTTT/TTTT"');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Tab");
  await expect(board.square("a4")).toBeFocused();
  await press("ArrowUp", "End", "Space", "ArrowDown", "ArrowDown", "ArrowLeft", "m");
  await expect(board.square("c2")).toHaveAccessibleName("c2, tails, magic");
  await expect(page.getByRole("status")).toHaveText("The star is on c2.");

  // The board is one tab stop, and remembers its place.
  await press("Tab");
  await expect(board.pattern(1)).toBeFocused();
  await press("Shift+Tab");
  await expect(board.square("c2")).toBeFocused();

  await press("PageDown", "Tab", "End");
  await expect(board.narration).toHaveText(
    "With a1 flipped, the board names c2, the magic square.",
  );
  await press(...Array(11).fill("Tab"));
  await expect(board.button("Decode the result")).toBeFocused();
  await press("Enter");
  await expect(board.part("next")).toBeFocused();
  await press("ArrowRight", "Enter", "Space", "PageDown");
  await expect(board.narration).toContainText("the board names c2");
  await press("Control+z");
  expect((await board.options()).mode).toBe("encode");
});

test.describe("as a figure", () => {
  test("just the three column patterns", async ({ embed }) => {
    const board = await embed('show="patterns" patterns="columns" controls="static"');
    await expect(board.element.locator("svg")).toHaveCount(3);
    await expect(board.element.locator(".dots, .coin, b")).toHaveCount(0);
  });

  test("one pattern on a board", async ({ embed }) => {
    const board = await embed('show="board" patterns="5" controls="none"');
    await expect(named(board, "on X")).toHaveCount(32);
    await expect(board.square("a6")).toHaveAccessibleName(/on X$/);
    await expect(named(board, /magic|named|ruled out/)).toHaveCount(0);
  });

  for (const view of ["patterns", "xor"]) {
    test(`the answer is held back until Reveal, in the ${view} view`, async ({ embed }) => {
      const board = await embed(`${EXAMPLE} mode="encode" answer="hidden" view="${view}"`);
      for (let step = 0; step <= 7; step++) {
        await expect(board.element.getByRole("slider")).toHaveValue(`${step}`);
        const text = await board.element.evaluate((it) => it.shadowRoot.textContent);
        expect(text).not.toMatch(/f6|g8|odd|even|heads on X|(one|1) left over/);
        await expect(named(board, /to flip|named|ruled out/)).toHaveCount(0);
        await board.element.evaluate((element) => element.next());
      }
      expect((await board.result()).coins).toBe(example.coins);
      await board.button("Reveal").click();
      await expect(board.narration).toContainText("With f6 flipped");
    });
  }

  test("a guess is checked, tapped or typed", async ({ page, embed }) => {
    const board = await embed(`${EXAMPLE} mode="decode" answer="ask"`);
    await board.button("Encode").click({ force: true });
    await expect(named(board, "magic")).toHaveCount(0);
    await board.button("Check").click();
    await expect(page.getByRole("status")).toHaveText("Type your answer first.");
    await board.square("g7").click();
    await expect(page.getByRole("status")).toContainText("Not g7. Count the heads on pattern 6");
    const field = page.getByLabel("Which square is named?");
    await field.fill("<b>");
    await field.press("Enter");
    await expect(page.getByRole("status")).toContainText("“<b>” is not a square");
    await expect(field).toHaveValue("<b>");
    await field.fill(" G8");
    await board.button("Check").click();
    await expect(page.getByRole("status")).toHaveText("Right: the board names g8.");
    await expect(board.square("g8")).toHaveAccessibleName(/named/);
    await board.button("Shuffle").click();
    await expect(field).toBeVisible();
  });
});

test("every size from 1×2 to 32×32 is drawn, and fits 320 px", async ({ page, embed }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 320, height: 600 });
  const board = await embed('mode="encode" step="1"');
  const sides = [1, 2, 4, 8, 16, 32];
  const shapes = sides.flatMap((rows) => sides.map((cols) => [rows, cols])).slice(1);
  for (const [rows, cols] of [...shapes, [1, 1024], [1024, 1]]) {
    for (const view of ["patterns", "xor"]) {
      await board.show({ rows, cols, view });
      await expect(board.part("square")).toHaveCount(rows * cols);
      await expectNoOverflow(page);
    }
  }
});
