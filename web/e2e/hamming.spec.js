import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, expectAccessible, expectNoOverflow, test, Widget } from "./fixtures.js";
import { messageIn, photograph } from "./hiding.js";
import { DIST, LOADER } from "./server.js";

const SECRET = "Zoë: <b>9</b> & 🙂 + 100%";
const HIDING = `mode="hide" message="${SECRET}"`;

const lines = (widget) => widget.element.locator(".lines p");

/** The drawer that saves and opens pictures. */
async function openDrawer(page, widget) {
  await widget.button("Save or open a picture").click();
  const drawer = widget.element.locator(".hideout");
  return {
    drawer,
    quotation: drawer.locator("blockquote"),
    async open(name, contents) {
      const buffer = await contents;
      const chooser = page.waitForEvent("filechooser");
      await widget.button("Open a picture").click();
      await (await chooser).setFiles({ name, mimeType: "", buffer });
      await expect(drawer).toContainText(name);
    },
    async save() {
      const download = page.waitForEvent("download");
      await widget.button("Save PNG with message").click();
      return readFileSync(await (await download).path());
    },
  };
}

async function expectRoundTrip(page, widget) {
  const { open, save, quotation } = await openDrawer(page, widget);
  await open("cat.jpg", photograph(200, 150).jpeg().toBuffer());
  await open("again.png", save());
  await expect(quotation).toHaveText((await widget.result()).message);
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one scratch is found, two are noticed, and three fool it", async ({ embed }) => {
    const widget = await embed("", "hamming");
    await widget.enter("Your message", "Hello!");
    await expect(lines(widget)).toHaveText(["Hello!", "Hello!", /Hello!\s*intact/]);
    await widget.square("d5").tap();
    await expect(lines(widget)).toHaveText(["Hello!", "Hehlo!", /Hello!\s*mended/]);
    await expect(widget.narration).toContainText("name d5");
    await widget.square("g3").tap();
    await expect(lines(widget).last()).toHaveText("damage noticed");
    await widget.square("c7").tap();
    await expect(lines(widget).last()).toContainText("fooled");
    expect(await widget.result()).toMatchObject({ square: 27 ^ 46 ^ 10, fooled: true });
  });

  test("a tap on the picture enlarges that block", async ({ embed }) => {
    const widget = await embed(HIDING, "hamming");
    await widget.element.locator('[data-target="block:20"]').tap();
    await expect(widget.narration).toContainText("Block 20 names");
    await widget.pattern(2).tap();
    await expect(widget.square("c4")).toHaveAccessibleName(/on X/);
  });
});

test("a bit is scratched by keyboard, and the steps mend it", async ({ page, embed }) => {
  const widget = await embed('data="1011"', "hamming");
  await widget.square("a2").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(widget.square("b1")).toHaveAccessibleName("b1, 1, scratched, named");
  await page.keyboard.press("End");
  await expect(widget.square("b1")).toHaveAccessibleName("b1, 0, flipped");
  await expect(widget.narration).toContainText("ECC memory");
});

test("a sentence survives saving and reopening, and nothing else is fetched or sent", async ({
  page,
  embed,
}) => {
  const widget = await embed('mode="hide"', "hamming");
  await widget.enter("Your message", SECRET);
  const requests = [];
  page.on(
    "request",
    (it) => it.url().startsWith("blob:") || requests.push(`${it.method()} ${it.url()}`),
  );
  const { drawer, open, save, quotation } = await openDrawer(page, widget);
  await expect(drawer).toContainText("does not encrypt");
  expect(requests.join()).not.toContain("stego");

  const png = await save();
  expect(await messageIn(png)).toBe(SECRET);
  await widget.enter("Your message", "Something else");
  await open("lighthouse (1).png", png);
  await expect(quotation).toHaveText(SECRET);
  expect(
    requests.filter((it) => !/^GET .*\/embed\/(extras|stego)-\w+\.(js|wasm)$/.test(it)),
  ).toEqual([]);
  await expectAccessible(page, "plainsight-hamming");
});

test("the reader's own PNG changes by just the pixels that are counted", async ({
  page,
  embed,
}) => {
  const { drawer, open, save } = await openDrawer(page, await embed(HIDING, "hamming"));
  const own = await photograph(203, 99, 4).png().toBuffer();
  await open("own.png", own);
  await expect(drawer).toContainText("No message was found in own.png.");
  const [before, after] = await Promise.all(
    [own, await save()].map((it) => sharp(it).raw().toBuffer()),
  );
  const changed = [...before.keys()].filter((at) => before[at] !== after[at]);
  expect(new Set(changed.map((at) => `${at % 4} ${Math.abs(before[at] - after[at])}`))).toEqual(
    new Set(["2 1"]),
  );
  await expect(drawer).toContainText(`by changing ${changed.length} pixels`);
});

test("every kind of picture can carry a message", async ({ page, embed }) => {
  const { open, save, quotation } = await openDrawer(page, await embed(HIDING, "hamming"));
  const kinds = {
    "palette.png": (it) => it.png({ palette: true, colours: 16 }),
    "grey.png": (it) => it.toColourspace("b-w").png(),
    "deep.png": (it) => it.toColourspace("rgb16").png(),
    "clear.png": (it) => it.ensureAlpha(0).png(),
    "interlaced.png": (it) => it.withIccProfile("p3").png({ progressive: true }),
    "misnamed.png": (it) => it.jpeg(),
    "web.webp": (it) => it.webp(),
    "small.avif": (it) => it.avif(),
    "old.gif": (it) => it.gif(),
  };
  for (const [name, write] of Object.entries(kinds)) {
    await open(name, write(photograph(90, 70)).toBuffer());
    await expect(quotation).toHaveCount(0);
    await open(`saved-${name}.png`, save());
    await expect(quotation, name).toHaveText(SECRET);
  }
});

test("a phone's JPEG is turned upright and shrunk", async ({ page, embed }) => {
  const { drawer, open, save } = await openDrawer(page, await embed(HIDING, "hamming"));
  const jpeg = photograph(400, 300).resize(4032, 3024).withMetadata({ orientation: 6 }).jpeg();
  await open("IMG_0001.JPG", jpeg.toBuffer());
  await expect(drawer).toContainText("shrunk to 1,536 × 2,048");
  const png = await save();
  expect(await sharp(png).metadata()).toMatchObject({ width: 1536, height: 2048 });
  expect(await messageIn(png)).toBe(SECRET);
});

test("a file that cannot be used is told why, and the last picture is kept", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const widget = await embed(HIDING, "hamming");
  const { drawer, open, save } = await openDrawer(page, widget);
  await open("tiny.png", photograph(32, 32).png().toBuffer());
  await expect(drawer).toContainText("tiny.png is too small. It has room for 8 bytes");
  await expect(widget.button("Save PNG with message")).toBeDisabled();

  const png = await photograph(90, 70).png().toBuffer();
  const huge = Buffer.from(png);
  for (const at of [16, 20]) huge.writeUInt32BE(70_000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [name, file, words] of [
    ["huge.png", huge, "is too large. It has 70,000 × 70,000 pixels"],
    [
      `${"long".repeat(30)}.png`,
      Buffer.from("Dear diary, this is no picture."),
      "is not a picture",
    ],
    ["empty.png", Buffer.alloc(0), "is not a picture"],
    ["half.png", png.subarray(0, png.length / 2), "cannot be opened. It is damaged"],
  ]) {
    await open(name, file);
    await expect(drawer.getByRole("status")).toContainText(`${name} ${words}`);
    await expectNoOverflow(page);
  }

  await widget.button("Correct").click();
  await widget.button("Hide").click();
  await widget.enter("Your message", "Hi");
  await widget.button("Save or open a picture").click();
  const saved = await save();
  expect([(await sharp(saved).metadata()).width, await messageIn(saved)]).toEqual([32, "Hi"]);
});

test("it works under a strict content security policy", async ({ page, post }) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; " +
    "img-src 'self'; require-trusted-types-for 'script'";
  await post(`${LOADER}<plainsight-hamming ${HIDING}></plainsight-hamming>`, {
    "content-security-policy": policy,
  });
  await expectRoundTrip(page, new Widget(page.locator("plainsight-hamming")));
});

test("it works in the offline file, from the one-file script", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}/plainsight-offline.html`)}#/hamming/`);
  await expectRoundTrip(page, new Widget(page.locator("plainsight-hamming").last()));
});
