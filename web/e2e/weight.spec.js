// Every page is held to the size that it has reached, and downloads Yew and the frame once.

import { readdirSync } from "node:fs";
import { expect, readJson, test } from "./fixtures.js";
import { BUDGETS, weighPage, weighWidget } from "./weight.js";

for (const { name } of readJson("../../target/registry.json")) {
  test(`a page with one ${name} is within its budget`, async ({ page, site }) => {
    const { files, bundles, total } = await weighWidget(page, site, name);
    expect(bundles).toBe(1);
    expect(total).toBeLessThanOrEqual(BUDGETS.widgets[name]);
    expect(files["embed/plainsight.js"]).toBeLessThanOrEqual(BUDGETS.loader);
  });
}

const TOOLS = ["embedding.md", "teach.md", "lesson-plan.md"];

for (const file of readdirSync(new URL("../lessons", import.meta.url))) {
  if (TOOLS.includes(file)) continue;
  const path = file === "home.md" ? "./" : file.replace(".md", "/");
  test(`${path} is within its budget, and has one bundle`, async ({ page, site }) => {
    const { bundles, total } = await weighPage(page, site, path);
    expect(bundles).toBe(1);
    expect(total).toBeLessThanOrEqual(BUDGETS.pages[path]);
  });
}
