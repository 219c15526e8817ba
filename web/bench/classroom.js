// Making a class set of worksheets.

import { report } from "./report.js";

/**
 * Runs in the page. Asks for 35 sheets, and watches for gaps between frames until they are there.
 * @param {HTMLInputElement} field
 */
async function timeClassSet(field) {
  const start = performance.now();
  let [last, pause] = [start, 0];
  field.value = "35";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  while (!document.querySelector(".maker > [role=status]")?.textContent.includes("All 35")) {
    await new Promise(requestAnimationFrame);
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  }
  return { total: last - start, pause };
}

/** @param {import("./bench.js").Bench} bench */
export async function classSet({ browser, site }) {
  console.log("\nA class set of 35 sheets of 8×8, with QR codes");
  const classroom = await browser.newPage();
  await classroom.goto(`${site.url}teach/`);
  await classroom.getByLabel("public address").fill("example.org");
  await classroom.getByRole("button", { name: "Use it" }).click();
  await classroom.getByRole("combobox", { name: "Board" }).selectOption("8x8");
  await classroom.getByText("Ready to print.").waitFor();
  const times = await classroom.getByLabel("Different sheets").evaluate(timeClassSet);
  report("until all are ready", times.total, "ms");
  report("the longest pause", times.pause, "ms");
  await classroom.close();
}
