// Downloads that fail, and taps that come before them.

import { readdirSync, readFileSync } from "node:fs";
import { expect, readJson, test, Widget } from "./fixtures.js";
import { cut, forgiveDownloads, hold, tryAgain, withoutTimer } from "./outages.js";
import { barePage, DIST, LOADER } from "./server.js";

const names = readJson("../../target/registry.json").map(({ name }) => name);

const BOARD = "<plainsight-board></plainsight-board>";
const CONNECTION = "could not be downloaded. Check your connection";

test.afterEach(({ complaints }) => forgiveDownloads(complaints));

test("every widget says that the network is down, and starts when it is back", async ({
  page,
  context,
  post,
}) => {
  await withoutTimer(page);
  await post(LOADER);
  await context.setOffline(true);
  await page.evaluate((names) => {
    window.errors = [];
    addEventListener("plainsight-error", ({ detail }) => window.errors.push(detail.option));
    const tags = names.map((it) => `<plainsight-${it} loading="eager"></plainsight-${it}>`);
    document.querySelector("main").innerHTML = tags.join("");
  }, names);
  await expect(page.locator("[part=error]")).toContainText(names.map(() => CONNECTION));
  await tryAgain(page);
  await expect(page.locator("[part=error]").first()).toContainText(CONNECTION);
  await expect(page.getByRole("button", { name: "Try again" }).first()).toBeFocused();

  await context.setOffline(false);
  await expect(page.locator(".figure")).toHaveCount(names.length);
  await expect(page.locator("[part=error]")).toHaveCount(0);
  await page.locator("main > *").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
  expect(await page.evaluate(() => window.errors)).toEqual(names.map(() => null));
});

for (const file of ["js", "wasm"]) {
  test(`a bundle whose ${file} failed stops no other, and comes by the button`, async ({
    page,
    post,
  }) => {
    await withoutTimer(page);
    const mend = await cut(page, new RegExp(`board-\\w+\\.${file}`));
    await post(`${LOADER}${BOARD}${BOARD}<plainsight-cube></plainsight-cube>`);
    const board = new Widget(page.locator("plainsight-board").last());
    await expect(page.locator("plainsight-cube [part=next]")).toBeVisible();
    await expect(board.part("error")).toContainText(CONNECTION);
    await board.element.evaluate((element) => element.next());
    await page.waitForLoadState("networkidle");
    mend();
    await tryAgain(page);
    await expect(page.getByRole("grid")).toHaveCount(2);
    expect(await board.step()).toBe(1);
  });
}

test("half a download is not blamed on a policy, and is tried again after a pause", async ({
  page,
  post,
}) => {
  const half = async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length >> 1) });
  };
  await page.route("**/*.wasm", half);
  await post(LOADER + BOARD);
  await expect(page.locator("[part=error]")).toContainText(CONNECTION);
  await expect(new Widget(page.locator("plainsight-board")).ready()).rejects.not.toThrow(/unsafe/);
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByRole("grid")).toBeVisible();
});

test("after a new release it suggests reloading, which works despite the cache", async ({
  page,
  site,
}) => {
  const loader = readFileSync(`${DIST}/embed/plainsight.js`, "utf8");
  const headers = { "content-type": "text/javascript", "cache-control": "max-age=600" };
  const old = loader.replace(/(cube|extras)-\w{8}/g, "$1-00000000");
  const cube = "<div hidden><plainsight-cube></plainsight-cube></div>";
  site.pages.set("embed/plainsight.js", { html: old, headers });
  site.pages.set("old.html", { html: barePage(LOADER + BOARD + cube) });
  await page.goto("old.html");
  site.pages.delete("embed/plainsight.js");

  const board = new Widget(page.locator("plainsight-board"));
  await board.part("share").click();
  await expect(board.part("error")).toContainText("try reloading the page");
  await page.locator("main > div").evaluate((it) => it.removeAttribute("hidden"));
  await expect(page.locator("plainsight-cube [part=error]")).toContainText("try reloading");
  await page.reload();
  await board.part("share").click();
  await expect(board.button("Save PNG")).toBeVisible();
});

test("the share drawer and the QR code are tried again", async ({ page, embed }) => {
  await withoutTimer(page);
  await page.addInitScript(() =>
    localStorage.setItem("plainsight-folder", "https://book.example/embed/"),
  );
  // A touch fetches this file, whose arrival would try the others again before the button does.
  await hold(page, "**/*-rest.wasm");
  const [mendExtras, mendTeach] = [await cut(page, /extras-/), await cut(page, /teach-/)];
  const board = await embed();
  await board.part("share").click();
  await expect(board.part("error")).toContainText(CONNECTION);
  mendExtras();
  await tryAgain(page);
  await expect(board.button("Save PNG")).toBeVisible();

  await board.part("share").click();
  await board.button("Present").click();
  await board.button("QR code").click();
  await expect(board.part("error")).toContainText(CONNECTION);
  mendTeach();
  await tryAgain(page);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(board.part("error")).toHaveCount(0);
});

test("the worksheets are tried again, and the form keeps what was typed", async ({ page }) => {
  await withoutTimer(page);
  const mend = await cut(page, /teach-/);
  await page.goto("teach/");
  await page.getByLabel("Different sheets").fill("2");
  await expect(page.getByText(CONNECTION)).toBeVisible();
  await page.waitForLoadState("networkidle");
  mend();
  await tryAgain(page);
  await expect(page.getByText("All 2 are ready")).toBeVisible();
});

test("the site tries its loader and its form again", async ({ page }) => {
  await withoutTimer(page);
  const mend = await cut(page, /(plainsight|builder)\.js/);
  await page.goto("embedding/");
  await expect(page.getByText(CONNECTION)).toHaveCount(2);
  mend();
  await page.getByRole("button", { name: "Try again" }).last().click();
  await expect(page.getByLabel("The code")).toHaveValue(/<plainsight-board/);
  await expect(page.getByText(CONNECTION)).toHaveCount(0);
});

test("an element with no children says that it is on its way, and a frame keeps its room", async ({
  page,
  post,
}) => {
  const release = await hold(page, "**/*.wasm");
  await post(`${LOADER}${BOARD}<iframe height="500" src="embed/frame.html?widget=cube"></iframe>`);
  await expect(page.getByText("on its way")).toBeVisible();
  await expect(page.frameLocator("iframe").getByText("on its way")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCSS("height", "500px");
  release();
  await expect(page.getByText("on its way")).toHaveCount(0);
});

test("a shared link whose script failed offers to try again", async ({ page }) => {
  const mend = await cut(page, /plainsight\.js/);
  await page.goto("embed/frame.html?widget=board&magic=c5");
  mend();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.getByRole("gridcell", { name: /^c5.*magic/ })).toBeVisible();
});

test.describe("a tap on a still", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("is kept, though the loader is late and the wasm fails at first", async ({ page }) => {
    await withoutTimer(page);
    const [release, mend] = [await hold(page, /plainsight\.js/), await cut(page, "**/*.wasm")];
    await page.goto("./", { waitUntil: "commit" });
    const still = page.locator("#challenge > [role=img]");
    const box = await still.locator(".square").nth(49).boundingBox();
    const label = () => still.evaluate((it) => getComputedStyle(it, "::before").content);
    expect(await label()).toContain("on its way");
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expect(still).toHaveClass("tapped");

    release();
    const board = new Widget(page.locator("#challenge"));
    await expect(board.part("error")).toBeInViewport({ ratio: 1 });
    await page.mouse.wheel(0, 3000);
    await page.waitForLoadState("networkidle");
    mend();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(board.square("b2")).toHaveAccessibleName(/magic/);
  });

  // The folders of other languages have names of two letters.
  const pages = readdirSync(DIST, { recursive: true }).filter((it) =>
    /^\w[\w-]{2,}\/index.html/.test(it),
  );
  const chapters = pages.map((it) => readFileSync(`${DIST}/${it}`, "utf8"));

  for (const tagName of names.map((name) => `plainsight-${name}`)) {
    test(`of ${tagName} does what a tap on the figure does`, async ({ page, site }) => {
      const figures = chapters
        .join("")
        .match(new RegExp(`<figure><${tagName}[ >].*?</${tagName}>`, "gs"));
      const html = figures.find(
        (it) =>
          !/^[^>]*>[^>]*(controls="(static|none)"|answer=|mode="(build|decode)"|autoplay)/.test(it),
      );
      // One copy is tapped in its picture, one on Next, and one on its slider.
      const head =
        '<link rel="stylesheet" href="../assets/site.css"><script src="../assets/site.js"></script>';
      const body = head + LOADER.replace("embed", "../embed") + `${html}</figure>`.repeat(3);
      site.pages.set("stills/", { html: barePage(body).replace("embed/icon", "../embed/icon") });

      const tapAll = async () => {
        for (const [at, target] of [
          ".figure svg:not(.icon)",
          ".next",
          ".stepper input",
        ].entries()) {
          const it = page.locator(tagName).nth(at).locator(`${target} >> visible=true`).first();
          if ((await it.count()) === 0) continue;
          await it.evaluate((it) => it.scrollIntoView({ block: "center" }));
          const { x, y, width, height } = await it.boundingBox();
          const farEnd = (await it.evaluate(({ value, max }) => value === max)) ? 1 : width - 1;
          const across = at === 2 ? farEnd : Math.min(width, 300) * 0.43;
          // A click has whole coordinates, and a pointer event need not.
          await page.touchscreen.tap(Math.round(x + across), Math.round(y + height * 0.43));
        }
      };
      const views = () =>
        page
          .locator(tagName)
          .evaluateAll((all) => Promise.all(all.map((it) => it.ready.then(() => it.options))));

      const release = await hold(page, "**/*.wasm");
      await page.goto("stills/");
      await tapAll();
      release();
      await views();
      const early = await views();

      await page.reload();
      const untouched = await views();
      await tapAll();
      expect(await views()).not.toEqual(untouched);
      expect(early).toEqual(await views());
    });
  }
});
