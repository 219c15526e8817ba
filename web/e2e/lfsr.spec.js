import { expect, expectNoOverflow, registers, test } from "./fixtures.js";

const readings = (lfsr) => lfsr.element.getByRole("definition");

test("the stored examples", async ({ embed }) => {
  const lfsr = await embed("", "lfsr");
  for (const { steps, result, ...options } of registers.steps) {
    await lfsr.show({ ...options, step: Math.max(steps, 0) });
    if (steps < 0) await lfsr.part("back").click();
    await expect(readings(lfsr).nth(2)).toHaveText(`${BigInt(result)}`);
    expect((await lfsr.result()).state).toBe(`${BigInt(result)}`);
  }
  for (const { period, ...options } of registers.periods) {
    await lfsr.show(options);
    await expect(readings(lfsr).last()).toHaveText(BigInt(period).toLocaleString("en"));
    expect((await lfsr.result()).period).toBe(period);
  }
});

test("a step shifts the row, and sends the tapped bits down the wires", async ({ page, embed }) => {
  const lfsr = await embed('state="0b1001"', "lfsr");
  const started = await lfsr.watchAnimations();
  await lfsr.part("next").click();
  await expect.poll(started).toEqual(expect.arrayContaining(["pulse", "shift"]));
  await expect(readings(lfsr)).toHaveText(["0011", "0x3", "3", "15"]);
  await expect(lfsr.checkbox("Cell 2")).toBeChecked();
  await expect(page.getByRole("img", { name: "Output so far: 1. To come: 0011" })).toBeVisible();
});

test("the sentence waits for the row, at every step", async ({ embed }) => {
  const lfsr = await embed("", "lfsr");
  const gap = async (host) => {
    host.next();
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const timing = (selector) =>
      host.shadowRoot.querySelector(selector).getAnimations()[0].effect.getComputedTiming();
    const gap = timing(".narration").delay - timing(".from-before .sliding").endTime;
    for (const animation of host.shadowRoot.getAnimations()) animation.finish();
    return gap;
  };
  for (let step = 0; step < 3; step++) expect(await lfsr.element.evaluate(gap)).toBe(0);
});

test("a click moves a tap or flips a cell", async ({ embed }) => {
  const lfsr = await embed("", "lfsr");
  for (const name of ["Tap 3", "Tap 2", "Cell 1"]) await lfsr.checkbox(name).click();
  await expect(lfsr.narration).toContainText("Every cell is 0");
  expect(await lfsr.options()).toMatchObject({ polynomial: "x^4+x^2+1", state: "0" });
});

test("the circuit is one tab stop, worked by the arrows", async ({ page, embed }) => {
  const lfsr = await embed('show="circuit narration" controls="steps"', "lfsr");
  for (const key of ["Tab", "Space", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(lfsr.checkbox("Tap 2")).toBeFocused();
  expect(await lfsr.options()).toMatchObject({
    polynomial: "x^4+x^3+x^2+1",
    state: "9",
    step: "0",
  });
  await page.keyboard.press("Tab");
  await expect(lfsr.button("First step")).toBeFocused();
});

test("a polynomial is typed or picked, and a bad one keeps its text", async ({ page, embed }) => {
  const lfsr = await embed("", "lfsr");
  await lfsr.button("Set up").click();
  await lfsr.enter("Polynomial", "x^7+x^6");
  await expect(lfsr.part("error")).toContainText("lacks the term 1");
  await expect(page.getByLabel("Polynomial")).toHaveValue("x^7+x^6");
  await lfsr.enter("Polynomial", "x^7+x^6+1");
  await lfsr.button("Reciprocal").click();
  await lfsr.button("Galois").click();
  await expect(page.getByText("XOR with 0x3.")).toBeVisible();
  await lfsr.button("64 bits").click();
  await expect(lfsr.checkbox("Cell 64")).toBeVisible();
  await page.setViewportSize({ width: 320, height: 600 });
  await expectNoOverflow(page);
});

test("it jumps, counts steps and recovers taps", async ({ page, embed }) => {
  const lfsr = await embed('polynomial="8,6,5,4" state="0xC4"', "lfsr");
  await lfsr.button("Jump").click();
  await lfsr.enter("Steps to jump", "255,000,000,000,000,001");
  await expect(readings(lfsr).nth(1)).toHaveText("0x89");
  await lfsr.enter("How many steps", "$C4");
  await expect(page.getByRole("status")).toContainText("in 254 steps");
  await lfsr.button("Recover").click();
  await lfsr.enter("Output bits", "00001 00101 10");
  await expect(page.getByRole("status")).toContainText("x⁵ + x³ + 1");
  await expect(page.getByRole("img", { name: "To come: 000010010110" })).toBeVisible();
});

test("a held-back state stays out of sight until it is guessed", async ({ embed }) => {
  const lfsr = await embed('state="9" answer="ask"', "lfsr");
  await expect(lfsr.element.getByRole("img")).toHaveCount(0);
  await lfsr.enter("What does it hold", "0011");
  await expect(readings(lfsr).first()).toHaveText("0011");
});

test("a mirrored register is numbered from the left, and its cells and taps can be pressed", async ({
  embed,
}) => {
  const lfsr = await embed('form="fibonacci-right" feedback="xnor" state="0"', "lfsr");
  const left = async (name) => (await lfsr.checkbox(name).boundingBox()).x;
  expect(await left("Cell 1")).toBeLessThan(await left("Cell 4"));
  await lfsr.checkbox("Cell 1").click();
  await lfsr.checkbox("Tap 1").click();
  expect(await lfsr.options()).toMatchObject({ state: "8", polynomial: "x^4+x^3+x+1" });
  await expect(lfsr.checkbox("Tap 1")).toBeChecked();
  expect(await left("Tap 1")).toBeCloseTo(await left("Cell 1"), 0);
});

test("a mask from a program is read, read another way, and taken away as code", async ({
  page,
  context,
  embed,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  const lfsr = await embed('view="spellings"', "lfsr");
  await lfsr.button("Set up").click();
  await lfsr.enter("Mask", "0x171");
  await lfsr.element.getByRole("button", { name: "A bit for every term" }).click();
  await expect(lfsr.element.getByRole("row", { name: "Galois, right" })).toContainText("0xB8");
  await lfsr.button("Code").click();
  await lfsr.button("Copy the Verilog").click();
  await expect(lfsr.element.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "state[7] ^ state[5] ^ state[4] ^ state[3]",
  );
  await expectNoOverflow(page);
});
