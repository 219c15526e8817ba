// Lets an author point at things in the preview, in place of playing with it.

import { make } from "../../loader/extras/dom.js";
import { words } from "./en.ftl";

/**
 * The name of the smallest named thing at a point, whether or not it takes clicks.
 * @param {ShadowRoot} root
 * @param {MouseEvent} event
 */
function targetAt(root, { clientX, clientY }) {
  const hit = root.elementFromPoint(clientX, clientY)?.closest("[data-target]");
  const boxes = [...root.querySelectorAll("[data-target]")].map((element) => ({
    element,
    box: element.getBoundingClientRect(),
  }));
  const under = boxes.filter(
    ({ box }) =>
      box.left <= clientX && clientX <= box.right && box.top <= clientY && clientY <= box.bottom,
  );
  under.sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height);
  return hit && !hit.querySelector("[data-target]") ? hit : under[0]?.element;
}

/**
 * The choice of what a click on the picture does.
 * @param {Widget} preview
 * @param {{mark: (name: string) => void, label: (name: string) => void}} actions
 */
export function pointerTools(preview, actions) {
  /** @type {((name: string) => void) | undefined} */
  let action;
  const status = make("p", { className: "about", role: "status" }, words.aboutPlaying());
  const choice = (
    /** @type {string} */ label,
    /** @type {string} */ about,
    /** @type {typeof action} */ chosen,
  ) => {
    const onchange = () => {
      action = chosen;
      status.replaceChildren(about);
    };
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "tool", checked: !chosen, onchange }),
      ` ${label}`,
    );
  };

  /** @param {Event} event */
  const intercept = (event) => {
    const [first] = event.composedPath();
    const isPress = !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
    if (!action || !isPress || !(first instanceof Element) || !first.closest(".picture, .appendix"))
      return;
    event.stopPropagation();
    if (event.type !== "click" && event.type !== "keydown") return;
    event.preventDefault();
    const root = /** @type {ShadowRoot} */ (preview.shadowRoot);
    const focused = first.closest("[data-target]") ?? first.querySelector("[data-target]");
    const name = (
      event instanceof MouseEvent && event.detail ? targetAt(root, event) : focused
    )?.getAttribute("data-target");
    status.replaceChildren(name ? words.pointedAt({ name }) : words.nothingThere());
    if (name) action(name);
  };
  for (const type of ["pointerdown", "pointerup", "mousedown", "click", "keydown"])
    preview.addEventListener(type, intercept, true);

  const choices = [
    choice(words.playsWithIt(), words.aboutPlaying(), undefined),
    choice(words.marksAThing(), words.aboutMarking(), actions.mark),
    choice(words.labelsAThing(), words.aboutLabelling(), actions.label),
  ];
  const group = make(
    "div",
    { className: "ticks", role: "radiogroup", ariaLabel: words.aClick() },
    words.aClick(),
    ...choices,
  );
  return make("form", { className: "tools" }, group, status);
}
