// What a printer and a camera make of a page.

import readQr from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./fixtures.js";

/** The text of a QR code. */
export async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return readQr(new Uint8ClampedArray(data), width, height)?.data;
}

/** Prints on A4 and on Letter, and keeps the files among the test's results. */
export async function expectPages(page, count, name) {
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: test.info().outputPath(`${name}-${format}.pdf`) });
    expect.soft(String(pdf).match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(count);
  }
  // A browser would shrink a page that is too wide, and its props would then not fit the rest.
  const spilling = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).length;
  await page.emulateMedia({ media: "print" });
  expect.soft(await page.locator(".sheet").evaluateAll(spilling), name).toBe(0);
  await page.emulateMedia({ media: null });
}
