// What the site remembers of a reader, and that an embedded figure remembers nothing.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, expectNoOverflow, readJson, test, Widget } from "./fixtures.js";
import { setAddress } from "./public-address.js";
import { DIST, LOADER } from "./server.js";

const KEY = "plainsight-progress";
const SAMPLE = readJson("../../released/progress.json");
const OFFLINE = `${pathToFileURL(`${DIST}/plainsight-offline.html`)}#/`;

async function figure(page, selector) {
  const widget = new Widget(page.locator(selector));
  await widget.element.scrollIntoViewIfNeeded();
  await widget.ready();
  return widget;
}

const problem = (page) => figure(page, 'plainsight-board[seed="21"][answer]');
const practice = (page) => figure(page, "plainsight-board[mode=practice]");
const rehearsal = (page) => figure(page, "plainsight-cards[mode=practice]:not([controls])");
const performance = (page) => figure(page, "plainsight-cards[mode=perform]");

const label = (widget) => widget.element.locator("+ .progress-note");
const tallies = (page, list = "header") => page.locator(`${list} .progress-tally`);
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const square = (board, number) => board.element.locator(`[data-square="${number}"]`);

/** A change is stored by a timer, so one that is set now runs after it. */
const settled = (page) => page.evaluate(() => new Promise((done) => setTimeout(done)));

async function store(page, text) {
  await page.goto("teach/");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
}

async function solve(page) {
  const board = await problem(page);
  await square(board, (await board.result()).named).click();
  await expect(label(board)).toHaveText("Solved");
}

/** Does a problem of Practice's first level, whose one pattern is the right-hand square. */
async function practise(board) {
  const [{ coins, side }, { named, flip }] = [await board.options(), await board.result()];
  const answer = side === "first" ? flip : named;
  expect(coins).toHaveLength(2);
  await board.enter("Heads on X", String(answer));
  await expect(board.narration).toContainText("tap");
  await square(board, answer).click();
  await board.button("Next problem").click();
}

for (const [name, root] of [
  ["on the site", "./"],
  ["in the offline file", OFFLINE],
]) {
  test(`${name}, a solved problem and Practice's level survive a reload, and can be cleared`, async ({
    page,
  }) => {
    await page.goto(`${root}chessboard/`);
    await solve(page);
    await practise(await practice(page));
    await practise(await practice(page));
    await settled(page);
    await page.reload();
    await expect(label(await problem(page))).toHaveText("Solved");
    expect(await (await problem(page)).options()).toMatchObject({ answer: "ask" });
    expect(await (await practice(page)).options()).toMatchObject({
      level: "2",
      rows: "2",
      step: "0",
    });

    await page.getByRole("link", { name: "Plainsight" }).click();
    await expect(tallies(page, ".gallery")).toHaveAccessibleName(/^2 of \d+ problems solved$/);
    await expect(tallies(page)).toHaveCount(1);
    const before = await stored(page);
    await page.locator("main").getByRole("button", { name: "Clear my progress" }).press("Enter");
    await expect(page.locator(".progress-tally")).toHaveCount(0);
    expect(await stored(page)).toBeNull();
    await page.keyboard.press("Enter");
    expect(await stored(page)).toBe(before);

    await page.getByRole("link", { name: "Learn the trick" }).click();
    await page.getByText("Chapters", { exact: true }).click();
    await page.getByRole("button", { name: "Clear my progress" }).click();
    await expect(page.locator(".progress-note")).toHaveCount(0);
    expect(await (await practice(page)).options()).toMatchObject({ level: "1" });
  });

  test(`${name}, the magician's method survives a reload, and leaves the lesson's examples alone`, async ({
    page,
  }) => {
    await page.goto(`${root}cards/`);
    const cards = await rehearsal(page);
    await cards.button("Set up").click();
    await cards.button("granddaddy").click();
    await expect(label(await performance(page))).toContainText("“granddaddy”");
    await page.reload();
    for (const widget of [await rehearsal(page), await performance(page)]) {
      await widget.element.evaluate((it) => it.reset());
      expect(await widget.options()).toMatchObject({ method: "granddaddy" });
    }
    expect(await (await figure(page, "#ring")).options()).toMatchObject({ method: "lfsr" });
  });
}

test("a wrong guess, Reveal and Show me solve nothing, and a drill that is finished does", async ({
  page,
}) => {
  await page.goto("chessboard/");
  const board = await problem(page);
  await square(board, (await board.result()).named ^ 1).click();
  await board.button("Reveal").click();
  await page.goto("cards/");
  const drill = await figure(page, "plainsight-cards[drill=trick]");
  const pick = (card) => drill.element.locator(`[data-target="pick:${card}"]`).click();
  const { cards } = await drill.result();
  for (const card of cards.slice(0, 4)) await pick(card);
  await drill.button("Show me").click();
  await settled(page);
  expect(await stored(page)).toBeNull();

  await drill.element.evaluate((it) => it.reset());
  for (const card of cards) await pick(card);
  await expect(label(drill)).toHaveText("Practised");
});

test("what the first release stored still opens, and moves nothing", async ({ page }) => {
  const places = () =>
    page
      .locator("main > *, .gallery h3, footer")
      .evaluateAll((all) =>
        all
          .filter((it) => !it.matches(".progress-clear"))
          .map((it) => [it.offsetTop, it.offsetHeight]),
      );
  await page.setViewportSize({ width: 360, height: 640 });
  await store(page, JSON.stringify(SAMPLE));
  await page.goto("./");
  await expect(tallies(page, ".gallery")).toHaveText(["2/4", "1/5"]);
  await page.getByText("Chapters", { exact: true }).click();
  await expectAccessible(page, "header, .gallery li > .progress-tally, .progress-clear");
  await expectNoOverflow(page);
  for (const board of await page.locator("figure > plainsight-board").all())
    await board.evaluate((it) => it.ready);
  const withProgress = await places();
  await page.evaluate(() => {
    for (const it of document.querySelectorAll(".progress-tally, .progress-clear")) it.remove();
  });
  expect(await places()).toEqual(withProgress);

  await page.goto("chessboard/");
  await expect(label(await problem(page))).toHaveText("Solved");
  expect(await (await practice(page)).options()).toMatchObject({ level: "4", side: "first" });
  await expect(label(await practice(page))).toHaveText("Practised");
  await page.goto("cards/");
  await expect(page.locator(".progress-note.solved")).toHaveCount(1);
  expect(await (await performance(page)).options()).toMatchObject({ method: "pcr3" });
});

test("a chapter that has been edited is counted afresh, and what is unknown is kept", async ({
  page,
}) => {
  const solved = [SAMPLE.solved[0], "board?seed=404"];
  await store(
    page,
    JSON.stringify({ version: 1, solved, chapters: { chessboard: solved }, more: 7 }),
  );
  await page.goto("chessboard/index.html");
  await expect(tallies(page)).toHaveText(`1/${await page.locator("[data-problem]").count()}`);
  expect(JSON.parse(await stored(page))).toMatchObject({ solved, more: 7 });
});

test("a later version's data is left alone, even by Clear", async ({ page }) => {
  const later = JSON.stringify({ ...SAMPLE, version: 2 });
  await store(page, later);
  await page.goto("chessboard/");
  await expect(page.locator(".progress-note, .progress-tally")).toHaveCount(0);
  await solve(page);
  await page.getByText("Chapters", { exact: true }).click();
  await page.getByRole("button", { name: "Clear my progress" }).click();
  expect(await stored(page)).toBe(later);
});

test("rubbish in storage stops nothing", async ({ page }) => {
  test.slow();
  for (const rubbish of [
    "{oops",
    "null",
    '{"version":1,"solved":7,"chapters":{"cards":null,"__proto__":[1]},"practice":[],"method":{}}',
    '{"version":1,"practice":{"level":"99","side":"x"},"method":"<b>"}',
  ]) {
    await store(page, rubbish);
    await page.goto("cards/");
    const cards = await performance(page);
    expect(await cards.options()).toMatchObject({ method: "lfsr" });
    await expect(label(cards)).toHaveCount(0);
    await page.goto("chessboard/");
    expect(await (await practice(page)).options()).toMatchObject({ level: "1" });
    await solve(page);
    expect(JSON.parse(await stored(page)).solved).toEqual([SAMPLE.solved[0]]);
  }
});

const HINDRANCES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("f", (localStorage.getItem("f") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};

for (const [name, hinder] of Object.entries(HINDRANCES)) {
  test(`where storage is ${name}, progress lasts for the page`, async ({ page }) => {
    await page.addInitScript(hinder);
    await page.goto("chessboard/");
    await solve(page);
    await practise(await practice(page));
    await expect(tallies(page)).toHaveText(/^2\//);
    await page.reload();
    await problem(page);
    await expect(page.locator(".progress-note, .progress-tally")).toHaveCount(0);
  });
}

test("two tabs add to each other's progress, and nothing is sent anywhere", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("chessboard/");
  const board = await practice(other);
  await problem(page);
  const sent = [];
  context.on(
    "request",
    (it) =>
      (it.method() === "GET" && /\/(embed|assets)\/[\w.-]+$/.test(it.url())) || sent.push(it.url()),
  );
  await solve(page);
  await practise(board);
  for (const tab of [page, other]) await expect(tallies(tab)).toHaveText(/^2\//);
  expect([sent, await context.cookies()]).toEqual([[], []]);
});

test("a deck keeps and restores nothing", async ({ page }) => {
  await store(page, JSON.stringify(SAMPLE));
  await page.route("**/chessboard/", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('<body class="chapter"', '<body class="deck"');
    await route.fulfill({ response, body });
  });
  await page.goto("chessboard/");
  await practise(await practice(page));
  await settled(page);
  await expect(page.locator(".progress-note")).toHaveCount(0);
  expect(JSON.parse(await stored(page))).toEqual(SAMPLE);
});

test("an embedded figure stores nothing in its host's page, not even the public address", async ({
  page,
  post,
  context,
}) => {
  await post(`${LOADER}<figure><plainsight-board seed="21" mode="decode" answer="ask"></plainsight-board></figure>
    <figure><plainsight-board mode="practice" controls="steps"></plainsight-board></figure>`);
  await practise(await practice(page));
  const board = await problem(page);
  await square(board, (await board.result()).named).click();
  await board.button("Present").click();
  await board.button("QR code").click();
  await setAddress(page);
  await expect(page.getByLabel("Or send this link")).toHaveValue(/^https:\/\/book\.example/);
  await page.goto("embed/frame.html?widget=board&mode=practice");
  await practise(await practice(page));
  await settled(page);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});
