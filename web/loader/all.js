// Every widget in one classic script. In English it makes no request, so it also runs inline and from a
// file. Each other language is one more classic script.

import { define } from "./elements.js";
import { failure, keepTrying } from "./retry.js";

const english = { extras: __EXTRAS__ };

/** @type {Promise<Bundle> | undefined} */
let starting;

async function unpack() {
  try {
    const bundle = __ALL__;
    const zipped = Uint8Array.from(atob(__ALL_WASM__), (byte) => byte.charCodeAt(0));
    const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    await bundle({ module_or_path: await new Response(bytes).arrayBuffer() });
    return bundle;
  } catch (cause) {
    throw failure(cause, "browser");
  }
}

const address = globalThis.document?.currentScript?.getAttribute("src");

const folder =
  address && !/^(data|blob):/.test(address)
    ? new URL(".", new URL(address, document.baseURI)).href
    : undefined;

/** @type {Record<string, Promise<Language>>} */
const languages = {};

/**
 * Opens `plainsight.CODE.js`. Unless the page has run that already, it is fetched from beside this script.
 * @param {string} code
 */
async function openLanguage(code) {
  const key = Symbol.for(`plainsight.${code}`);
  if (folder && !(key in globalThis)) {
    const script = document.createElement("script");
    await new Promise((onload, onerror) => {
      Object.assign(script, { src: `${folder}plainsight.${code}.js`, onload, onerror });
      document.head.append(script);
    }).finally(() => script.remove());
  }
  return /** @type {LanguageScript} */ (Reflect.get(globalThis, key)).open((script) => script());
}

define({
  folder,
  keepTrying,
  language(code) {
    if (!__CODES__.includes(code)) return undefined;
    languages[code] ??= openLanguage(code);
    languages[code].catch(() => delete languages[code]);
    return languages[code];
  },
  extras: (language) => (language ?? english).extras(),
  kit: __KIT__,
  start() {
    starting ??= unpack();
    return starting;
  },
  async rest() {},
});
