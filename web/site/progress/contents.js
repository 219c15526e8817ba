// Progress as the Chapters menu and the home page's list of chapters show it.

import { words } from "../en.ftl";

const LINK_SELECTOR = "header ol > li > a, .gallery h3 > a";

/**
 * The folder of the page at an address. In the offline file, a page's own address comes after the `#`.
 * @param {{hash: string, pathname: string}} address
 */
export function folderOf({ hash, pathname }) {
  const path = hash.startsWith("#/") ? hash.slice(1).replace(/[?#].*/, "") : pathname;
  return path.replace(/\/(index\.html)?$/, "").replace(/.*\//, "");
}

/**
 * Marks each chapter that has been begun with how many of its problems are solved.
 * @param {import("./store.js").Saved} progress
 */
export function showTallies({ chapters, solved }) {
  for (const old of document.querySelectorAll(".progress-tally")) old.remove();
  const lists = new Map(Object.entries(chapters));
  for (const link of document.querySelectorAll(LINK_SELECTOR)) {
    const names = lists.get(folderOf(/** @type {HTMLAnchorElement} */ (link))) ?? [];
    const counts = {
      solved: names.filter((it) => solved.includes(it)).length,
      total: names.length,
    };
    if (counts.solved === 0) continue;
    const tally = document.createElement("span");
    Object.assign(tally, {
      className: "progress-tally",
      role: "img",
      ariaLabel: words.tallyAloud(counts),
    });
    tally.style.setProperty("--share", String(counts.solved / counts.total));
    tally.append(words.tally(counts));
    link.closest("li")?.append(tally);
  }
}

/**
 * Puts a button under each list of chapters, or takes it away. One that is there stays, and keeps the focus.
 * @param {{label: string, onclick: () => void} | undefined} action
 */
export function showButton(action) {
  for (const list of document.querySelectorAll("header ol, .gallery")) {
    const isMenu = !list.matches(".gallery");
    let holder = list.parentElement?.querySelector(".progress-clear");
    if (!action) {
      holder?.remove();
      continue;
    }
    if (!holder) {
      holder = document.createElement(isMenu ? "li" : "p");
      holder.className = "progress-clear";
      holder.append(Object.assign(document.createElement("button"), { type: "button" }));
      list.insertAdjacentElement(isMenu ? "beforeend" : "afterend", holder);
    }
    Object.assign(holder.children[0] ?? {}, { textContent: action.label, onclick: action.onclick });
  }
}
