// Each limit in docs/limits.md: a value at it is taken, and one past it is refused with the limit named.

import { expect, takeEvents, test } from "./fixtures.js";

const { default: init, ...api } = await import("../../dist/api/plainsight.js");

const nines = (digits) => "9".repeat(digits);
const spread = (length) => `H${"T".padStart(length - 1)}`;
const zeros = (count) => "0".repeat(count);

const FIGURES = [
  ["board", { rows: 32, cols: 32 }, { cols: 64 }, /1,024/],
  ["module", { faces: 2, shape: Array(10).fill(2) }, { shape: Array(11).fill(2) }, /1,024/],
  ["jail", { target: nines(100) }, { target: nines(101) }, /100/],
  ["wire", { message: "1e100" }, { message: "1e101" }, /100/],
  ["lfsr", { polynomial: "64,63,61,60" }, { polynomial: "65,47" }, /64/],
  ["debruijn", { k: 36, n: 2 }, { k: 37 }, /36/],
  ["debruijn", { n: 127 }, { n: 128 }, /127/],
  ["debruijn", { k: 4, n: 63 }, { n: 64 }, /2\^127/],
  ["debruijn", { n: 20, method: "ccr1" }, { n: 21 }, /2\^20/],
  ["lock", { alphabet: "01", n: 20 }, { n: 21 }, /2\^20/],
  ["track", { length: 2 ** 20 }, { length: 2 ** 20 + 1 }, /2\^20/],
  ["torus", { window: "5x4" }, { window: "7x3" }, /2\^20/],
  ["board", { coins: spread(100_000) }, { coins: spread(100_001) }, /100,000/],
];

for (const [index, [name, at, past, limit]] of FIGURES.entries()) {
  test(`limit ${index + 1}: ${name}'s ${Object.keys(past)}`, async ({ page, embed }) => {
    const attributes = Object.entries(at).map(([option, value]) => `${option}="${value}"`);
    const widget = await embed(attributes.join(" "), name);
    expect(await widget.result()).not.toBeNull();

    const [[option, value]] = Object.entries(past);
    await widget.set(option, String(value));
    await expect(widget.part("error")).toContainText(limit);
    expect(await takeEvents(page)).toMatchObject([{ type: "plainsight-error" }]);

    await widget.set(option, String(at[option]));
    await expect(widget.part("error")).toHaveCount(0);
  });
}

/** Where the value at the limit is too slow or too large to try here, the argument is a smaller one. */
const FUNCTIONS = [
  ["boardDecode", { coins: zeros(2 ** 20) }, { coins: zeros(2 ** 21) }, /1,048,576|2\^20/],
  ["moduleShape", { faces: 2, squares: 2 ** 20 }, { squares: 2 ** 21 }, /1,048,576|2\^20/],
  ["jailEncode", { cells: [], target: nines(1000) }, { target: nines(1001) }, /1,000/],
  ["wireEncode", { message: "1e1000" }, { message: "1e1001" }, /1,000/],
  ["lfsrStep", { polynomial: [128, 7], state: 1, steps: 1 }, { polynomial: [129, 5] }, /128/],
  ["lfsrIndex", { polynomial: [32, 22, 2, 1], from: 1, to: 2 }, { polynomial: [33, 20] }, /32/],
  ["lfsrRecover", { bits: zeros(4096) }, { bits: zeros(4097) }, /4,096/],
  ["deBruijn", { k: 256, n: 2 }, { k: 257 }, /256/],
  ["deBruijn", { k: 2, n: 28 }, { n: 29 }, /2\^28/],
  ["deBruijn", { k: 2, n: 22, method: "prefer-same" }, { n: 23 }, /2\^22/],
  ["deBruijn", { k: 2, n: 22, method: "prefer-opposite" }, { n: 23 }, /2\^22/],
  ["deBruijnUnrank", { k: 2, n: 127, position: 5 }, { n: 128 }, /127/],
  ["deBruijnRank", { k: 4, window: zeros(63) }, { window: zeros(64) }, /2\^127/],
  ["cutDown", { k: 2, length: 2 ** 22 }, { length: 2 ** 22 + 1 }, /2\^22/],
  ["orientable", { n: 23 }, { n: 24 }, /23|2\^22/],
  ["torus", { k: 2, window: [4, 4] }, { window: [6, 5] }, /2\^28/],
  ["lockSequence", { alphabet: "01", n: 20 }, { n: 29 }, /2\^28/],
];

test("each function takes its limit, and names it when it is passed", async () => {
  await init();
  for (const [name, at, past, limit] of FUNCTIONS) {
    expect.soft(() => api[name]({ ...at, ...past }), name).toThrow(limit);
    expect.soft(() => api[name](at), name).not.toThrow();
  }
});

/** A good argument for each function. */
const SAMPLES = {
  boardDecode: { coins: "HTTH", rows: 2, cols: 2 },
  boardEncode: { coins: "HTTH", magic: 1 },
  moduleDecode: { faces: 6, shape: [2], values: [1, 2] },
  moduleEncode: { faces: 6, shape: [2], values: [1, 2], magic: 1 },
  moduleShape: { faces: 6, squares: 12 },
  jailDecode: { cells: [[1, 2]] },
  jailEncode: { cells: [[1, 2]], target: 3 },
  wireDecode: { points: [], spikes: [[1, 2]] },
  wireEncode: { spikes: [[1, 2]], message: 3 },
  panopticonSend: { code: "123456789", announced: [1], dice: 15 },
  panopticonReceive: { symbols: [1, 1, 1, "H", 0, 0, 0], announcements: [], dice: 15 },
  lfsrStep: { polynomial: "4,3", state: 1, steps: 5, form: "galois" },
  lfsrPeriod: { polynomial: "4,3", state: 1 },
  lfsrIndex: { polynomial: "4,3", from: 1, to: 2 },
  lfsrRecover: { bits: "0110" },
  lfsrSpellings: { mask: 12, state: 1, form: "fibonacci-right", feedback: "xnor" },
  lfsrIdentify: { states: [1, 2, 4, 9] },
  hammingEncode: { data: "1011" },
  hammingDecode: { bits: "00110011" },
  deBruijnCheck: { sequence: "0011", n: 2, alphabet: "01" },
  bitScanTable: { constant: "0x077CB531", scan: undefined },
  cyclic: { length: 9, n: 2, alphabet: "abc" },
  cyclicFind: { value: "gaaa", n: 4, alphabet: "a-z", endian: "big" },
  pitfallRoom: { index: 3 },
  pitfallRoute: { from: 3 },
  nesState: { game: "smb", steps: 3, repaired: true },
  deBruijn: { k: 2, n: 2, method: "granddaddy", into: new Uint8Array(4) },
  deBruijnRank: { k: 2, window: "01" },
  deBruijnUnrank: { k: 2, n: 2, position: 1 },
  deBruijnNext: { k: 2, window: "01", method: "ccr1" },
  deBruijnPrevious: { k: 2, window: "01" },
  cutDown: { k: 2, length: 5 },
  orientable: { n: 5 },
  torus: { k: 2, window: [2, 2] },
  lockSequence: { alphabet: "ab", n: 2 },
  lockFind: { alphabet: "ab", code: "ba" },
  cardTrick: { colours: "10110", method: "pcr3" },
  wardenDays: { k: 2, row: "01" },
  wardenMove: { k: 2, row: "01" },
};

const ODD = [
  ...[undefined, null, true, 0, 1, -1, 0.5, Number.NaN, 2 ** 32, 2 ** 53, 2n ** 128n, -(2n ** 63n)],
  ...["", " ", "é😀", "\ud800", nines(5000), {}, Symbol("odd"), () => 1, new Float64Array(2)],
  ...[[], [[]], [null], [0], [-1], [2 ** 32, 2 ** 32], [[1], [1, 2, 3]], [{}], Array(2 ** 32 - 1)],
];

test("any value in any field gives a result or an error of ours", async () => {
  await init();
  expect(Object.keys(SAMPLES).sort()).toEqual(Object.keys(api).sort());
  const faults = [];
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const before = api[name](sample);
    for (const field of Object.keys(sample)) {
      for (const [index, value] of ODD.entries()) {
        try {
          api[name]({ ...sample, [field]: value });
        } catch (error) {
          const isOurs = error.constructor === Error && /^\w+: .{5,300}$/.test(error.message);
          if (!isOurs) faults.push(`${name}, ${field}, value ${index}: ${error}`);
        }
      }
    }
    expect(api[name](sample)).toEqual(before);
  }
  expect(faults).toEqual([]);
});
