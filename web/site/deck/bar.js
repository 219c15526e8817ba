// The teacher's controls, along the foot of the screen.

import { button, make } from "../../loader/extras/dom.js";
import { words } from "./en.ftl";

/**
 * @typedef {object} Actions
 * @property {(way: number) => void} click
 * @property {(id: string) => void} goTo
 * @property {() => void} toggleCode
 * @property {() => void} openNotes
 */

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen().catch(() => {});

/** @param {Actions} actions */
export function makeBar({ click, goTo, toggleCode, openNotes }) {
  const list = make("select", { ariaLabel: words.slide(), onchange: () => goTo(list.value) });
  const status = make("span", { className: "unseen", role: "status" });
  const code = button(words.qrCode(), toggleCode);
  const fullScreen = button(words.fullScreen(), toggleFullScreen);
  fullScreen.className = "optional";
  fullScreen.hidden = !document.fullscreenEnabled;
  const [back, next] = [
    button(words.back(), () => click(-1)),
    button(words.next(), () => click(1)),
  ];
  next.className = "onward";
  // The page's own header and footer are out of sight, so some of their controls are repeated here.
  const teach = document.querySelector("body > footer a[href$='teach/']")?.getAttribute("href");
  const theme = document.querySelector("header .theme")?.cloneNode(true) ?? "";
  const languages = document.querySelector("header .languages")?.cloneNode(true) ?? "";
  const element = make(
    "nav",
    { className: "bar", ariaLabel: words.bar() },
    make("a", { href: teach ?? "" }, words.leave()),
    list,
    code,
    button(words.notes(), openNotes),
    fullScreen,
    languages,
    theme,
    make("span", { className: "steps" }, back, next),
    status,
  );

  /**
   * @param {{section: HTMLElement, title: string}[]} route
   * @param {number} index of the slide that is on show
   */
  const show = (route, index) => {
    const line = (/** @type {(typeof route)[number]} */ { section, title }, at = 0) =>
      new Option(words.numbered({ number: at + 1, title }), section.id, false, at === index);
    list.replaceChildren(...route.map(line));
    const title = route[index]?.title ?? "";
    status.replaceChildren(words.nowOn({ number: index + 1, count: route.length, title }));
  };
  return { element, code, show };
}
