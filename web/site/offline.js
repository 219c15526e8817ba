// The whole book in one file. Each page is a template, and the address after # says which is shown.

import { figureFrom } from "../loader/query.js";
import { words } from "./en.ftl";

const BOOK = "https://book.invalid/";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Map<string, Node[]>} Each page that has been shown, with what the reader has done to it. */
const visited = new Map();

/** @type {string | undefined} */
let shown;
let saveTimer = 0;

/** The address that the present page would have on the web. */
const here = () => new URL(location.hash.slice(1).replace(/^\/*/, "./"), BOOK);

/**
 * Points the links to the book's pages at this file, so that they also work in a new tab.
 * @param {ParentNode} part
 * @param {string} page the address that they are written from
 */
function mendLinks(part, page) {
  for (const link of part.querySelectorAll("a[href]:not(.skip)")) {
    const { href } = new URL(link.getAttribute("href") ?? "", page);
    if (href.startsWith(BOOK)) link.setAttribute("href", `#${href.slice(BOOK.length - 1)}`);
  }
}

/** @param {URLSearchParams} query of a link to frame.html */
function figure(query) {
  const widget = figureFrom(query);
  if (!widget) return new Text(words.noSuchFigure());
  const frame = document.createElement("figure");
  frame.append(widget);
  return frame;
}

/** @param {URL} address */
function showPage({ origin, pathname, search, searchParams }) {
  const templates = [...document.querySelectorAll("template")];
  const page = templates.find(({ dataset }) => dataset.path === pathname) ?? templates[0];
  if (!page || shown === pathname + search) return;
  shown = pathname + search;
  const isFigure = pathname === "/embed/frame.html";
  main.lang = page.lang;
  const kept = visited.get(shown);
  if (kept) {
    main.replaceChildren(...kept);
  } else {
    const content = document.importNode(page.content, true);
    mendLinks(content, origin + shown);
    main.replaceChildren(isFigure ? figure(searchParams) : content);
    visited.set(shown, [...main.childNodes]);
  }
  document.title = page.dataset.title ?? "";
  document.body.className = isFigure ? "chapter" : (page.dataset.kind ?? "");
  scrollTo(0, 0);
}

/** @param {number} [top] where the reader was, if they have come back */
async function turnPage(top) {
  clearTimeout(saveTimer);
  const address = here();
  showPage(address);
  // A figure pushes the text down when it is drawn, so all are drawn before any place is sought.
  const figures = [...main.querySelectorAll("*")].map((it) => /** @type {Widget} */ (it).ready);
  await Promise.allSettled(figures);
  await new Promise((drawn) => setTimeout(drawn));
  if (address.href !== here().href) return;
  if (top === undefined) document.getElementById(address.hash.slice(1))?.scrollIntoView();
  else scrollTo(0, top);
}

const savePlace = () => history.replaceState({ ...history.state, top: scrollY }, "");

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  savePlace();
  link.closest("header details")?.removeAttribute("open");
  if (link.matches(".skip")) {
    event.preventDefault();
    main.tabIndex = -1;
    main.focus();
  } else if (link.href === location.href) {
    // The address does not change, so the browser would do nothing.
    event.preventDefault();
    turnPage(here().hash ? undefined : 0);
  }
});
addEventListener("scroll", () => {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(savePlace, 100);
});
addEventListener("hashchange", () => turnPage(history.state?.top));

history.scrollRestoration = "manual";
// The header and the footer are written as for the home page.
mendLinks(document, BOOK);
turnPage(history.state?.top);
