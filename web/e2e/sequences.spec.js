// The reader's own sequence, the bit scan and the crash offset.

import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

test("a typed sequence shows its flaws, and is walked once mended", async ({ page, embed }) => {
  const widget = await embed("", "debruijn");
  await widget.button("Set up").click();
  await widget.enter("Your own sequence", "0001 1011");
  await expect(widget.element.locator(".verdict")).toContainText("Not a de Bruijn sequence");
  await expect(widget.element.locator(".evidence .framed")).toHaveText(["011", "011"]);
  await expect(widget.element.locator(".wheel .window")).toHaveCount(2);
  await expect(widget.element.locator(".absent")).toHaveText("010");
  await expectAccessible(page, "plainsight-debruijn");
  await expectNoOverflow(page);

  await widget.enter("Your own sequence", "0001110100");
  await expect(widget.element.locator(".verdict")).toContainText("k = 2 and n = 3");
  await widget.part("next").click();
  await expect(widget.element.getByRole("img", { name: /used 2 of the 8/ })).toBeVisible();
});

test("a constant leads to its bit scan, whose bits take taps and keys", async ({ page, embed }) => {
  const widget = await embed('sequence="0x077CB531" number="0x58"', "debruijn");
  await widget.button("Bit scan").click();
  for (let step = 0; step < 4; step++) await widget.part("next").click();
  const found = widget.element.locator(".read b");
  await expect(widget.narration).toContainText("Entry 7 of the table holds 3.");
  await widget.button("Bit 3 is 1").click();
  await expect(found).toHaveText("4");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(found).toHaveText("2");
  await widget.button("Highest bit").click();
  await expect(widget.element.locator(".verdict")).toContainText("does not work for the highest");
  await expectAccessible(page, "plainsight-debruijn");
});

test("a scan of 64 bits fits a phone, with its table and Next", async ({ page, embed }) => {
  const widget = await embed('sequence="0x03F79D71B4CB0A89" mode="scan" step="end"', "debruijn");
  await expect(widget.element.locator(".entries b")).toHaveCount(64);
  await expect(widget.part("next")).toBeInViewport({ ratio: 1 });
  await expectNoOverflow(page);
});

test("a pasted value is turned round and found, and the pattern is copied", async ({
  page,
  context,
  embed,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await embed('length="12"', "cyclic");
  await widget.enter("What the debugger printed", "rip  0x6161616d6161616c");
  await expect(widget.narration).toContainText("8 bytes wide, but n is 4");
  await widget.button("Find its first 4 bytes").click();
  await expect(widget.element.locator(".cells")).toHaveText(["6161616c", "6c616161", "laaa"]);
  await expect(widget.element.locator(".hit").first()).toHaveAttribute("data-target", "offset:44");
  expect(await widget.result()).toEqual({ letters: "laaa", offset: "44" });

  await widget.button("Pattern").click();
  await widget.element.getByRole("button", { name: /^Copy/ }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("aaaabaaacaaa");
});
