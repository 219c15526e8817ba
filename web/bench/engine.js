// Core, native and in wasm, beside the `lyndon` crate, pwntools and `galois`.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { report } from "./report.js";

/** How many times as fast as `lyndon` we mean to be, by the size of the alphabet. */
const LEADS = { 10: 3, 2: 1.5 };

/**
 * Runs in the page. Gives the median time of each size, and the mean times of the small sums.
 * @param {{k: number, n: number}[]} sizes
 */
async function timeWasm(sizes) {
  const api = await import("./api/plainsight.js");
  await api.default();
  const median = (/** @type {() => unknown} */ call) => {
    const times = Array.from({ length: 15 }, () => {
      const start = performance.now();
      call();
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[7];
  };
  const symbols = api.deBruijn({ k: 26, n: 4 });
  const ranks = () => {
    for (let at = 0; at < 450_000; at += 45) {
      api.deBruijnRank({ k: 26, window: symbols.subarray(at, at + 4) });
    }
  };
  const register = { polynomial: "64,63,61,60", form: "galois", state: 1 };
  const jump = () => api.lfsrStep({ ...register, steps: 10n ** 18n });
  const period = () => api.lfsrPeriod(register);
  const mean = (/** @type {() => unknown} */ call) =>
    median(() => Array.from({ length: 50 }, call)) / 50;
  return {
    jump: { time: mean(jump), value: String(jump()) },
    period: { time: mean(period), value: String(period()) },
    generation: sizes.map(({ k, n }) => {
      const into = new Uint8Array(k ** n).fill(1);
      return {
        given: median(() => api.deBruijn({ k, n, into })),
        made: median(() => api.deBruijn({ k, n })),
        filling: median(() => new Uint8Array(k ** n).fill(1)),
      };
    }),
    rank: {
      time: median(ranks) / 10_000,
      value: String(api.deBruijnRank({ k: 26, window: [25, 25, 25, 25] })),
    },
  };
}

/** @param {import("./bench.js").Bench} bench */
export async function engine({ open }) {
  const cargo = ["bench", "--quiet", "--package", "plainsight-core", "--bench", "peers"];
  const native = JSON.parse(String(execFileSync("cargo", cargo)));
  const { page } = await open("cube");
  const wasm = await page.evaluate(timeWasm, native.generation);
  await page.close();
  const script = fileURLToPath(new URL("peers.py", import.meta.url));
  const peers = JSON.parse(String(execFileSync(process.env.PEER_PYTHON ?? "python3", [script])));

  console.log("\nWriting out a de Bruijn sequence");
  for (const [index, { k, n, ours, lyndon }] of native.generation.entries()) {
    const lead = `${(lyndon / ours).toFixed(1)} times as fast as lyndon's ${lyndon.toFixed(1)}`;
    report(`(${k}, ${n}), native, into a buffer`, ours, "ms", lyndon / LEADS[k], lead);
    const { given, made, filling } = wasm.generation[index];
    report(`(${k}, ${n}), wasm, into a buffer`, given, "ms", 2 * ours);
    const alone = `just filling one takes ${filling.toFixed(1)}`;
    report(`(${k}, ${n}), wasm, into a new array`, made, "ms", undefined, alone);
  }

  const beside = (/** @type {string} */ sum, /** @type {number} */ lead) => {
    for (const [what, ours] of Object.entries({ native: native[sum], wasm: wasm[sum] })) {
      if (ours.value !== peers[sum].value) throw new Error(`${sum}: ${what} and its peer disagree`);
      const more = `${Math.round(peers[sum].time / ours.time).toLocaleString("en")} times as fast`;
      report(what, 1000 * ours.time, "µs", (1000 * peers[sum].time) / lead, more);
    }
  };
  console.log(
    `\nFinding a window at (26, 4), which takes pwntools up to ${peers.rank.time.toFixed(0)} ms`,
  );
  beside("rank", 10_000);
  console.log("\nA jump of 10^18 steps at 64 bits, beside galois");
  beside("jump", 1);
  console.log("\nA period at 64 bits, beside galois");
  beside("period", 1);
}

/** Runs in the page. Gives the slowest of several calls of each API function, the first included. */
async function timeSums() {
  const api = await import("./api/plainsight.js");
  await api.default();
  const slowest = (/** @type {number} */ count, /** @type {(run: number) => unknown} */ call) => {
    const times = Array.from({ length: count }, (_, run) => {
      const start = performance.now();
      call(run);
      return performance.now() - start;
    });
    return Math.max(...times);
  };
  const register = { polynomial: "64,63,61,60", state: 1 };
  return {
    jump: slowest(20, () => api.lfsrStep({ ...register, steps: 10n ** 18n })),
    period: slowest(62, (run) =>
      api.lfsrPeriod({ state: 1, polynomial: run ? [64, run] : register.polynomial }),
    ),
    index: slowest(5, (run) => api.lfsrIndex({ polynomial: "32,22,2,1", from: 1, to: 2 + run })),
    route: slowest(255, (from) => api.pitfallRoute({ from })),
  };
}

/** @param {import("./bench.js").Bench} bench */
export async function sums({ open }) {
  console.log("\nThe slowest call, in wasm");
  const { page } = await open("cube");
  const times = await page.evaluate(timeSums);
  await page.close();
  report("a jump of 10^18 steps, 64 bits", times.jump, "ms");
  report("a period, 64 bits", times.period, "ms");
  report("an index, 32 bits", times.index, "ms");
  report("the route, from any room", times.route, "ms");
}
