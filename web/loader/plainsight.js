// The loader. Each widget's bundle is a script and its wasm, which lie beside it and are fetched when first needed.

import { define } from "./elements.js";
import { words } from "./en.ftl";
import { failure, keepTrying, retry } from "./retry.js";

const FILES = __BUNDLES__;

/** The address of the classic script that a bundler has made this a part of, if it has. */
const bundledIn = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)?.src;

/**
 * The name of the file that a function imports or locates. A bundler may have changed that name,
 * and then the function's own text is the only place that has it.
 * @param {() => unknown} code
 */
const fileIn = (code) => /\.\/([\w.-]+\.(js|wasm))/.exec(String(code))?.[1];

/** @param {() => URL} wasm */
function locate(wasm) {
  try {
    return wasm().href;
  } catch {
    // In a classic script, esbuild leaves `import.meta` empty.
    return (bundledIn ?? "").replace(/[^/]*$/, "") + fileIn(wasm);
  }
}

// A bundler that renames the files that it copies also leaves frame.html behind.
const folder = locate(FILES.teach[1]).match(/^(.*\/)[a-z]+-[0-9a-f]{8}\.wasm$/)?.[1];

/**
 * @param {string} address
 * @param {RequestInit} [init]
 */
async function download(address, init) {
  const response = await fetch(address, init);
  const { ok, status, headers } = response;
  // Some hosts answer for a missing file with their home page.
  const isPage = address.endsWith(".js") && headers.get("content-type")?.includes("html");
  if (ok && !isPage) return response;
  const reason = ok || [403, 404, 410].includes(status) ? "missing" : "network";
  // The cache may hold a loader that names the old files, and reloading the page would not renew it.
  if (folder && reason === "missing") {
    fetch(`${folder}plainsight.js`, { cache: "reload" }).catch(() => {});
  }
  throw Object.assign(new Error(words.badStatus({ address, status })), { reason });
}

/**
 * A browser remembers that an import failed, so a second attempt needs a new address.
 * @template Module
 * @param {() => Promise<Module>} script
 * @returns {Promise<Module>}
 */
const importScript = (script) =>
  script().catch(async (cause) => {
    const file = fileIn(script);
    if (!file) throw cause;
    // An import does not tell a missing file from a broken connection, and this does.
    if (folder) await download(folder + file, { method: "HEAD" });
    const address = `./${file}?${Date.now()}`;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ address);
  });

/**
 * Not every host knows the type, without which the browser will not compile as it downloads.
 * @param {Response} response
 */
const asWasm = ({ body }) =>
  new Response(body, { headers: { "content-type": "application/wasm" } });

/** @param {string} name */
async function fetchBundle(name) {
  const [script, wasm] = /** @type {BundleFiles} */ (FILES[name]);
  const stop = new AbortController();
  const both = Promise.all([importScript(script), download(locate(wasm), { signal: stop.signal })]);
  // A response that is never read would hold on to its connection.
  both.catch(() => stop.abort());
  const [bundle, response] = await both;
  return { bundle, exports: await bundle.default({ module_or_path: asWasm(response) }) };
}

/**
 * The second file of a bundle that is split. It shares the first one's memory and functions.
 * @param {string} name
 * @param {() => URL} wasm
 */
async function fetchRest(name, wasm) {
  const { bundle, exports } = await shared(name, fetchBundle);
  const response = await download(locate(wasm));
  await WebAssembly.instantiateStreaming(asWasm(response), { __wasm_split: exports });
  bundle.link();
}

/** @type {Record<string, Promise<unknown>>} */
const started = {};

/**
 * Shares one download among all that need it. One that fails is reported once, and forgotten.
 * @template Result
 * @param {string} name
 * @param {(name: string) => Promise<Result>} load
 */
function shared(name, load) {
  started[name] ??= load(name).then(
    (result) => {
      retry();
      return result;
    },
    (cause) => {
      delete started[name];
      throw failure(cause, cause.reason ?? "network");
    },
  );
  return /** @type {Promise<Result>} */ (started[name]);
}

/** @type {Record<string, Promise<Language>>} */
const languages = {};
const SCRIPTS = __LANGUAGES__;

/** @param {string} code */
function language(code) {
  const script = Object.hasOwn(SCRIPTS, code) && SCRIPTS[code];
  if (!script) return undefined;
  languages[code] ??= importScript(script).then(({ open }) => open(importScript));
  languages[code].catch(() => delete languages[code]);
  return languages[code];
}

define({
  folder,
  keepTrying,
  language,
  extras(language) {
    const script = language?.extras ?? __EXTRAS__;
    return shared(String(script), () => importScript(script));
  },
  kit: () => shared("kit", () => importScript(__KIT__)),
  start: async (name) => (await shared(__SHARED__[name] ?? name, fetchBundle)).bundle,
  async rest(name) {
    const wasm = FILES[name]?.[2];
    if (wasm) await shared(`${name}-rest`, () => fetchRest(name, wasm));
  },
});
