// What a figure fetches only when it is wanted. A widget asks by drawing a <plainsight-extra>, whose
// `kind` says what for, and whose `query` gives the view, as in a link.

import { hiding } from "./hiding/index.js";
import { invite } from "./invite.js";
import { picture as takePicture } from "./picture/index.js";
import { present } from "./present.js";
import { printRule } from "./print-rule.js";
import { share } from "./share.js";
import { worksheets } from "./worksheets.js";

/**
 * Called again whenever the query changes.
 * @param {HTMLElement} extra
 * @param {Source} source
 */
export function show(extra, source) {
  const [kind, root] = [extra.getAttribute("kind"), extra.getRootNode()];
  const query = new URLSearchParams(extra.getAttribute("query") ?? "");
  if (__LANGUAGE__ !== "en") query.set("lang", __LANGUAGE__);
  if (kind === "invite") return invite(extra, query, source);
  if (!(root instanceof ShadowRoot)) return worksheets(extra, source);
  const widget = /** @type {Widget} */ (root.host);
  if (kind === "hiding") hiding(extra, widget, query, source);
  if (kind === "share") share(extra, widget, query, source);
  if (kind === "print") printRule(extra, query, source);
  if (kind === "present") present(extra, widget, query, source);
}

export const picture = takePicture;
