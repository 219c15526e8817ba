// Figures in other languages. The rules that need no browser are in web/src/frame/testing/languages.rs.

import { readFileSync } from "node:fs";
import { expect, readJson, takeEvents, test, Widget } from "./fixtures.js";
import { DIST, LOADER } from "./server.js";

const NEXT = { en: "Next", es: "Siguiente", fr: "Suivant", de: "Weiter", zh: "下一步" };
const [, ...OTHERS] = Object.keys(NEXT);
const CATALOGUE = /embed\/(es|fr|de|zh)-/;

/** Runs in the page. Steps figures together, and gives what each says and holds at each step. */
async function stepTogether(figures) {
  const saidBy = ({ shadowRoot }) => {
    const texts = [];
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "placeholder"]) {
      for (const it of shadowRoot.querySelectorAll(`[${name}]`)) texts.push(it.getAttribute(name));
    }
    return texts;
  };
  await Promise.all(figures.map((it) => it.ready));
  // A walk has no end. The lock has 40,000 presses, which are taken in strides.
  const last = Number(figures[0].shadowRoot.querySelector(".stepper input")?.max ?? 12);
  const stride = last > 300 ? Math.ceil(last / 100) : 1;
  const steps = [];
  for (let step = 0; step < last + stride; step += stride) {
    for (const figure of figures) figure.options = { ...figure.options, step: String(step) };
    await new Promise((drawn) => setTimeout(drawn));
    const view = (it) => ({ said: saidBy(it), options: it.options, result: it.result });
    steps.push(figures.map(view));
  }
  return steps;
}

for (const { name } of readJson("../../target/registry.json")) {
  test(`five ${name} figures, one in each language, agree at every step and share no sentence`, async ({
    page,
    post,
  }) => {
    const tag = `plainsight-${name}`;
    const figures = Object.keys(NEXT).map((lang) => `<${tag} lang="${lang}"></${tag}>`);
    await post(LOADER + figures.join(""));
    const isSentence = (text) => /\p{L}{2,} \p{L}{2,} \p{L}{3,}|\p{Script=Han}/u.test(text);
    for (const views of await page.locator(tag).evaluateAll(stepTogether)) {
      const [english, ...others] = views;
      expect(english.said.some(isSentence)).toBe(true);
      for (const [at, { said, options, result }] of others.entries()) {
        expect([options, result]).toEqual([english.options, english.result]);
        const theirs = views.filter((_, index) => index !== at + 1).flatMap((it) => it.said);
        // A hidden message is the reader's own text.
        const isForeign = (it) => isSentence(it) && theirs.includes(it) && !/lighthouse/.test(it);
        expect(said.filter(isForeign), OTHERS[at]).toEqual([]);
      }
    }
  });
}

test("a figure follows the nearest lang, with any region, through a shadow root", async ({
  page,
  post,
}) => {
  const board = '<plainsight-board rows="1" cols="2" loading="eager"></plainsight-board>';
  await post(`${LOADER}<div lang="es-MX">${board}<p lang="FR_ca">${board}</p>
    <p lang="pt">${board}</p><p lang="">${board}</p><p lang="constructor">${board}</p></div>
    <div lang="zh-Hans"><div id="host"><template shadowrootmode="open"><p>${board}</p></template></div></div>`);
  const next = page.locator("[part=next]");
  await expect(next).toHaveText(["es", "fr", "en", "en", "en", "zh"].map((it) => NEXT[it]));
  const langs = await page.locator(".frame").evaluateAll((all) => all.map((it) => it.lang));
  expect(langs).toEqual(["es", "fr", "en", "en", "en", "zh"]);
  await page.locator("#host > p").evaluate((it) => it.setAttribute("lang", "de"));
  await expect(next.last()).toHaveText(NEXT.de);
});

test("a change of lang keeps the reader's work, and is not a change of view", async ({
  page,
  embed,
}) => {
  const board = await embed();
  const first = await board.result();
  await board.square("b2").click();
  await board.button("Paste").click();
  await board.element.getByRole("textbox").fill("KZ\nKK");
  const options = await board.options();
  await takeEvents(page);

  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await expect(board.part("next")).toHaveText(NEXT.de);
  await expect(board.element.getByRole("textbox")).toHaveValue("KZ\nKK");
  expect([await board.options(), await takeEvents(page)]).toEqual([options, []]);
  await board.element.locator(".drawer button").click();
  expect((await board.result()).coins).toBe("HTHH");

  await page.evaluate(() => document.documentElement.setAttribute("lang", "en"));
  await board.button("Undo").click();
  await board.button("Undo").click();
  expect(await board.result()).toEqual(first);
});

test("an English page fetches no catalogue, and a German one only what its figure needs", async ({
  page,
  embed,
}) => {
  const fetched = [];
  page.on("request", (it) => CATALOGUE.test(it.url()) && fetched.push(it.url().split("/").pop()));
  await embed();
  expect(fetched).toEqual([]);
  await embed('lang="de"');
  expect(fetched.map((it) => it.replace(/-\w+\.js/, ""))).toEqual(["de", "de-board"]);
});

test("a figure waits for a slow catalogue, and never shows English first", async ({
  page,
  post,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(CATALOGUE, (route) => released.then(() => route.continue()));
  const wasm = page.waitForResponse("**/*.wasm");
  await post(`${LOADER}<plainsight-board lang="fr"></plainsight-board>`);
  await wasm;
  await page.waitForTimeout(500);
  const board = page.locator("plainsight-board");
  expect(await board.evaluate((it) => it.shadowRoot.textContent)).toBe("");
  const first = await board.evaluateHandle(({ shadowRoot }) => {
    const seen = [];
    const look = () => seen.push(shadowRoot.querySelector("[part=next]")?.textContent);
    new MutationObserver(look).observe(shadowRoot, { subtree: true, childList: true });
    return seen;
  });
  release();
  await expect(board.locator("[part=next]")).toHaveText(NEXT.fr);
  expect(new Set((await first.jsonValue()).filter(Boolean))).toEqual(new Set([NEXT.fr]));
});

for (const file of [/embed\/de-\w+\.js/, /embed\/de-board-/]) {
  test(`without ${file} a figure is in English, and still shares`, async ({
    page,
    embed,
    complaints,
  }) => {
    await page.route(file, (route) => route.abort());
    const board = await embed('lang="de"');
    await expect(board.part("next")).toHaveText(NEXT.en);
    await board.part("share").click();
    await expect(page.getByLabel("Link to this view")).not.toHaveValue(/lang=/);
    expect(complaints.splice(0).filter((it) => !/Failed to load/.test(it))).toEqual([]);
  });
}

test("a failed download is explained in the figure's language", async ({
  page,
  post,
  complaints,
}) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await post(`${LOADER}<plainsight-board lang="de"></plainsight-board>`);
  await expect(page.locator("[part=error]")).toContainText("Verbindung");
  await page.unrouteAll();
  await page.locator("[part=retry]").click();
  await expect(page.locator("[part=next]")).toHaveText(NEXT.de);
  complaints.length = 0;
});

test("a bad option is shown in the figure's language, and told to the page in English", async ({
  page,
  embed,
}) => {
  const board = await embed('lang="de" rows="3"');
  await expect(board.part("error")).toContainText("Zweierpotenz");
  const [{ option, message }] = await takeEvents(page);
  expect([option, message]).toEqual(["rows", expect.stringContaining("not a power of two")]);
});

test("a link, a snippet and a picture carry the language", async ({ page, embed }) => {
  const board = await embed('lang="es-MX" mode="decode" step="1"');
  const narration = await board.narration.textContent();
  const svg = await board.element.evaluate(async (it) => (await it.picture("svg")).text());
  expect(svg).toContain(narration);

  await board.part("share").click();
  const [link, code] = [0, 1].map((at) =>
    board.element.locator("plainsight-extra textarea").nth(at),
  );
  await expect(code).toHaveValue(/<plainsight-board [^>]*lang="es"/);
  await expect(board.element.locator("plainsight-extra")).not.toContainText("Copy");
  await page.goto(await link.inputValue());
  await expect(new Widget(page.locator("plainsight-board")).narration).toHaveText(narration);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.locator("footer a")).toHaveAttribute("href", "../es/chessboard/");
});

test("marks are read aloud in the figure's language, and values are written in it", async ({
  page,
  post,
}) => {
  await post(`${LOADER}<div lang="de"><plainsight-board id="a" coins="HT" mark="square:b1"></plainsight-board>
    <plainsight-value for="a" of="coins"></plainsight-value></div>`);
  await expect(page.locator(".overlay .unseen").first()).toContainText("Feld b1");
  await expect(page.locator("plainsight-value")).toHaveText("KZ");
});

test("the one-file script fetches a language from beside itself, or finds it in the page", async ({
  page,
  post,
}) => {
  const board = '<plainsight-board lang="zh"></plainsight-board>';
  await post(`<script src="embed/plainsight.all.js"></script>${board}`);
  await expect(page.locator("[part=next]")).toHaveText(NEXT.zh);

  const inline = (file) => `<script>${readFileSync(`${DIST}/embed/${file}`, "utf8")}</script>`;
  await post(inline("plainsight.all.js") + board);
  await expect(page.locator("[part=next]")).toHaveText(NEXT.en);
  await post(inline("plainsight.all.js") + inline("plainsight.zh.js") + board);
  await expect(page.locator("[part=next]")).toHaveText(NEXT.zh);
});
