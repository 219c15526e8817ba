import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`));

test.beforeAll(() => api.default());

test("a register is taken in its own convention", () => {
  const right = { polynomial: "16,14,13,11", form: "fibonacci-right", state: 0xace1 };
  expect(api.lfsrStep({ ...right, steps: 2 })).toBe(43832n);
  expect(api.lfsrStep({ mask: 0xb400, form: "galois-right", state: 0xace1, steps: 1 })).toBe(
    57968n,
  );
  const odd = { polynomial: [5, 3, 1], feedback: "xnor" };
  expect(api.lfsrPeriod({ ...odd, state: 0 })).toBe(30n);
  expect(api.lfsrIndex({ ...odd, from: 0, to: 23 })).toBe(8n);
  expect(api.lfsrStep({ ...odd, state: 23, steps: -8 })).toBe(0n);
  expect(api.lfsrPeriod({ polynomial: "PRBS-31", state: 1 })).toBe(2n ** 31n - 1n);
});

test("a register is identified, and respelt", () => {
  const { verdict, fits } = api.lfsrIdentify({ states: "ACE1 E270 7138" });
  const polynomial = "x^16+x^14+x^13+x^11+1";
  const register = { polynomial, form: "galois-right", feedback: "xor", state: 44257n };
  expect([verdict, fits]).toEqual(["found", [{ register, settled: true }]]);
  expect(api.lfsrIdentify({ states: [0xace1, 0xe270n] }).fits).toEqual(fits);
  expect(api.lfsrIdentify({ states: ["0001", "0010"] }).verdict).toBe("too-few");
  expect(api.lfsrIdentify({ bits: "00001110110010100001" }).fits[0].register.feedback).toBe("xnor");

  const spelt = api.lfsrSpellings(register);
  expect(spelt).toMatchObject({ mask: 0xb400n, stuck: [0n], scipy: { taps: [5, 3, 2] } });
  expect(spelt.forms.map(api.lfsrPeriod)).toEqual(Array(4).fill(65535n));
  expect(api.lfsrSpellings({ ...register, state: 0 }).scipy).toBe(null);
});

test("a sequence is checked, and a constant gives its table", () => {
  expect(api.deBruijnCheck({ sequence: api.deBruijn({ k: 12, n: 2 }) })).toMatchObject({
    valid: true,
    k: 12,
    n: 2,
  });
  expect(api.deBruijnCheck({ sequence: "aaababbbaa" })).toMatchObject({
    valid: true,
    wraparound: true,
  });
  expect(api.deBruijnCheck({ sequence: "00011011" })).toMatchObject({
    valid: false,
    repeat: { window: "011", first: 2, second: 5 },
    missing: "010",
  });
  expect(api.bitScanTable({ constant: 0x077cb531 }).slice(0, 4)).toEqual([0, 1, 28, 2]);
  expect(api.bitScanTable({ constant: 0x03f79d71b4cb0a89n, scan: "highest" })[1]).toBe(47);
});

test("a crash's value gives its offset", () => {
  expect(api.cyclic({ length: 30 })).toBe("aaaabaaacaaadaaaeaaafaaagaaaha");
  for (const value of ["gaaa", 0x61616167, 0x61616167n, "0x61616167 in ?? ()", "eip=61616167"]) {
    expect(api.cyclicFind({ value })).toBe(24n);
  }
  expect(api.cyclicFind({ value: 0x61616167, endian: "big" })).toBe(21n);
  expect(api.cyclicFind({ value: 0x6161616161616166n, n: 8 })).toBe(40n);
});

test("a mistake is refused, with the field and the cause", () => {
  const register = { mask: 12, state: 1 };
  for (const [name, argument, message] of [
    ["lfsrPeriod", { ...register, polynomial: "4,3" }, /^mask: .*not both/],
    ["lfsrPeriod", { ...register, mask: 0 }, /^mask: .*no taps/],
    ["lfsrPeriod", { ...register, form: "galois", feedback: "xnor" }, /^feedback: .*fibonacci/],
    ["lfsrIndex", { mask: 2 ** 40, from: 1, to: 2 }, /^mask: .*width of 32/],
    ["lfsrIdentify", { states: [1] }, /^states: .*at least two/],
    ["lfsrIdentify", { states: [1, -2] }, /^states: Each must be/],
    ["deBruijnCheck", { sequence: 0x17 }, /^sequence: .*leading zeros/],
    ["deBruijnCheck", { sequence: "0011", n: 0 }, /^n: /],
    ["bitScanTable", { constant: "0x077CB531", scan: "highest" }, /^constant: .*does not work/],
    ["cyclic", { length: 26 ** 4 + 1 }, /^length: .*456976/],
    ["cyclicFind", { value: 0x41414141 }, /^value: .*not in the pattern: 0x41/],
    ["cyclicFind", { value: 0x6161616161616166n }, /^value: .*8 bytes wide, but n is 4/],
    ["cyclicFind", { value: "gaaa", endian: "middle" }, /^endian: /],
  ]) {
    expect(() => api[name](argument)).toThrow(message);
  }
});
