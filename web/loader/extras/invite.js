// A QR code and a link that open a view on someone else's device.

import { addressForm, phoneFolder } from "./address.js";
import { copyable, make } from "./dom.js";
import { words } from "./en.ftl";
import { nodesOf } from "./markup.js";
import { link } from "./snippets.js";

/**
 * @param {HTMLElement} holder whose contents it replaces
 * @param {URLSearchParams} query
 * @param {Source} source
 */
export function invite(holder, query, source) {
  const way = make("div", { className: "invite" });
  const draw = async () => {
    const folder = phoneFolder(source);
    if (!folder) return way.replaceChildren();
    const [address, field] = [
      link({ folder, query }),
      copyable(words.sendLink(), words.copyLink(), 2),
    ];
    const picture = make("div", { className: "invite" });
    field.set(address);
    way.replaceChildren(picture, field.element);
    const svg = (await source.keepTrying(picture, () => source.start("teach"))).qr(address);
    if (svg) picture.append(make("p", { className: "note" }, words.scanCode()), nodesOf(svg));
    else picture.append(words.tooLargeForQr());
  };
  holder.replaceChildren(way, addressForm(source, draw));
  draw();
}
