// In the classroom: Play, Practice and presenting.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, readJson, test, Widget } from "./fixtures.js";
import { scan } from "./paper.js";
import { servePublicAddress, setAddress } from "./public-address.js";
import { DIST } from "./server.js";

const names = readJson("../../target/registry.json").map(({ name }) => name);

const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`));
test.beforeAll(() => api.default());

test.beforeEach(servePublicAddress);

const at = (board, square) => board.element.locator(`[data-square="${square}"]`);

test.describe("Play", () => {
  test("a whole game between two pages, by QR code", async ({ page, context, embed }) => {
    const first = await embed('mode="play" side="first" seed="7" magic="c5"');
    await at(first, (await first.result()).flip).click();
    await first.button("A friend, on another").click();
    await expect(first.element.getByRole("grid")).toHaveCount(0);
    await setAddress(page);
    const link = await scan(page.getByRole("img", { name: "QR code" }));
    await expect(page.getByLabel("Or send this link")).toHaveValue(link);
    expect([...new URL(link).searchParams.keys()]).toEqual([
      "widget",
      "rows",
      "cols",
      "coins",
      "mode",
      "side",
    ]);

    const phone = await context.newPage();
    await phone.goto(link);
    const second = new Widget(phone.locator("plainsight-board"));
    await expect(second.narration).toContainText("You are the second prisoner");
    await expect(second.element.getByRole("gridcell", { name: /magic|named/ })).toHaveCount(0);
    await at(
      second,
      api.boardDecode({ coins: new URL(link).searchParams.get("coins") }).square,
    ).click();
    await expect(second.narration).toContainText("The board names c5, as you said");
    await expect(second.element.getByRole("gridcell", { name: "magic" })).toHaveCount(0);

    await first.button("My friend has answered").click();
    await expect(first.element.getByRole("gridcell", { name: "magic" })).toHaveCount(0);
    await first.square("c5").click();
    await expect(first.narration).toContainText("You are both free");
  });

  test("on one device, the star is gone before it is passed on", async ({ page, embed }) => {
    const board = await embed('mode="play" side="first" rows="4" cols="4" magic="b3"');
    await at(board, (await board.result()).flip).click();
    await board.button("A friend, on this device").click();
    await expect(board.element.getByRole("grid")).toHaveCount(0);
    // The second half of a double tap must not be taken for his guess.
    await board.button("I am the second prisoner").dblclick();
    await board.square("a1").focus();
    await page.keyboard.press("Control+z");
    await board.part("reset").click({ force: true });
    await board.part("share").click();
    await expect(page.getByLabel("Link to this view")).toHaveValue(/sealed=/);
    await expect(page.getByLabel("Link to this view")).not.toHaveValue(/magic|flipped|coins/);
    expect(await board.step()).toBe(4);
    expect(await board.element.evaluate((it) => it.shadowRoot.innerHTML)).not.toMatch(
      /magic|to flip/,
    );
    await expect(board.element.locator(".board .star")).toHaveCount(0);
    await expect(board.element.locator(".cast")).not.toContainText("b3");
    await board.square("b3").click();
    await expect(board.narration).toContainText("You are both free");
  });

  test("the jailer loses", async ({ embed }) => {
    const board = await embed();
    await board.button("Game").click();
    await board.square("a1").click();
    await board.button("Pick the square").click();
    await board.square("h3").click();
    for (const next of ["Send in the first prisoner", "Send in the second", "Hear his answer"])
      await board.button(next).click();
    await expect(board.narration).toContainText("points straight at h3");
  });
});

test("Practice has a hint for each slip, and then moves on", async ({ page, embed }) => {
  // On this board every slip gives a count of its own.
  const board = await embed('mode="practice" side="first" coins="HHHH/THTH/THTH/HTTT" magic="d2"');
  const { counts, flip } = api.boardEncode({ coins: "HHHH/THTH/THTH/HTTT", magic: "d2" });
  const hint = board.element.getByRole("status");
  const slip = async (count, words) => {
    await board.enter("Heads on X", String(count));
    await expect(hint).toContainText(words);
  };
  await slip(counts[0] + 1, "count it as if it were turned over");
  await slip(8 - counts[0], "heads on o");
  await slip(counts[2], "stripes that run the other way");
  await board.square("d2").click();
  await expect(hint).toContainText("Don’t really flip the magic coin");
  await board.enter("Heads on X", String(counts[0]));
  await expect(board.narration).toContainText("pattern 2");
  await board.enter("Heads on X", String(counts[1]));
  await expect(board.narration).toContainText("pattern 3");
  await slip(0, "only the part that is still possible");
  await board.enter("Heads on X", String(counts[2]));
  // The keyboard stays in the field, which is emptied.
  await expect(board.narration).toContainText("pattern 4");
  await page.keyboard.type(`${counts[3]}\n`);
  await expect(board.narration).toContainText("Now tap the coin to flip");
  await at(board, (flip % 4) * 4 + (flip >> 2)).click();
  await expect(hint).toContainText("swapped rows and columns");
  await at(board, flip).click();
  await expect(board.narration).toContainText("Well done");
  await board.button("Next problem").click();
  await expect(board.narration).toContainText("Find the square that this board names");
});

test.describe("presenting", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  for (const name of names) {
    test(`${name} fills the screen, and follows a clicker`, async ({ page, embed }) => {
      const widget = await embed("", name);
      await widget.button("Present").click();
      const dialog = page.getByRole("dialog");
      await expect(dialog).toBeVisible();
      const magnified = () =>
        widget.narration.evaluate((it) => it.getBoundingClientRect().width / it.offsetWidth);
      await expect.poll(magnified).toBeGreaterThan(1.1);
      await expect(widget.part("next")).toBeInViewport({ ratio: 0.99 });
      for (const key of ["PageDown", "Space", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp"])
        await page.keyboard.press(key);
      expect(await widget.step()).toBe(2);
      await dialog.getByRole("button", { name: "Leave" }).click();
      await expect(widget.button("Present")).toBeFocused();
      await expect.poll(magnified).toBeCloseTo(1, 1);
      expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
    });
  }

  for (const [name, attributes = ""] of [
    ...names.map((name) => [name]),
    ...["decode", "encode", "play"].map((mode) => ["board", `mode=${mode}`]),
    ["board", "mode=decode answer=ask"],
    ["board", "mode=encode view=xor"],
  ]) {
    test(`${name} ${attributes} can be seen from the back of a room at 1280×720`, async ({
      page,
      embed,
    }) => {
      await page.setViewportSize({ width: 1280, height: 720 });
      const widget = await embed(attributes, name);
      await widget.button("Present").click();
      const size = (it) =>
        (parseFloat(getComputedStyle(it).fontSize) * it.getBoundingClientRect().width) /
        it.offsetWidth;
      await expect.poll(() => widget.narration.evaluate(size)).toBeGreaterThanOrEqual(24);
      const picture = widget.element.locator(name === "board" ? "[role=grid]" : ".picture");
      const { width, height } = await picture.boundingBox();
      // A picture that is long and low fills the width instead.
      expect(Math.max(height / 720, name === "board" ? 0 : width / 1280)).toBeGreaterThan(0.75);
    });
  }

  test("the tools come when they are asked for", async ({ embed }) => {
    const board = await embed();
    await board.button("Present").click();
    await expect(board.button("Shuffle")).toBeHidden();
    await board.button("Tools").click();
    await expect(board.button("Shuffle")).toBeInViewport({ ratio: 0.99 });
  });

  test("a game that is handed over ignores the clicker and the button that holds back", async ({
    page,
    embed,
  }) => {
    const board = await embed('mode="play" side="first" step="3"');
    await board.button("Present").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    const before = await board.options();
    for (const key of ["PageUp", "ArrowLeft", "PageDown"]) await page.keyboard.press(key);
    await board.button("Hold back the answer").click({ force: true });
    expect(await board.options()).toEqual(before);
    await expect(page.locator(".desk .note")).toContainText("The game holds a secret");

    await board.set("step", "2");
    await expect(board.narration).toContainText("You flipped");
    await expect(page.locator(".desk .note")).toContainText("Page Down");
    await page.keyboard.press("PageUp");
    expect(await board.step()).toBe(1);
  });

  test("the clicker goes on after Copy link, and after a wrong guess", async ({ page, embed }) => {
    const board = await embed('mode="decode"');
    await board.button("Present").click();
    await board.button("QR code").click();
    await setAddress(page);
    await board.button("Copy link").click();
    await page.keyboard.press("ArrowRight");
    // This draws the link afresh, and so takes away the control that has the focus.
    await board.set("seed", "2");
    await expect(page.getByLabel("Or send this link")).toHaveValue(/seed=2|sealed/);
    await page.keyboard.press("PageDown");
    expect(await board.step()).toBe(2);

    await board.button("Hold back the answer").click();
    await board.element.getByRole("textbox", { name: "Which square" }).fill("a");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("1\n");
    await expect(board.element.locator(".remark.wrong")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    expect(await board.options()).toMatchObject({ answer: "shown", step: "1" });
  });

  test("on a phone, the QR code is large enough to scan", async ({ page, embed }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const board = await embed();
    await board.button("Present").click();
    await board.button("QR code").click();
    await setAddress(page);
    const code = page.getByRole("img", { name: "QR code" });
    await expect(code).toBeInViewport({ ratio: 1 });
    expect((await code.boundingBox()).width).toBeGreaterThan(250);
  });

  test("holds back the answer, and gives the class the same problem", async ({ page, embed }) => {
    const board = await embed('mode="decode" seed="4" magic="a1" step="end"');
    await board.button("Present").click();
    await board.button("Hold back the answer").click();
    await expect(board.element.getByRole("gridcell", { name: "named" })).toHaveCount(0);
    await board.button("QR code").click();
    await setAddress(page);
    const code = page.getByRole("img", { name: "QR code" });
    expect((await code.boundingBox()).width).toBeGreaterThan(600);
    const { coins } = await board.options();
    const query = Object.fromEntries(new URL(await scan(code)).searchParams);
    expect(query).toEqual({
      widget: "board",
      sealed: expect.stringMatching(/^[0-9a-f]+$/),
      rows: "8",
      cols: "8",
      coins,
      mode: "decode",
      patterns: "all",
      answer: "ask",
    });
    await expectAccessible(page, "plainsight-board");
    await page.keyboard.press("PageDown");
    expect(await board.options()).toMatchObject({ answer: "shown", step: "1" });
  });
});
