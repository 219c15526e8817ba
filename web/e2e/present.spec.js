// A figure on the whole screen, driven by a clicker.

import { expect, expectAccessible, readJson, test } from "./fixtures.js";
import { scan } from "./paper.js";
import { servePublicAddress, setAddress } from "./public-address.js";

const names = readJson("../../target/registry.json").map(({ name }) => name);

test.beforeEach(servePublicAddress);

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
