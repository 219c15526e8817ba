// The lesson as one deck of slides.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, expectNoOverflow, test, Widget } from "./fixtures.js";
import { scan } from "./paper.js";
import { servePublicAddress, setAddress } from "./public-address.js";
import { DIST } from "./server.js";

const OFFLINE = pathToFileURL(`${DIST}/plainsight-offline.html`).href;

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

test.beforeEach(servePublicAddress);

const slide = (page) => page.locator(".slide.current");

const figure = (page) => new Widget(slide(page).locator("plainsight-board"));

/** The slide, and how far it has got. */
const state = (page) =>
  page.evaluate(() => ({ address: location.hash, ...history.state?.deck?.progress }));

/** Presses a key, and waits until the deck has dealt with it. */
async function click(page, key = "PageDown") {
  await page.evaluate(() => history.replaceState({ ...history.state, deck: undefined }, ""));
  await page.keyboard.press(key);
  await page.waitForFunction(() => history.state.deck);
}

/** Clicks until nothing changes any more, and gives each state on the way. */
async function walk(page, key, look = async () => {}) {
  const states = [];
  for (;;) {
    await click(page, key);
    const now = await state(page);
    if (JSON.stringify(now) === JSON.stringify(states.at(-1))) return states;
    await look(now, states.at(-1));
    states.push(now);
  }
}

const visited = (states) => [...new Set(states.map(({ address }) => address.slice(1)))];

const onScreen = (locator, measure) =>
  locator.evaluate((it, measure) => {
    const { width, height } = it.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(it).fontSize) * (width / it.offsetWidth);
    return { width, height, size }[measure];
  }, measure);

test("Page Down alone runs the whole lesson, large enough for a room, and Page Up runs it back", async ({
  page,
}) => {
  test.slow();
  await page.goto("lesson/");
  await expect(slide(page)).toHaveId("start");
  const forwards = await walk(page, "PageDown", async ({ address, options }, before) => {
    if (address !== before?.address) await expectAccessible(page);
    const spill = await slide(page)
      .locator(".shown")
      .evaluate((it) => it.scrollHeight - it.clientHeight);
    expect(spill, address).toBeLessThanOrEqual(1);
    if (!options) return;
    const board = figure(page);
    await expect(board.part("error")).toHaveCount(0);
    await expect(board.narration).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => onScreen(board.narration, "size"), address).toBeGreaterThan(24);
    // A board that is wider than it is tall cannot fill the height.
    if (options.rows !== options.cols) return;
    const drawn = board.element.locator(options.rows > 2 ? "[role=grid]" : ".board > [role=none]");
    await expect.poll(() => onScreen(drawn, "height"), address).toBeGreaterThanOrEqual(540);
  });
  const ids = await page.locator(".slide").evaluateAll((all) => all.map(({ id }) => id));
  expect(visited(forwards)).toEqual(ids.slice(1));
  await expect(figure(page).narration).toContainText("the board names a2");

  const backwards = await walk(page, "PageUp");
  expect(backwards.slice(0, -1).reverse()).toEqual(forwards.slice(0, -1));
});

test("the routes take 50 minutes and 20, and the short one leaves slides out", async ({ page }) => {
  await page.goto("lesson/");
  await expect(page.getByRole("button", { name: "50 minutes", pressed: true })).toBeVisible();
  await page.getByRole("button", { name: "20 minutes" }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: "20 minutes", pressed: true })).toBeVisible();
  expect(visited(await walk(page, "ArrowRight"))).toEqual([
    "puzzle",
    "performance",
    "two-squares-plan",
    "four-squares",
    "patterns",
    "decode",
    "wrong-counts",
    "encode",
    "pairs",
    "exit",
  ]);

  await page.goto("lesson/?route=short#how");
  await expect(slide(page)).toHaveId("how");
});

test("an answer waits for a click, and a reload stays where it was", async ({ page }) => {
  await page.goto("lesson/#how");
  const answer = page.getByText("He never saw the coins");
  await expect(slide(page)).toHaveId("how");
  await expect(answer).toBeHidden();
  await click(page);
  await page.reload();
  await expect(answer).toBeVisible();
  await expect(page.getByText("Every way to lay the coins")).toBeHidden();

  await page.getByRole("combobox", { name: "Slide" }).selectOption("exit");
  await expect(figure(page).narration).toContainText("On your own");
  await expect(figure(page).element).not.toContainText("odd");
  await click(page);
  await click(page);
  await page.reload();
  await expect(figure(page).narration).toContainText("Pattern 2 has 4 heads");
});

test("the class's board lasts through the performance, by clicker or by its own buttons", async ({
  page,
}) => {
  await page.goto("lesson/#performance");
  const board = figure(page);
  await board.square("a1").click();
  await board.button("Pick the square").click();
  await board.square("d4").click();
  await board.button("Send in the first prisoner").click();
  await expect(board.narration).toContainText("it has flipped just one coin");
  await click(page, "Space");
  await expect(board.narration).toContainText("The star is hidden");
  await expect(board.element.locator("[role=none] .star")).toHaveCount(0);
  await page.reload();
  await expect(board.narration).toContainText("The star is hidden");
  await click(page);
  await expect(board.narration).toContainText("points straight at d4");
});

test("the lesson goes on when its figures cannot be fetched", async ({ page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("lesson/#decode");
  await expect(slide(page).getByRole("img", { name: "Before any" })).toBeVisible();
  await click(page);
  await expect(slide(page)).toHaveId("decode-alone");
  await page.goto("about:blank");
  complaints.length = 0;
});

for (const [where, address] of [
  ["on the site", "lesson/"],
  ["in the offline file", `${OFFLINE}#/lesson/`],
]) {
  test(`${where}, a QR code opens the slide's problem`, async ({ page, context }) => {
    await page.goto(`${address}#encode-alone`);
    await page.getByRole("button", { name: "QR code" }).click();
    await setAddress(page);
    const code = page.getByRole("img", { name: "QR code" });
    await expect(code).toBeInViewport({ ratio: 1 });
    expect((await code.boundingBox()).width).toBeGreaterThan(340);

    const phone = await context.newPage();
    await phone.goto(await scan(code));
    const board = new Widget(phone.locator("plainsight-board"));
    await board.square("b4").click();
    await expect(board.element.locator(".remark.right")).toBeVisible();

    await page.getByRole("combobox", { name: "Slide" }).selectOption("pairs");
    await expect(page.getByLabel("Or send this link")).toHaveValue(/mode=play/);
    await page.reload();
    await expect(slide(page)).toHaveId("pairs");
  });

  test(`${where}, the notes follow the slides and drive them`, async ({ page }) => {
    await page.goto(address);
    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "Notes for the teacher" }).click();
    const notes = await opening;
    const current = notes.locator(".slide[aria-current]");
    await expect(current).toHaveId("start");
    await page.getByRole("combobox", { name: "Slide" }).selectOption("own-mix");
    await expect(current).toContainText("minutes 21 to 23");
    await expect(current.getByRole("heading")).toBeInViewport();
    await expect(page.getByText("list the eight mixes")).toBeHidden();

    await page.reload();
    await expect(slide(page)).toHaveId("own-mix");
    for (let count = 0; count < 3; count++) await notes.keyboard.press("PageDown");
    await expect(slide(page)).toHaveId("patterns");
    await expect(current).toHaveId("patterns");
    await expectAccessible(notes);
  });
}

test("in the offline file, the deck can be left and found again", async ({ page }) => {
  await page.goto(`${OFFLINE}#/lesson/#decode`);
  await expect(figure(page).narration).toBeVisible();
  await click(page);
  await page.getByRole("link", { name: "Teach with it" }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Teach with it");
  await page.keyboard.press("PageDown");
  await page.goBack();
  await expect(figure(page).narration).toContainText("Pattern 1 has 3 heads");
  await click(page);
  await expect(figure(page).narration).toContainText("Pattern 2 has 4 heads");
});

test("on paper, every slide has its minutes, its answers and its notes", async ({ page }) => {
  await page.goto("lesson/#exit");
  await expect(slide(page)).toHaveId("exit");
  await page.emulateMedia({ media: "print" });
  for (const notes of await page.locator(".advice").all()) await expect(notes).toBeVisible();
  await expect(page.getByText("minutes 47 to 50")).toBeVisible();
  await expect(page.getByText("He never saw the coins")).toBeVisible();
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("every slide fits, and Next is a tap", async ({ page }) => {
    await page.goto("lesson/");
    await page.getByRole("button", { name: "Next" }).tap();
    await expect(slide(page)).toHaveId("puzzle");
    for (const id of await page.locator(".slide").evaluateAll((all) => all.map(({ id }) => id))) {
      await page.getByRole("combobox", { name: "Slide" }).selectOption(id);
      await expect(slide(page).getByRole("heading")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".steps")).toBeInViewport({ ratio: 1 });
      await expectNoOverflow(page);
    }
  });
});
