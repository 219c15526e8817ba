import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";

const SIZES = ["rows=1 cols=2", "rows=2 cols=2", "rows=2 cols=4", "rows=4 cols=4"];

const grid = (board, name) => board.element.getByRole("grid", { name });
const cell = (board, name, square) =>
  grid(board, name).getByRole("gridcell", { name: new RegExp(`^${square},`) });
const mark = (board, pattern, square) => cell(board, `Pattern ${pattern}`, square);
const coin = (board, square) => cell(board, "jailer", square);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a rule is invented, stepped through and found again, by touch alone", async ({ embed }) => {
    const board = await embed();
    await board.button("Invent").tap();
    await mark(board, 1, "a2").tap();
    await mark(board, 1, "b1").tap();
    await mark(board, 2, "a2").tap();
    await expect(coin(board, "a2")).toHaveAccessibleName(/reads X\sX/);
    const { works, beatenBy, coins, magic } = await board.result();
    expect({ works, beatenBy }).toEqual({ works: false, beatenBy: { coins, magic } });
    await board.button("Hint").tap();
    await expect(board.element.locator(".remark")).toContainText("pattern 2");

    await mark(board, 2, "b2").tap();
    await expect(board.element.getByText("I give in!")).toBeVisible();
    expect(await board.result()).toMatchObject({ works: true, beatenBy: null });
    await board.button("Decode with it").tap();
    await board.part("next").tap();
    await board.part("next").tap();
    await expect(board.narration).toContainText("the magic square");
    expect(await board.options()).toMatchObject({ mode: "decode", rule: "Xo/oX XX/oo" });
    await board.button("Invent").tap();
    await expect(mark(board, 1, "b1")).toHaveAccessibleName("b1, X");
  });

  test("the chessboard's tabs stay on one line", async ({ embed }) => {
    const board = await embed();
    const top = async (name) => (await board.button(name).boundingBox()).y;
    expect(await top("XOR")).toBe(await top("Explore"));
  });

  for (const size of SIZES) {
    test(`${size} fits from its picture to Next, which stays put`, async ({ page, embed }) => {
      const board = await embed(`mode=invent ${size}`);
      const [picture, next] = [board.element.locator(".picture"), board.part("next")];
      const height = async () => {
        const [from, to] = [await picture.boundingBox(), await next.boundingBox()];
        return Math.round(to.y + to.height - from.y);
      };
      const first = await height();
      expect(first).toBeLessThanOrEqual(640);
      expect((await mark(board, 1, "a1").boundingBox()).width).toBeGreaterThanOrEqual(30);
      for (const step of ["1", "2", "end"]) {
        await board.set("step", step);
        expect(await height()).toBe(first);
      }
      await expectNoOverflow(page);
      await expectAccessible(page, "plainsight-board");
    });
  }
});

test("a rule is painted, and a flip is tried, by keyboard alone", async ({ page, embed }) => {
  const board = await embed("mode=invent rows=2 cols=2 controls=steps");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight", "Space", "ArrowDown", "Enter");
  await press("Tab", "ArrowDown", "Space", "ArrowRight", "Space");
  await expect(mark(board, 2, "b1")).toBeFocused();
  expect(await board.options()).toMatchObject({ rule: "oX/oX oo/XX", step: "0" });
  await press("PageDown");
  await expect(board.narration).toContainText("Count the heads");
  await press("Tab", "ArrowDown", "Space");
  await expect(board.narration).toContainText("If she flips a1");
});

test("no step of the jailer's answer names his square", async ({ embed }) => {
  const board = await embed('mode=invent rule="oXoX ooXo" coins=HTTH magic=b1');
  for (let step = 1; step <= 6; step++) {
    await board.part("next").click();
    expect((await board.result()).named).not.toBe(3);
  }
  await expect(board.narration).toContainText("None names b1");
  await expect(board.element.getByRole("gridcell", { name: "one of several" })).toHaveCount(2);
  await expect(coin(board, "b2")).toHaveAccessibleName(/its flip names a2/);
});

test("a first view of a rule that works draws no extra", async ({ embed }) => {
  const board = await embed('mode=invent rule="XooX XXoo"');
  const print = board.element.locator("plainsight-extra[kind=print]");
  await expect(print).toHaveCount(0);
  await board.button("Put it on paper").click();
  await expect(print).toHaveAttribute("query", /rule=Xo%2FoX\+XX%2Foo/);
});

for (const size of SIZES.slice(1)) {
  test(`${size} is wide and not tall on a projector`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const board = await embed(`mode=invent ${size}`);
    for (const width of [880, 1100]) {
      await page.addStyleTag({ content: `main { width: ${width}px; max-width: none }` });
      expect((await board.element.boundingBox()).height).toBeLessThanOrEqual(720);
      expect((await grid(board, "Pattern 1").boundingBox()).width).toBeGreaterThan(165);
    }
  });
}
