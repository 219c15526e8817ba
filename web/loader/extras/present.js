// A figure on the whole screen, as large as will fit, and driven by a clicker.

import { insideOf } from "../inside.js";
import { isLocked, listenToClicker, stepFigure } from "./clicker.js";
import { button, make } from "./dom.js";
import { words } from "./en.ftl";
import { invite } from "./invite.js";
import { project } from "./projector.js";

const PRESENT_CSS = `
dialog { width: 100vw; max-width: none; height: 100dvh; max-height: none; margin: 0; padding: 0; border: 0; outline: none }
.frame.screen { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); width: 100%; height: 100%; border-radius: 0; container-type: normal; outline: none }
.screen > .hall { display: flex; min-height: 0 }
.hall > .spot { position: relative; flex: 1; overflow: hidden }
.phones { flex: 0 0 min(42vw, 76vh); align-content: center; padding: 16px; overflow: auto; font-size: 18px }
.phones .qr { width: 100%; max-width: none }
.screen > .desk { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 8px; padding: 4px }
@media (orientation: portrait) {
  .screen > .hall { flex-direction: column }
  .phones { flex: 0 1 auto; font-size: inherit }
  .phones .qr { max-width: 45vh }
}
@media (height < 500px) {
  .phones { padding: 8px; font-size: inherit }
  .phones .qr { max-width: 64vh }
}
`;

/** @type {WeakMap<HTMLElement, (query: URLSearchParams) => void>} How to update each presentation. */
const presentations = new WeakMap();

/**
 * Moves the figure into a dialog, and gives the function that tells it of a new problem.
 * @param {HTMLElement} extra
 * @param {Widget} widget
 * @param {Source} source
 */
function open(extra, widget, source) {
  const root = /** @type {ShadowRoot} */ (widget.shadowRoot);
  const figure = /** @type {HTMLElement} */ (root.firstElementChild);
  const opener = /** @type {HTMLElement} */ (extra.previousElementSibling);

  let problem = new URLSearchParams();
  const phones = make("div", { className: "phones", hidden: true });
  const showCode = () => phones.hidden || invite(phones, problem, source);
  const code = button(words.qrCode(), () => {
    phones.hidden = !phones.hidden;
    code.ariaPressed = String(!phones.hidden);
    showCode();
  });
  code.ariaPressed = "false";
  const hold = button(words.holdBack(), () => {
    if (isLocked(widget)) return;
    widget.options = { ...widget.options, answer: "ask", step: problem.get("step") ?? "0" };
  });
  let fitting = new AbortController();
  const fit = (/** @type {boolean} */ hasTools) => {
    fitting.abort();
    fitting = new AbortController();
    tools.ariaPressed = String(hasTools);
    project(widget, figure, spot, { signal: fitting.signal, hasTools });
  };
  const tools = button(words.tools(), () => fit(tools.ariaPressed !== "true"));
  const hint = make("span", { className: "note" });
  const desk = make(
    "div",
    { className: "desk" },
    hint,
    hold,
    code,
    tools,
    button(words.leave(), () => dialog.close()),
  );
  const spot = make("div", { className: "spot" });
  const className = `frame screen ${widget.options.theme}`;
  const screen = make(
    "div",
    { className, tabIndex: -1 },
    make("div", { className: "hall" }, spot, phones),
    desk,
  );
  /** @type {HTMLDialogElement} */
  const dialog = make("dialog", { ariaLabel: words.presenting() }, screen);

  // The page keeps its layout, and the figure still counts as in view.
  const spacer = make("div");
  spacer.style.height = `${figure.offsetHeight}px`;
  insideOf(widget)?.addStyle(PRESENT_CSS);
  root.append(spacer, dialog);
  spot.append(figure);
  dialog.showModal();
  screen.focus();
  fit(false);
  const listening = new AbortController();
  listenToClicker(dialog, (way) => stepFigure(widget, way), listening.signal);
  // The page behind must not turn either.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  const followLock = () => {
    hint.replaceChildren(isLocked(widget) ? words.clickerLocked() : words.clickerHint());
    hold.ariaDisabled = isLocked(widget) ? "true" : null;
  };
  const locks = new MutationObserver(followLock);
  locks.observe(figure.firstElementChild ?? figure, { attributeFilter: ["class"] });
  followLock();

  // A frame or a phone may refuse, and then the dialog fills what it can.
  screen.requestFullscreen?.().catch(() => {});
  screen.addEventListener(
    "fullscreenchange",
    () => screen.matches(":fullscreen") || dialog.close(),
  );
  dialog.addEventListener("close", () => {
    fitting.abort();
    listening.abort();
    locks.disconnect();
    root.replaceChildren(figure);
    opener.click();
    opener.focus();
  });
  return (/** @type {URLSearchParams} */ query) => {
    problem = query;
    showCode();
  };
}

/**
 * @param {HTMLElement} extra
 * @param {Widget} widget
 * @param {URLSearchParams} query the present problem, with its answer held back
 * @param {Source} source
 */
export function present(extra, widget, query, source) {
  if (!presentations.has(extra)) presentations.set(extra, open(extra, widget, source));
  presentations.get(extra)?.(query);
}
