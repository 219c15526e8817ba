// Views whose code is fetched on first use.

import { expect, expectAccessible, takeEvents, test, Widget } from "./fixtures.js";
import { cut, forgiveDownloads, hold, tryAgain, withoutTimer } from "./outages.js";
import { LOADER } from "./server.js";

const REST = "**/*-rest.wasm";

/** For each widget that is split, a view that is in its second file. */
const DEFERRED = {
  board: { mode: "practice" },
  debruijn: { mode: "find" },
};

function countRests(page) {
  const fetched = [];
  page.on("request", (it) => it.url().endsWith("-rest.wasm") && fetched.push(it.url()));
  return fetched;
}

for (const [name, options] of Object.entries(DEFERRED)) {
  test(`${name} steps without its second file, and has a result before it comes`, async ({
    page,
    embed,
  }) => {
    const [fetched, release] = [countRests(page), await hold(page, REST)];
    const widget = await embed("", name);
    await widget.element.evaluate((it) => it.next());
    await page.waitForLoadState("networkidle");
    expect(fetched).toEqual([]);

    const early = await widget.element.evaluate((it, options) => {
      it.options = options;
      return { options: it.options, result: it.result };
    }, options);
    expect(early.options).toMatchObject(options);
    await expect(widget.element.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    release();
    await expect(widget.element.getByRole("progressbar")).toHaveCount(0);
    expect(fetched).toHaveLength(1);
    const said = await widget.narration.textContent();

    const attributes = Object.entries(options).map((pair) => pair.join("="));
    const opened = await embed(attributes.join(" "), name);
    expect(await opened.narration.textContent()).toBe(said);
    expect(await opened.result()).toEqual(early.result);
  });
}

test("a touch fetches the second file, once for all", async ({ page, post }) => {
  const fetched = countRests(page);
  await post(LOADER + "<plainsight-board></plainsight-board>".repeat(2));
  const boards = (await page.locator("plainsight-board").all()).map((it) => new Widget(it));
  await boards[0].square("a1").click();
  await expect.poll(() => fetched).toHaveLength(1);
  await boards[1].button("Invent").click();
  await expect(boards[1].button("Invent")).toHaveAttribute("aria-pressed", "true");
  expect(fetched).toHaveLength(1);
});

test("the old view cannot be used while it waits, and Undo outlasts the wait", async ({
  page,
  embed,
}) => {
  const release = await hold(page, REST);
  const board = await embed();
  const start = await board.options();
  await board.square("a1").click();
  const flipped = await board.options();
  await board.button("Invent").click();
  const inventing = await board.options();
  await takeEvents(page);
  await board.square("b1").press("Enter");
  await board.button("Decode").press("Enter");
  expect(await board.options()).toEqual(inventing);
  expect(await takeEvents(page)).toEqual([]);

  release();
  await expect(board.button("Invent")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page, "plainsight-board");
  await board.button("Undo").click();
  expect(await board.options()).toEqual(flipped);
  await board.button("Undo").click();
  expect(await board.options()).toEqual(start);
});

test("if the second file fails, the reader can go back or try again", async ({
  page,
  embed,
  complaints,
}) => {
  await withoutTimer(page);
  const mend = await cut(page, REST);
  const board = await embed();
  await board.button("Invent").click();
  await expect(board.part("error")).toContainText("Check your connection");
  await expect(board.element.getByRole("progressbar")).toBeHidden();
  await board.button("Undo").click();
  await expect(board.part("error")).toHaveCount(0);
  await board.part("next").click();
  expect(await board.step()).toBe(1);

  await board.button("Invent").click();
  await expect(board.part("error")).toHaveCount(1);
  mend();
  await tryAgain(page);
  await expect(board.button("Invent")).toHaveAttribute("aria-pressed", "true");
  await expect(board.part("error")).toHaveCount(0);
  forgiveDownloads(complaints);
});

test("a figure that opens on a deferred view keeps its fallback until that can be drawn", async ({
  page,
  post,
  complaints,
}) => {
  await withoutTimer(page);
  const mend = await cut(page, REST);
  await post(`${LOADER}<plainsight-board mode="practice"><p>Soon</p></plainsight-board>`);
  const board = new Widget(page.locator("plainsight-board"));
  await expect(board.part("error")).toHaveCount(1);
  await expect(board.ready()).rejects.toThrow("could not start");
  await expect(page.getByText("Soon")).toBeVisible();
  mend();
  await tryAgain(page);
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Soon")).toBeHidden();
  await board.ready();
  forgiveDownloads(complaints);
});
