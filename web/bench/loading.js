// What a page downloads, and how soon it is of use on a slow phone, beside JSXGraph and CindyJS.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { barePage, DIST, LOADER, serve } from "../e2e/server.js";
import { BUDGETS, weighPage, weighWidget } from "../e2e/weight.js";
import { median, slowCpu, slowNetwork } from "./conditions.js";
import { report } from "./report.js";

/** What we would like a page to weigh, in KB. Its budget is what it must. */
const TARGETS = { board: 135, widget: 150, "modules/": 340, page: 260 };

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @param {string} path within the peers' node_modules */
const peer = (path) => readFileSync(join(process.env.PEER_MODULES ?? "node_modules", path));

const JSXGRAPH = "jsxgraph/distrib/jsxgraphcore.js";

/** The least that could be called a board: 64 discs, each of which changes colour when pressed. */
const JSXGRAPH_BOARD = `<div id="box" style="width:400px;height:400px"></div>
<script src="jsxgraph.js"></script>
<script>
  const board = JXG.JSXGraph.initBoard("box", { boundingbox: [0, 8, 8, 0], showNavigation: false });
  board.suspendUpdate();
  for (let at = 0; at < 64; at++) {
    const look = { fixed: true, size: 18, withLabel: false, showInfobox: false, color: "gold" };
    const coin = board.create("point", [(at % 8) + 0.5, (at >> 3) + 0.5], look);
    coin.on("down", () => {
      coin.setAttribute({ color: "silver" });
      dispatchEvent(new Event("flipped"));
    });
  }
  board.unsuspendUpdate();
</script>`;

/** @param {import("./bench.js").Bench} bench */
export async function sizes({ browser, site, names }) {
  console.log("\nAll that a page with one widget downloads, gzipped");
  for (const name of names) {
    const page = await browser.newPage();
    const { total, files } = await weighWidget(page, site, name);
    if (name === "board") report("the loader", files["embed/plainsight.js"], "KB");
    report(name, total, "KB", TARGETS[name] ?? TARGETS.widget);
    await page.close();
  }
  report("JSXGraph's script alone", gzipSync(peer(JSXGRAPH)).length / 1000, "KB");
  report(
    "CindyJS's, minified",
    gzipSync(peer("cindyjs/build/js/Cindy.closure.js")).length / 1000,
    "KB",
  );

  console.log("\nAll that a page of the book downloads, with every figure started");
  for (const path of Object.keys(BUDGETS.pages)) {
    const page = await browser.newPage();
    report(path, (await weighPage(page, site, path)).total, "KB", TARGETS[path] ?? TARGETS.page);
    await page.close();
  }
}

/** The site as a real host sends it, gzipped. */
async function serveGzipped() {
  const site = await serve();
  const add = (/** @type {string} */ name, /** @type {Buffer | string} */ body) => {
    const headers = {
      "content-type": TYPES[extname(name)] ?? "text/html",
      "content-encoding": "gzip",
    };
    site.pages.set(name.replace(/index\.html$/, ""), { html: gzipSync(body), headers });
  };
  for (const name of readdirSync(DIST, { recursive: true }).filter(extname)) {
    add(name.replaceAll("\\", "/"), readFileSync(join(DIST, name)));
  }
  add("jsxgraph.js", peer(JSXGRAPH));
  add("theirs.html", barePage(JSXGRAPH_BOARD));
  add("ours.html", barePage(`${LOADER}<plainsight-board></plainsight-board>`));
  return site;
}

/** Runs in the page, from its start. Presses a coin in every frame, until one flips and is painted. */
function pressUntilFlipped() {
  window.firstClick = new Promise((resolve) => {
    let isFlipped = false;
    for (const type of ["flipped", "plainsight-change"])
      addEventListener(type, () => (isFlipped = true));
    const press = () => {
      const coin =
        document.querySelector("plainsight-board")?.shadowRoot?.querySelector("[data-square]") ??
        document.querySelector("ellipse");
      if (coin) {
        const { x, y, width, height } = coin.getBoundingClientRect();
        const at = {
          clientX: x + width / 2,
          clientY: y + height / 2,
          bubbles: true,
          composed: true,
        };
        for (const type of ["pointerdown", "pointerup", "click"]) {
          coin.dispatchEvent(new PointerEvent(type, { ...at, pointerType: "mouse", buttons: 1 }));
        }
      }
      if (isFlipped) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(press);
    };
    requestAnimationFrame(press);
  });
}

/** Runs in a chapter. Reads it from top to bottom, and tells when things came and how far they moved. */
async function readChapter() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  for (const figure of document.querySelectorAll("figure > :first-child")) {
    figure.scrollIntoView({ block: "center", behavior: "instant" });
    await new Promise(requestAnimationFrame);
    await figure.ready;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return { paint: paint.startTime, wasm: wasm.responseEnd, shift };
}

/** @param {import("./bench.js").Bench} bench */
export async function loading({ browser }) {
  const site = await serveGzipped();
  const visit = async (/** @type {string} */ path, /** @type {() => unknown} */ measure) => {
    const page = await browser.newPage({ viewport: { width: 412, height: 800 } });
    await Promise.all([slowCpu(page), slowNetwork(page)]);
    if (path.endsWith(".html")) await page.addInitScript(pressUntilFlipped);
    await page.goto(site.url + path);
    const measured = await page.evaluate(measure);
    await page.close();
    return measured;
  };

  console.log("\nFrom navigation to a working first click, on a slow network and a slowed CPU");
  const [ours, theirs] = [[], []];
  for (let round = 0; round < 7; round++) {
    ours.push(await visit("ours.html", () => window.firstClick));
    theirs.push(await visit("theirs.html", () => window.firstClick));
  }
  const times = `${median(ours).toFixed(0)} ms against ${median(theirs).toFixed(0)}`;
  report("ours, beside JSXGraph's", median(ours) / median(theirs), "× ", 2 / 3, times);

  console.log("\nThe first chapter, likewise");
  const { paint, wasm, shift } = await visit("chessboard/", readChapter);
  report("first paint, before the wasm is in", paint, "ms", wasm);
  report("layout shift, in thousandths", 1000 * shift, "  ", 0);
  site.close();
}
