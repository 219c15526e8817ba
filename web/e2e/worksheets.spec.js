// The worksheets and the props on the teachers' page.

import { pathToFileURL } from "node:url";
import { expect, expectAccessible, expectNoOverflow, test, Widget } from "./fixtures.js";
import { expectPages, scan } from "./paper.js";
import { BOOK, servePublicAddress, setAddress } from "./public-address.js";
import { DIST } from "./server.js";

const SIZES = ["1x2", "2x2", "2x4", "4x4", "4x8", "8x8"];

const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`));
test.beforeAll(() => api.default());

test.beforeEach(servePublicAddress);
test.use({ deviceScaleFactor: 3 });

async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page
      .locator(".fields")
      .getByRole(/^\d+$/.test(value) ? "textbox" : "combobox", { name });
    await (/^\d+$/.test(value) ? field.fill(value) : field.selectOption(value));
  }
  await expect(page.getByRole("button", { name: "Print" })).toBeEnabled();
}

const square = (number) => "abcdefgh"[number % 8] + (8 - (number >> 3));
const ANSWERS = {
  decode: (query) => square(api.boardDecode(query).square),
  encode: (query) => square(api.boardEncode(query).flip),
  dice: ({ dice, magic }) => {
    const { turn } = api.moduleEncode({ faces: 6, shape: [6, 6], values: [...dice], magic });
    return `row ${Math.floor(turn / 6)}, column ${turn % 6}`;
  },
  registers: (query) =>
    api
      .lfsrStep({ ...query, steps: query.step })
      .toString(2)
      .padStart(5, "0"),
  pitfall: ({ byte, step }) => {
    const index = (api.pitfallRoom({ byte }).index + Number(step)) % 255;
    return api.pitfallRoom({ index }).byte.toString(2).padStart(8, "0");
  },
  cards: (query) =>
    api
      .cardTrick(query)
      .map((it) => `${it[0]}${"♣♠♦♥"["CSDH".indexOf(it[1])]}\ufe0e`)
      .join(" "),
};

for (const [topic, solve] of Object.entries(ANSWERS)) {
  test(`${topic}: a sheet's codes open its problems, and its key is right`, async ({ page }) => {
    await page.goto("teach/");
    await setAddress(page);
    await choose(page, { Board: "8x8", Topic: topic, Seed: "9", "Different sheets": "2" });
    const links = await page.locator(".problem a").evaluateAll((all) => all.map((it) => it.href));
    expect(await scan(page.locator(".problem a").first())).toBe(links[0]);
    expect(links.slice(0, links.length / 2)).not.toEqual(links.slice(links.length / 2));
    await expectAccessible(page);

    await choose(page, { Show: "The answer key" });
    const answers = links.map((link) => solve(Object.fromEntries(new URL(link).searchParams)));
    await expect(page.locator(".key .answer")).toHaveText(answers);
    await page.goto(links[0]);
    await page.getByRole("textbox").last().fill(answers[0]);
    await page.keyboard.press("Enter");
    await expect(page.locator(".remark.right")).toBeVisible();
  });
}

for (const level of ["support", "core", "stretch"]) {
  test(`${level}: every sheet and its key is one page, with nothing off its edge`, async ({
    page,
  }) => {
    test.slow();
    await page.goto("teach/");
    await setAddress(page);
    await choose(page, { Level: level, "Different sheets": "2" });
    const boards = ["decode", "encode"].flatMap((Topic) =>
      SIZES.map((Board) => ({ Topic, Board })),
    );
    const others = ["dice", "registers", "pitfall", "cards"].map((Topic) => ({ Topic }));
    for (const set of [...boards, ...others]) {
      for (const Show of ["sheets", "key"]) {
        await choose(page, { ...set, Show });
        await expectPages(page, 2, Object.values({ level, ...set, Show }).join("-"));
      }
    }
  });

  test(`${level}: a sheet and its key are accessible, and fit a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    for (const query of [
      "topic=encode",
      "topic=dice",
      "topic=pitfall",
      "topic=cards",
      "show=key",
    ]) {
      await page.goto(`teach/?level=${level}&${query}`);
      await expect(page.getByText("Ready to print.")).toBeVisible();
      // Until a sheet is in view, its height is only a guess.
      await page.locator(".sheet").scrollIntoViewIfNeeded();
      await expectAccessible(page, "main");
      await expectNoOverflow(page);
    }
  });
}

test("every prop prints on the pages that it is shown on, and the lesson plan on one", async ({
  page,
}) => {
  test.slow();
  await page.goto("teach/");
  for (const Topic of ["boards", "coins", "overlays", "pocket"]) {
    for (const Board of SIZES) {
      await choose(page, { Topic, Board });
      const more = { "coins 8x8": 2, "overlays 4x8": 3, "overlays 8x8": 6 }[`${Topic} ${Board}`];
      await expect(page.locator(".sheet")).toHaveCount(more ?? 1);
      await expectPages(page, more ?? 1, `${Topic}-${Board}`);
    }
    await expectAccessible(page, "main");
  }
  await page.goto("lesson-plan/");
  await expectPages(page, 1, "plan");
});

test("an overlay's windows lie over just its pattern's squares, and a coin fits a square", async ({
  page,
}) => {
  /** The size in millimetres of the first piece, and where some of its parts are. */
  const measure = async (topic, selector) => {
    await page.goto(`teach/?topic=${topic}&board=4x4`);
    await page.locator(".prop").scrollIntoViewIfNeeded();
    return page
      .locator(".piece, .strip")
      .first()
      .evaluate((piece, selector) => {
        const origin = piece.getBoundingClientRect();
        const place = (it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return [x - origin.x, y - origin.y, width, height].map(
            (px) => Math.round((px * 254) / 96) / 10,
          );
        };
        return [piece, ...piece.querySelectorAll(selector)].map(place);
      }, selector);
  };
  const near = (box) => box.map((it) => expect.closeTo(it, 0));
  const [outline, [x, y, width, height]] = await measure("boards", ".squares");
  expect([width, height]).toEqual(near([84, 84]));
  expect(await measure("overlays", ".window")).toEqual([outline, near([x + 43, y + 1, 40, 82])]);
  expect((await measure("coins", "circle"))[1].slice(2)).toEqual(near([18, 18]));
});

for (const [name, start] of [
  ["on the site", "teach/"],
  ["in the offline file", `${pathToFileURL(`${DIST}/plainsight-offline.html`)}#/teach/`],
]) {
  test(`${name}, a class set is made again from its address`, async ({ page, context }) => {
    await page.goto(start);
    await choose(page, {
      Topic: "encode",
      Board: "2x4",
      Level: "stretch",
      Seed: "77",
      "Different sheets": "3",
    });
    const query = "?topic=encode&board=2x4&level=stretch&seed=77&sheets=3&show=sheets#worksheets";
    expect(page.url().split("/teach/")[1]).toBe(query);
    await expect(page.getByLabel("Link to this set")).toHaveValue(page.url());

    const other = await context.newPage();
    await other.goto(page.url());
    await expect(other.getByText("All 3 are ready")).toBeVisible();
    expect(await other.locator(".sheets").innerHTML()).toBe(
      await page.locator(".sheets").innerHTML(),
    );

    await page.goto(`${start}?topic=overlays&board=2x2#worksheets`);
    await expect(page.getByRole("heading", { name: "Overlays for 2×2" })).toBeVisible();
    await choose(page, { Topic: "coins" });
    await page.getByRole("link", { name: "Plainsight" }).click();
    await page.goto(`${start}?topic=overlays&board=2x2#worksheets`);
    await expect(page.getByRole("heading", { name: "Overlays for 2×2" })).toBeVisible();
    await setAddress(page);
    await expect(page.getByLabel("Link to this set")).toHaveValue(
      `${BOOK}teach/?topic=overlays&board=2x2#worksheets`,
    );
  });
}

test("a link with a mistake names it, and one in another case or spelling works", async ({
  page,
}) => {
  for (const [query, message] of [
    ["topic=chess", "There is no such topic."],
    ["level=<b>hard</b>", "Level: give support, core or stretch."],
    ["board=3x3", "Size: give a board"],
    ["sheets=1e9", "give a number from 1 to 200"],
    ["show=all", "Show: give sheets, key or answers."],
    ["topic=Encode&board=2×4&level=+SUPPORT&seed=&utm_source=mail", "Find the coin to flip on 2×4"],
  ]) {
    await page.goto(`teach/?${query}`);
    await expect(page.getByText(message), query).toBeVisible();
  }
});

test("the answers of a class of thirty fit two pages", async ({ page }) => {
  await page.goto("teach/?sheets=30&show=answers");
  await expect(page.getByText("All 30 are ready")).toBeVisible();
  await expect(page.locator(".answer")).toHaveCount(180);
  await expectPages(page, 2, "answers");
});

test("the public address may be that of any page, and must be one", async ({ page }) => {
  await page.goto("teach/");
  const [field, status] = [
    page.getByLabel("public address"),
    page.locator(".address [role=status]"),
  ];
  const enter = async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
  for (const text of [
    "hello",
    "https://hello/",
    "12.5",
    "me@book.example",
    "ftp://book.example",
    "a b.org",
  ]) {
    await enter(text);
    await expect(status, text).toContainText("not a web address");
    await expect(field).toHaveValue(text);
  }
  await expect(page.locator(".problem a")).toHaveCount(0);
  const pages = [
    "",
    "index.html",
    "chessboard/#why",
    "de-bruijn",
    "lesson-plan/index.html",
    "embed/frame.html?widget=board",
    "plainsight-offline.html#/teach/",
  ];
  for (const [text, folder] of [
    ...pages.map((it) => [BOOK + it, `${BOOK}embed/`]),
    ["192.168.1.5:8080", "http://192.168.1.5:8080/embed/"],
    ["book.example/reteach", "https://book.example/reteach/embed/"],
    ["book.example/cards/embed", "https://book.example/cards/embed/"],
  ]) {
    await enter(text);
    await expect(status, text).toContainText(`lead to ${folder} `);
    await expect(status.getByRole("link")).toHaveAttribute(
      "href",
      `${folder}frame.html?widget=board`,
    );
  }
  await page.reload();
  await expect(field).toHaveValue("https://book.example/cards/embed/");
});

test("they are made under Trusted Types, and a saved set prints on as many pages", async ({
  page,
}) => {
  await page.route("**/teach/", async (route) => {
    const response = await route.fetch();
    const policy = {
      "content-security-policy": "require-trusted-types-for 'script'; trusted-types 'none'",
    };
    await route.fulfill({ response, headers: { ...response.headers(), ...policy } });
  });
  await page.goto("teach/");
  await setAddress(page);
  await choose(page, { Board: "8x8", Topic: "encode", "Different sheets": "3" });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as a web page" }).click(),
  ]);
  await download.saveAs(test.info().outputPath("sheets.html"));
  await page.goto(pathToFileURL(test.info().outputPath("sheets.html")).href);
  await expectPages(page, 3, "saved");
});

test("a bad seed is named, and kept", async ({ page }) => {
  await page.goto("teach/");
  await page.getByRole("textbox", { name: "Seed" }).fill("seven");
  await expect(page.getByText("Seed: “seven” is not")).toBeVisible();
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
});

test("a saved sheet can be done by keyboard and accessible names alone", async ({
  page,
  context,
}) => {
  await page.goto("teach/");
  await setAddress(page);
  await choose(page, { Seed: "5" });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as a web page" }).click(),
  ]);
  await download.saveAs(test.info().outputPath("sheets.html"));
  await page.goto(pathToFileURL(test.info().outputPath("sheets.html")).href);
  await expectAccessible(page);

  // All that is known of the patterns and the coins is what a screen reader would say.
  const example = await page.getByRole("group", { name: "Worked example" }).ariaSnapshot();
  const patterns = [...example.matchAll(/X is (?:columns|rows) (\w) (\w)/g)].map((it) =>
    it.slice(1),
  );
  const problem = page.getByRole("group", { name: "Problem 1" });
  const rows = [...(await problem.ariaSnapshot()).matchAll(/row "(\d) ([HT ]+)"/g)];
  const squares = rows.flatMap(([, rank, coins]) =>
    coins.split(" ").map((coin, col) => ({ coin, name: "abcd"[col] + rank })),
  );
  expect([patterns.length, squares.length]).toEqual([4, 16]);
  const isOn = (lines, { name }) => lines.some((line) => name.includes(line));
  const isOdd = (lines) =>
    squares.filter((it) => it.coin === "H" && isOn(lines, it)).length % 2 === 1;
  const { name } = squares.find((it) =>
    patterns.every((lines) => isOn(lines, it) === isOdd(lines)),
  );

  for (const text of ["Ada", name]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(text);
  }
  await expect(problem.getByRole("textbox", { name: "Which square is named?" })).toHaveValue(name);
  await page.keyboard.press("Tab");
  const [check] = await Promise.all([context.waitForEvent("page"), page.keyboard.press("Enter")]);
  await new Widget(check.locator("plainsight-board")).enter("Which square is named?", name);
  await expect(check.getByRole("status")).toContainText("Right");
});
