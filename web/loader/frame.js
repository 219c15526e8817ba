// Shows the one widget that the query describes, and tells a parent page how tall it is.

import "./plainsight.js";
import { words } from "./en.ftl";
import { insideOf } from "./inside.js";
import { figureFrom } from "./query.js";

const query = new URLSearchParams(location.search);
const main = document.querySelector("main") ?? document.body;
const name = (query.get("widget") ?? "").trim().toLowerCase();
const widgets = __OPTIONS__;

/**
 * Puts the page's own few words into the language that its figure speaks.
 * @param {Language["frame"]} frame
 */
function translate({ title, chapter }) {
  document.documentElement.lang = query.get("lang") ?? "";
  document.title = title;
  document.querySelector("h1")?.replaceChildren(title);
  document.querySelector("footer p")?.firstChild?.replaceWith(`${chapter} `);
}

/**
 * Links to the widget's chapter, unless this folder was copied away from a book of unknown address.
 * @param {typeof __CHAPTERS__} chapters
 */
async function linkToChapter(chapters) {
  const [[folder, title] = [], link] = [chapters[name], document.querySelector("footer a")];
  if (!folder || !(link instanceof HTMLAnchorElement)) return;
  const site = __SITE__;
  if (!site) {
    const { headers } = await fetch(`../assets/previews/${folder.split("/").pop()}.png`, {
      method: "HEAD",
    });
    if (headers.get("content-type") !== "image/png") return;
  }
  Object.assign(link, { href: `${site ?? "../"}${folder}/`, textContent: title });
  link.closest("footer")?.removeAttribute("hidden");
}

main.querySelector(".waiting")?.remove();
const widget = figureFrom(query);
if (widget) {
  main.append(widget);
  const finish = async () => {
    const frame = insideOf(widget)?.language?.frame;
    if (frame) translate(frame);
    // In an iframe, the page around it does the explaining.
    if (parent === window) await linkToChapter(frame?.chapters ?? __CHAPTERS__);
  };
  // A figure that cannot start says so itself.
  widget.ready.then(finish).catch(() => {});
} else {
  const note = document.createElement("p");
  note.setAttribute("role", "alert");
  note.textContent = words.unknownWidget({ name, known: Object.keys(widgets).join(", ") });
  main.append(note);
}
document.documentElement.dataset.theme = query.get("theme") ?? "";
document.documentElement.style.background =
  widget?.style.getPropertyValue("--plainsight-background") ?? "";

function postHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  // Until the widget is drawn there is nothing to fit, and the frame keeps the room it was given.
  const isWaiting = main.lastElementChild?.shadowRoot?.lastElementChild?.localName === "slot";
  if (height > 0 && !isWaiting) parent.postMessage({ type: "plainsight:height", height }, "*");
}

new ResizeObserver(postHeight).observe(main);
addEventListener("message", ({ data }) => data === "plainsight:measure" && postHeight());
