// Where other people can reach the embed folder. Links, snippets and QR codes start with that.

import { make } from "./dom.js";
import { words } from "./en.ftl";
import { link } from "./snippets.js";

const SETTING = "plainsight-folder";
const EXAMPLE = "https://example.org/plainsight/";
const DOMAIN = /^([\w-]+\.)+[a-z][\w-]+\.?$/;

/** @type {string | undefined} What the reader has set, for as long as the page lasts. */
let typedFolder;

function storedFolder() {
  try {
    return typedFolder ?? folderOf(localStorage.getItem(SETTING) ?? "");
  } catch {
    // Storage is forbidden, or holds no address.
    return "";
  }
}

/**
 * Whether only this computer can open an address.
 * @param {string} address
 */
export const isLocal = (address) =>
  /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$|^0\.0\.0\.0$/.test(new URL(address).hostname);

/**
 * The address of the embed folder. A page may give it in <meta name="plainsight-folder">; otherwise
 * it is where the script came from. If others cannot reach that, the reader's own setting is used.
 * @param {Source} source
 */
export function publicFolder(source) {
  const given = document.querySelector(`meta[name=${SETTING}]`)?.getAttribute("content");
  const isGiven = given && URL.canParse(given, document.baseURI);
  const found = isGiven
    ? new URL(given.replace(/\/?$/, "/"), document.baseURI).href
    : source.folder;
  const folder = found?.startsWith("http") ? found : undefined;
  return folder && !isLocal(folder) ? folder : storedFolder() || folder;
}

/**
 * The address of the embed folder, unless a phone could not reach it.
 * @param {Source} source
 */
export function phoneFolder(source) {
  const folder = publicFolder(source);
  return folder && !isLocal(folder) ? folder : undefined;
}

/**
 * The web address that someone has typed, with or without its scheme, if it is one.
 * @param {string} text
 */
function webAddress(text) {
  // A computer on the school's own network has a number or a port, and seldom a certificate.
  const scheme = /^([\d.]+|[^/]+:\d+)(\/|$)/.test(text) ? "http" : "https";
  const address = /^[a-z][\w+.-]*:\/\//i.test(text) ? text : `${scheme}://${text}`;
  if (/\s/.test(address) || !URL.canParse(address)) return;
  const url = new URL(address);
  // A browser would make a host of any word, and of a number such as 12.5.
  const isNumbered = /^[\d.]+$|^\[/.test(url.hostname);
  const isHost = isNumbered
    ? text.toLowerCase().includes(url.hostname)
    : Boolean(url.port) || isLocal(address) || DOMAIN.test(url.hostname);
  return isHost && /^https?:$/.test(url.protocol) && !url.username ? url : undefined;
}

/**
 * The embed folder of the book, from the address of any of its pages or of that folder.
 * @param {string} text
 */
function folderOf(text) {
  const url = webAddress(text);
  if (!url) throw new Error(words.notAnAddress({ example: EXAMPLE }));
  if (isLocal(url.href)) throw new Error(words.addressIsLocal());
  const steps = url.pathname.split("/").filter(Boolean);
  if (/\.(html?|js)$/.test(steps.at(-1) ?? "") || steps.slice(-2).join() === "embed,frame") {
    steps.pop();
  }
  if (["embed", ...__PAGES__].includes(steps.at(-1) ?? "")) steps.pop();
  // A translated page is one folder deeper.
  if (steps.at(-1) === __LANGUAGE__ && __LANGUAGE__ !== "en") steps.pop();
  return [url.origin, ...steps, "embed/"].join("/");
}

/**
 * The shortest address that is read as this embed folder. That is the book's, unless the book's own
 * folder is named like one of its pages.
 * @param {string} folder
 */
function addressOf(folder) {
  const book = folder.replace(/embed\/$/, "");
  return folderOf(book) === folder ? book : folder;
}

/**
 * Where this copy is not on the web, a form that says so and asks where there is one.
 * @param {Source} source
 * @param {() => void} changed
 */
export function addressForm(source, changed) {
  const stored = storedFolder();
  if (phoneFolder(source) && !stored) return "";
  const field = make("input", {
    type: "text",
    value: stored && addressOf(stored),
    inputMode: "url",
    autocapitalize: "off",
    placeholder: EXAMPLE,
    spellcheck: false,
  });
  const status = make("p", { className: "note", role: "status" });
  status.style.overflowWrap = "anywhere";
  const explain = () => {
    const folder = phoneFolder(source);
    if (!folder) return status.replaceChildren(words.linksLeftOut());
    // The book may be used with no network, so whether it is at that address is for the reader to see.
    const href = link({ folder, query: new URLSearchParams({ widget: "board" }) });
    const trial = make("a", { href, target: "_blank" }, words.tryAddress());
    trial.style.color = "inherit";
    status.replaceChildren(words.linksLeadTo({ folder }), " ", trial);
  };
  explain();
  const onsubmit = () => {
    try {
      typedFolder = field.value.trim() && folderOf(field.value.trim());
    } catch (error) {
      status.replaceChildren(/** @type {Error} */ (error).message);
      return false;
    }
    // The book's own script stores it. In anyone else's page nothing listens, so nothing is stored.
    dispatchEvent(new CustomEvent(SETTING, { detail: typedFolder }));
    explain();
    changed();
    return false;
  };
  const form = make(
    "form",
    { className: "entry-form", onsubmit },
    make("label", {}, words.publicAddress(), field),
    make("button", {}, words.useAddress()),
  );
  return make("div", { className: "address" }, status, form);
}
