import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`));
const { hammingDecode, hammingEncode } = api;

test.beforeAll(() => api.default());

test("a block is clean, corrected or double", () => {
  expect(hammingEncode({ data: "1011" })).toBe("00110011");
  expect(hammingEncode({ data: [true, 0, 1, 1] })).toBe("00110011");
  expect(
    ["00110011", "10110011", "00110111", "00111111"].map((bits) => hammingDecode({ bits })),
  ).toEqual([
    { data: "1011", status: "clean", square: null },
    { data: "1011", status: "corrected", square: 0 },
    { data: "1011", status: "corrected", square: 5 },
    { data: null, status: "double", square: null },
  ]);
});

test("bad bits are refused, with the field and the cause", () => {
  expect(() => hammingEncode({ data: "10110" })).toThrow(/^data: .*has 5.*11/);
  expect(() => hammingEncode({ data: [10, 11] })).toThrow(/^data: Each item must be one bit/);
  expect(() => hammingEncode({ data: 1011 })).toThrow(/^data: .*leading zeros/);
  expect(() => hammingDecode({ bits: "0011001" })).toThrow(/^bits: .*has 7/);
});
