import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { barePage, LOADER } from "./server.js";

/** The most that each page may download, in gzipped KB. These are stored: each is what was last reached, and about 1% more. */
export const BUDGETS = JSON.parse(readFileSync(new URL("budgets.json", import.meta.url), "utf8"));

/** Opens a page and starts every figure. Gives the gzipped KB of each file that it downloads, and of them all. */
export async function weighPage(page, site, path) {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto(site.url + path);
  await page.locator("main *").evaluateAll((all) => Promise.all(all.map((it) => it.ready)));
  await page.waitForLoadState("networkidle");
  const weigh = async (address) => {
    const body = await (await fetch(address)).arrayBuffer();
    return [address.slice(site.url.length), gzipSync(body).length / 1000];
  };
  // The tests' server forbids caching, so each still asks for its stylesheet again.
  const files = Object.fromEntries(await Promise.all([...new Set(addresses)].map(weigh)));
  const bundles = addresses.filter((it) => /(?<!-rest)\.wasm$/.test(it)).length;
  return { files, bundles, total: Object.values(files).reduce((sum, size) => sum + size) };
}

/** The same, for a bare page with one widget. */
export function weighWidget(page, site, name) {
  const tag = `plainsight-${name}`;
  site.pages.set("one.html", { html: barePage(`${LOADER}<${tag}></${tag}>`) });
  return weighPage(page, site, "one.html");
}
