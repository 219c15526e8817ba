// Printing a rule that the reader has invented.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, test } from "./fixtures.js";
import { expectPages } from "./paper.js";
import { DIST, LOADER } from "./server.js";

const BOARD = `${LOADER}<plainsight-board></plainsight-board>`;
const SMALL = { rule: "~XooX XXoo", rows: 2, cols: 2 };
const LARGE = {
  rule: "XoXo/oXoX/oXoX/XoXo ooXX/XXoo/ooXX/XXoo XoXo/Xooo/XXoX/oXoX oXXo/XooX/oXXo/XooX",
  rows: 4,
  cols: 4,
};

/** Asks for the extra as a board does, or changes its query. */
const offer = (page, options) =>
  page
    .locator("plainsight-board")
    .first()
    .evaluate(
      async (board, query) => {
        await board.ready;
        const frame = board.shadowRoot.querySelector(".frame");
        const extra =
          frame.querySelector("[kind=print]") ??
          frame.appendChild(document.createElement("plainsight-extra"));
        extra.setAttribute("kind", "print");
        extra.setAttribute("query", query);
      },
      String(new URLSearchParams({ widget: "board", ...options })),
    );

const printer = (page) => page.getByRole("button", { name: "Print my rule" });

/** Notes when a window that the page opens is told to print. */
const watchPrinting = (page) =>
  page.evaluate(() => {
    const { open } = window;
    window.printed = [];
    window.open = () => {
      const view = open();
      view.print = () => window.printed.push(view.document.querySelectorAll(".sheet").length);
      return view;
    };
  });

async function openPages(page) {
  const [pages] = await Promise.all([page.waitForEvent("popup"), printer(page).click()]);
  await expect(pages.getByRole("button", { name: "Print" })).toBeVisible();
  return pages;
}

test("it prints under the strictest policy, from the embed folder alone, and leaves the host as it was", async ({
  page,
  post,
  site,
}) => {
  const requests = [];
  page.on("request", (it) => requests.push(it.url().slice(site.url.length)));
  await post(BOARD, {
    "content-security-policy":
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; img-src 'self'; " +
      "require-trusted-types-for 'script'; trusted-types 'none'",
  });
  const host = await page.content();
  await watchPrinting(page);
  await offer(page, LARGE);
  await printer(page).focus();
  await offer(page, SMALL);
  await expect(printer(page)).toBeFocused();
  expect(requests.filter((it) => it.includes("teach-"))).toEqual([]);

  const small = await openPages(page);
  await expect(small.locator("h3").first()).toHaveText("My own rule for 2×2");
  await expect(small.locator(".piece").nth(1)).toContainText("Even: keep X");
  await expect(small.locator(".piece").nth(1).locator(".mark")).toHaveText([..."XooX"]);
  await expect(small.locator(".window").first()).toHaveCSS("fill", "rgb(220, 220, 220)");
  await expectPages(small, 1, "small");
  await small.close();

  await offer(page, LARGE);
  await expectPages(await openPages(page), 2, "large");
  expect(await page.evaluate(() => window.printed)).toEqual([1, 2]);
  expect(await page.content()).toBe(host);
  expect(requests.filter((it) => !it.startsWith("embed/"))).toEqual(["post.html"]);
});

test("it prints from the offline file", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/plainsight-offline.html`).href);
  await watchPrinting(page);
  await offer(page, { rule: "oXoXoXXo XooXooXX XoXXoXoo", rows: 2, cols: 4 });
  const pages = await openPages(page);
  await expectAccessible(pages);
  await expectPages(pages, 1, "offline");
});

test("a rule that fails, and a window that is blocked, are each explained", async ({
  page,
  post,
  context,
}) => {
  await post(BOARD);
  await offer(page, { ...SMALL, rule: "XXoo XXoo" });
  await printer(page).click();
  const note = page.locator("[kind=print] .note");
  await expect(note).toContainText("a2 and b2");
  await expect.poll(() => context.pages().length).toBe(1);

  await page.evaluate(() => {
    window.open = () => null;
  });
  await printer(page).click();
  await expect(note).toContainText("Allow pop-ups");
});
