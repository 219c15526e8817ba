// The fields that choose a set of worksheets or props. The page's address carries their values.

import { make } from "./dom.js";
import { words } from "./en.ftl";
import { isOffline, pageAddress } from "./page-address.js";

/** @typedef {Record<keyof typeof DEFAULTS, string>} Choices */

const DEFAULTS = {
  topic: "decode",
  board: "4x4",
  level: "core",
  seed: "1",
  sheets: "1",
  show: "sheets",
};
const NAMES = /** @type {(keyof Choices)[]} */ (Object.keys(DEFAULTS));

const WORKSHEETS = {
  decode: words.decoding(),
  encode: words.encoding(),
  dice: words.dice(),
  registers: words.registers(),
  pitfall: words.pitfallRooms(),
  cards: words.cardTrick(),
};
const PROPS = {
  boards: words.boards(),
  coins: words.coins(),
  overlays: words.overlays(),
  pocket: words.pocketCards(),
};
const LEVELS = { support: words.support(), core: words.core(), stretch: words.stretch() };
const SIZES = ["1x2", "2x2", "2x4", "4x4", "4x8", "8x8"];

/** In the order in which the bundle gives them. */
export const PAGES = {
  sheets: words.theSheets(),
  key: words.theKey(),
  answers: words.theAnswers(),
};

/** @param {string} topic */
export const isProp = (topic) => Object.hasOwn(PROPS, topic);

/**
 * The names of the fields that matter to a topic.
 * @param {string} topic
 */
function namesFor(topic) {
  if (isProp(topic)) return NAMES.filter((name) => name === "topic" || name === "board");
  return NAMES.filter((name) => name !== "board" || topic === "decode" || topic === "encode");
}

/**
 * The query that makes a set again. It spells out every choice, so it does not depend on the defaults.
 * @param {Choices} choices
 */
export const queryOf = (choices) =>
  new URLSearchParams(namesFor(choices.topic).map((name) => [name, choices[name].trim()]));

/** @param {Choices} choices */
function writeAddress(choices) {
  const page = `?${queryOf(choices)}#worksheets`;
  history.replaceState(history.state, "", isOffline() ? `#${pageAddress().pathname}${page}` : page);
}

/** @param {Record<string, string>} labels of each value */
const optionsFor = (labels) =>
  Object.entries(labels).map(([value, label]) => new Option(label, value));

/**
 * Picks the option that a link names. One that is unknown is added, so that it is seen and refused.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function pick(select, value) {
  select.value = value.toLowerCase().replace("×", "x");
  if (select.selectedIndex < 0) select.append(new Option(value, value, false, true));
}

/** @param {() => void} changed */
export function setForm(changed) {
  const fields = {
    topic: make(
      "select",
      {},
      make("optgroup", { label: words.worksheets() }, ...optionsFor(WORKSHEETS)),
      make("optgroup", { label: words.props() }, ...optionsFor(PROPS)),
    ),
    board: make("select", {}, ...SIZES.map((it) => new Option(it.replace("x", " × "), it))),
    level: make("select", {}, ...optionsFor(LEVELS)),
    seed: make("input", { inputMode: "numeric" }),
    sheets: make("input", { inputMode: "numeric" }),
    show: make("select", {}, ...optionsFor(PAGES)),
  };
  const choices = () =>
    /** @type {Choices} */ (Object.fromEntries(NAMES.map((name) => [name, fields[name].value])));
  const enableFields = () => {
    for (const name of NAMES) fields[name].disabled = !namesFor(fields.topic.value).includes(name);
  };
  const readAddress = () => {
    for (const name of NAMES) {
      const field = fields[name];
      const value = pageAddress().searchParams.get(name)?.trim() || DEFAULTS[name];
      if (field instanceof HTMLSelectElement) pick(field, value);
      else field.value = value;
    }
    enableFields();
  };
  const oninput = () => {
    enableFields();
    writeAddress(choices());
    changed();
  };
  const element = make(
    "fieldset",
    { className: "fields", oninput },
    make("legend", {}, words.setOfSheets()),
    make("label", {}, words.topic(), fields.topic),
    make("label", {}, words.board(), fields.board),
    make("label", {}, words.level(), fields.level),
    make("label", {}, words.seed(), fields.seed),
    make("label", {}, words.differentSheets(), fields.sheets),
    make("label", {}, words.show(), fields.show),
  );
  readAddress();
  // The offline file keeps a page that was left, so a link to a set may find another in the form.
  addEventListener("hashchange", () => {
    if (!element.isConnected || !pageAddress().search) return;
    const before = String(queryOf(choices()));
    readAddress();
    if (String(queryOf(choices())) !== before) changed();
  });
  return { element, choices };
}
