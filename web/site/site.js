// The site's own behaviour. It runs before the first paint, so that a chosen theme never flashes.

import { keepTrying } from "../loader/retry.js";
import { keepPlaceOnSwitching } from "./languages.js";
import { keepProgress } from "./progress/index.js";
import { keepTap } from "./stills.js";

const root = document.documentElement;
const THEME = "plainsight-theme";
const FOLDER = "plainsight-folder";
const MENU_SELECTOR = "header details, .languages";

try {
  root.dataset.theme = localStorage.getItem(THEME) ?? "";
} catch {
  // Storage may be forbidden, and then the system's theme is used.
}

const switchTheme = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  // Switching back to the system's theme means following it again.
  root.dataset.theme = theme === system ? "" : theme;
  try {
    localStorage.setItem(THEME, root.dataset.theme);
  } catch {
    // The choice then lasts for this page.
  }
};

/** @param {Element | null} [kept] a menu that is to stay as it is */
function closeMenus(kept) {
  for (const menu of document.querySelectorAll(MENU_SELECTOR)) {
    if (menu !== kept) menu.removeAttribute("open");
  }
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest(".theme")) switchTheme();
  closeMenus(target.closest(MENU_SELECTOR));
});
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());

addEventListener("click", keepTap);
keepPlaceOnSwitching();

addEventListener("DOMContentLoaded", keepProgress);

// The book's public address is asked for by the figures' extras, which store nothing themselves.
addEventListener(FOLDER, (event) => {
  try {
    localStorage.setItem(FOLDER, /** @type {CustomEvent<string>} */ (event).detail);
  } catch {
    // The address then lasts for this page.
  }
});

// The loader tries its own downloads again, and this does the same for the loader and the form.
addEventListener(
  "error",
  async ({ target }) => {
    if (!(target instanceof HTMLScriptElement && target.type === "module")) return;
    const banner = document.body.appendChild(document.createElement("aside"));
    banner.className = "banner";
    // A browser remembers that a module failed, so each attempt needs a new address.
    await keepTrying(banner, () => import(`${target.src}?${Date.now()}`));
    banner.remove();
  },
  { capture: true },
);
