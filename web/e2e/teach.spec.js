// In the classroom: Play and Practice.

import { pathToFileURL } from "node:url";
import { expect, test, Widget } from "./fixtures.js";
import { scan } from "./paper.js";
import { servePublicAddress, setAddress } from "./public-address.js";
import { DIST } from "./server.js";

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
