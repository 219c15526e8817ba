// Our registers and patterns beside those of `galois`, SciPy and pwntools. Any difference fails.

import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DIST } from "../e2e/server.js";
import { report } from "./report.js";

/** @typedef {typeof import("../../crates/api/js/plainsight.js")} Api */
/** @typedef {{peer: string, given: object, ours: string}} Case What a peer is given, and our answer. */

const KINDS = /** @type {const} */ ([
  { form: "fibonacci", feedback: "xor" },
  { form: "fibonacci", feedback: "xnor" },
  { form: "fibonacci-right", feedback: "xor" },
  { form: "fibonacci-right", feedback: "xnor" },
  { form: "galois", feedback: "xor" },
  { form: "galois-right", feedback: "xor" },
]);

/** Every register of up to 6 cells, and some wider ones. */
const MASKS = [
  ...Array.from({ length: 63 }, (_, index) => BigInt(index + 1)),
  ...[0xb8n, 0xb400n, 0x48000000n, 0x80200003n, 0xdn << 60n, (0x1bn << 59n) | 1n, 0x5n << 124n],
];

/**
 * @param {Api} api
 * @returns {Case[]}
 */
function registers(api) {
  return MASKS.flatMap((mask) => {
    const width = mask.toString(2).length;
    const states = [1n, BigInt.asUintN(width, 0x9e3779b97f4a7c15f39cc0605cedc835n * mask)];
    const starts = KINDS.flatMap((kind) => states.map((state) => ({ ...kind, mask, state })));
    return starts.flatMap((register) => {
      const exit = BigInt(register.form.endsWith("right") ? 0 : width - 1);
      const length = 3 * width + 8;
      const bit = (/** @type {number} */ steps) =>
        (api.lfsrStep({ ...register, steps }) >> exit) & 1n;
      const ours = Array.from({ length }, (_, steps) => bit(steps)).join("");
      const { scipy, flfsr, glfsr } = api.lfsrSpellings(register);
      return Object.entries({ max_len_seq: scipy, FLFSR: flfsr, GLFSR: glfsr })
        .filter(([, given]) => given)
        .map(([peer, given]) => ({ peer, given: { ...given, length }, ours }));
    });
  });
}

/**
 * @param {Api} api
 * @returns {Case[]}
 */
function patterns(api) {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const sizes = [
    { alphabet: letters, n: 4, length: 20_000 },
    { alphabet: letters, n: 8, length: 5000 },
    { alphabet: letters, n: 2, length: 676 },
    { alphabet: "TGCA", n: 4, length: 256 },
    { alphabet: "0123456789", n: 3, length: 1000 },
  ];
  return sizes.flatMap(({ length, ...pattern }) => {
    const text = api.cyclic({ ...pattern, length });
    const { alphabet, n } = pattern;
    const offsets = Array.from({ length: 40 }, (_, index) => (index * 7919) % (length - n));
    const words = [...offsets, length - n].map((at) => text.slice(at, at + n));
    // Neither of these is in the pattern: one wraps round its end, and one has other letters.
    if (length === alphabet.length ** n) words.push(text.slice(1 - n) + text[0]);
    words.push("!".repeat(n));
    const finds = words.flatMap((word) => {
      const bytes = Buffer.from(word);
      const [big, little] = [bytes.toString("hex"), bytes.reverse().toString("hex")];
      return /** @type {const} */ ([
        { ...pattern, value: word, endian: "little" },
        { ...pattern, value: `0x${little}`, endian: "little" },
        { ...pattern, value: `0x${big}`, endian: "big" },
      ]);
    });
    return [
      { peer: "cyclic", given: { ...pattern, length }, ours: text },
      ...finds.map((given) => ({ peer: "cyclic_find", given, ours: offset(api, given) })),
    ];
  });
}

/**
 * Our offset as pwntools gives it, with −1 for a value that is not there.
 * @param {Api} api
 * @param {Parameters<Api["cyclicFind"]>[0]} sought
 */
function offset(api, sought) {
  try {
    return String(api.cyclicFind(sought));
  } catch (error) {
    if (String(error).includes("not in the pattern")) return "-1";
    throw error;
  }
}

export async function agreement() {
  /** @type {Api} */
  const api = await import(pathToFileURL(`${DIST}/api/plainsight.js`).href);
  await api.default();
  const cases = [...registers(api), ...patterns(api)];
  const script = fileURLToPath(new URL("agreement.py", import.meta.url));
  const input = JSON.stringify(cases.map(({ peer, given }) => [peer, given]));
  const python = process.env.PEER_PYTHON ?? "python3";
  const theirs = JSON.parse(String(execFileSync(python, [script], { input })));

  console.log("\nDisagreements with galois, SciPy and pwntools");
  const wrong = cases.filter(({ ours }, index) => ours !== theirs[index]);
  for (const peer of new Set(cases.map((it) => it.peer))) {
    const [all, bad] = [cases, wrong].map((list) => list.filter((it) => it.peer === peer));
    const first = bad.length > 0 ? `, first at ${JSON.stringify(bad[0].given)}` : "";
    report(peer, bad.length, "cases", 0, `of ${all.length}${first}`);
  }
}
