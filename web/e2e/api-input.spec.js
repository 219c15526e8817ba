import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`));

test.beforeAll(() => api.default());

const board = { coins: "HTTH/TTHT" };
const dice = { faces: 12, shape: [2, 2], values: [10, 11, 0, 3] };
const cells = [[-3, 2]];
const points = [
  [0, 0],
  [1, "1/3"],
];
const register = { polynomial: "x^4+1", state: 3 };
const window = [10, 11, 12];
const week = { code: "000000042", announced: [4] };
const announcements = [{ day: 4, digit: 0 }];
const lock = { alphabet: "👍🏽❤️", n: 1 };

/**
 * For each function: an argument, the part of its result to give back, a call that takes it, and
 * what that call must give.
 */
const ROUND_TRIPS = {
  boardDecode: [board, "square", (magic) => api.boardEncode({ ...board, magic }).flip, 0],
  boardEncode: [{ ...board, magic: 2 }, "coins", (coins) => api.boardDecode({ coins }).square, 2],
  moduleDecode: [dice, null, (magic) => api.moduleEncode({ ...dice, magic }).turn, 0],
  moduleEncode: [
    { ...dice, magic: [1, 0] },
    "values",
    (values) => api.moduleDecode({ ...dice, values }),
    2,
  ],
  moduleShape: [
    { faces: 12, squares: 4 },
    null,
    (shape) => api.moduleDecode({ ...dice, shape }),
    0,
  ],
  jailDecode: [{ cells }, null, (target) => api.jailEncode({ cells, target }), 0n],
  jailEncode: [
    { cells, target: 7 },
    null,
    (cell) => api.jailDecode({ cells: [...cells, [cell, 1]] }),
    7n,
  ],
  wireDecode: [{ points }, null, (message) => api.wireEncode({ points, message }), "0"],
  wireEncode: [
    { points, message: 7 },
    null,
    (x) => api.wireDecode({ points, spikes: [[x, 1]] }),
    "7",
  ],
  lfsrStep: [
    { ...register, steps: 2 },
    null,
    (state) => api.lfsrStep({ ...register, state, steps: -2 }),
    3n,
  ],
  lfsrPeriod: [register, null, (steps) => api.lfsrStep({ ...register, steps }), 3n],
  lfsrIndex: [
    { ...register, from: 3, to: 12 },
    null,
    (steps) => api.lfsrStep({ ...register, steps }),
    12n,
  ],
  lfsrRecover: [
    { bits: "0001 0001 0001" },
    "taps",
    (polynomial) => api.lfsrPeriod({ polynomial, state: 1 }),
    4n,
  ],
  pitfallRoom: [{ index: 41 }, "byte", (byte) => api.pitfallRoom({ byte }).index, 41],
  pitfallRoute: [{}, "screens", (index) => api.pitfallRoom({ index }).index, 205],
  nesState: [
    { game: "tetris", steps: 9 },
    null,
    (window) =>
      api.deBruijnUnrank({ k: 256, n: 2, position: api.deBruijnRank({ k: 256, window }) }),
    () => api.nesState({ game: "tetris", steps: 9 }),
  ],
  deBruijn: [{ k: 2, n: 2 }, null, (coins) => api.boardDecode({ coins }).square, 1],
  deBruijnRank: [
    { k: 16, window },
    null,
    (position) => [...api.deBruijnUnrank({ k: 16, n: 3, position })],
    window,
  ],
  deBruijnUnrank: [
    { k: 16, n: 3, position: 3899 },
    null,
    (window) => api.deBruijnRank({ k: 16, window }),
    3899n,
  ],
  deBruijnNext: [
    { k: 16, window },
    null,
    (next) => api.deBruijnRank({ k: 16, window: [11, 12, next] }),
    3900n,
  ],
  deBruijnPrevious: [
    { k: 16, window },
    null,
    (previous) => api.deBruijnRank({ k: 16, window: [previous, 10, 11] }),
    3898n,
  ],
  cutDown: [
    { k: 2, length: 4 },
    "symbols",
    (row) => api.wardenDays({ k: 2, row }),
    () => api.wardenDays({ k: 2, row: "0011" }),
  ],
  orientable: [
    { n: 5 },
    null,
    (bits) => api.lfsrRecover({ bits }),
    () => api.lfsrRecover({ bits: api.orientable({ n: 5 }).join("") }),
  ],
  torus: [
    { k: 2, window: [2, 2] },
    "cells",
    (coins) => api.boardDecode({ coins }),
    () => api.boardDecode({ coins: "0010/0001/0111/1011" }),
  ],
  lockSequence: [lock, null, (code) => api.lockFind({ ...lock, code }), 1n],
  lockFind: [
    { alphabet: "0-9", code: "2718" },
    null,
    (position) => api.deBruijnUnrank({ k: 10, n: 4, position }).join(""),
    "2718",
  ],
  hammingEncode: [{ data: "1011" }, null, (bits) => api.hammingDecode({ bits }).data, "1011"],
  hammingDecode: [{ bits: "00110111" }, "data", (data) => api.hammingEncode({ data }), "00110011"],
  lfsrSpellings: [
    { mask: 12, state: 1 },
    "taps",
    (polynomial) => api.lfsrPeriod({ polynomial, state: 1 }),
    15n,
  ],
  lfsrIdentify: [
    { states: [0, 1, 3, 7, 14, 13] },
    "fits.0.register.polynomial",
    (polynomial) => api.lfsrPeriod({ polynomial, state: 1 }),
    15n,
  ],
  deBruijnCheck: [
    { sequence: "00011011" },
    "missing",
    (window) => api.deBruijnRank({ k: 2, window }),
    2n,
  ],
  bitScanTable: [{ constant: "0x17" }, null, (sequence) => api.deBruijnCheck({ sequence }).k, 8],
  cyclic: [{ length: 4 }, null, (value) => api.cyclicFind({ value }), 0n],
  cyclicFind: [{ value: "baaa" }, null, (length) => api.cyclic({ length }), "aaaa"],
  cardTrick: [
    { colours: "RBRRB" },
    null,
    (colours) => api.cardTrick({ colours }),
    () => api.cardTrick({ colours: "RBRRB" }),
  ],
  wardenDays: [
    { k: 2, row: "001" },
    null,
    (position) => api.deBruijnUnrank({ k: 2, n: 3, position }).join(""),
    "011",
  ],
  wardenMove: [
    { k: 16, row: window },
    "row",
    (row) => api.wardenDays({ k: 16, row }),
    () => api.wardenDays({ k: 16, row: window }) - 1n,
  ],
  panopticonSend: [
    week,
    null,
    (symbols) => api.panopticonReceive({ symbols, announcements }),
    week.code,
  ],
  panopticonReceive: [
    { symbols: "H H H H H H H", announcements: [] },
    null,
    (code) => api.panopticonSend({ code, announced: [] }).join(""),
    "HHHHHHH",
  ],
};

test("whatever a function returns can be given back, as it is or as it prints", () => {
  const functions = Object.keys(api).filter((name) => name !== "default");
  expect(Object.keys(ROUND_TRIPS).sort()).toEqual(functions.sort());
  for (const [name, [argument, part, takeBack, right]] of Object.entries(ROUND_TRIPS)) {
    const result = api[name](argument);
    const value = part ? part.split(".").reduce((it, key) => it[key], result) : result;
    const isList = typeof value === "object";
    const printed = typeof value === "string" ? [] : [inspect(value)];
    // A list of one number, without its brackets, is a bare number.
    const joined = isList && value.length === 1 ? [] : [String(value)];
    const json = isList ? [JSON.stringify([...value])] : [];
    for (const given of [value, ...printed, ...joined, ...json]) {
      const expected = typeof right === "function" ? right() : right;
      expect(takeBack(given), `${name} as ${inspect(given)}`).toEqual(expected);
    }
  }
});

test("arrays and text mean the same", () => {
  expect(api.deBruijnRank({ k: 16, window: "10, 11, 12" })).toBe(3899n);
  const rows = [
    [10, 11],
    [0, 3],
  ];
  for (const values of [rows, inspect(rows), "10\t11\n0\t3"]) {
    expect(api.moduleDecode({ ...dice, values })).toBe(api.moduleDecode(dice));
  }
  expect(api.wireDecode({ points: inspect(points) })).toBe(api.wireDecode({ points }));
  expect(api.boardDecode({ coins: [0n, 1n] }).square).toBe(1);
  expect(api.lfsrStep({ polynomial: [4], state: "0011", steps: "10^18" })).toBe(3n);
});

test("what has two meanings, or is past a limit, is refused by field", () => {
  const ragged = [[1, 0, 1], [1]];
  for (const [name, argument, message] of [
    ["boardDecode", { coins: ragged, rows: 2 }, /^coins: Every row .* row 2 has 1/],
    ["moduleDecode", { ...dice, values: ragged }, /^values: Every row .* row 2 has 1/],
    ["lfsrPeriod", { ...register, state: 1001 }, /^state: .* does not fit/],
    ["jailDecode", { cells: "1,000:2" }, /^cells: .* one number 1000, or the two/],
    ["jailDecode", { cells: "1:1 ".repeat(2 ** 21) }, /^cells: .* limit of 1,048,576/],
    ["jailDecode", { cells: new Array(2 ** 31) }, /^cells: .* limit of 1,048,576/],
    ["jailEncode", { cells, target: "10^10^10" }, /^target: .* limit of 1,000 digits/],
    ["jailEncode", { cells, target: 1n << 100_000_000n }, /^target: .* limit of 1,000 digits/],
    ["lockSequence", { alphabet: "😀😁", n: 28 }, /^n: .* longest string/],
  ]) {
    expect(() => api[name](argument)).toThrow(message);
  }
});
