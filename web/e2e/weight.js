import { gzipSync } from "node:zlib";
import { barePage, LOADER } from "./server.js";

export const LOADER_BUDGET = 7_000;

/** The most that a page with one widget may download, in gzipped bytes. */
export const budget = (name) => ({ board: 240_000, debruijn: 263_000 })[name] ?? 228_000;

/** Opens a page with one widget, and gives the gzipped size of everything that it downloads. */
export async function weigh(page, site, name) {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  const tag = `plainsight-${name}`;
  site.pages.set("one.html", { html: barePage(`${LOADER}<${tag}></${tag}>`) });
  await page.goto(`${site.url}one.html`);
  await page.locator(tag).evaluate((element) => element.ready);
  const size = async (address) => {
    const body = await (await fetch(address)).arrayBuffer();
    return { file: address.slice(site.url.length), bytes: gzipSync(body).length };
  };
  const files = await Promise.all(addresses.map(size));
  return {
    files,
    page: files.reduce((sum, { bytes }) => sum + bytes, 0),
    loader: files.find(({ file }) => file === "embed/plainsight.js").bytes,
  };
}
