// Builds nodes from the markup that the `teach` bundle writes. A page that requires Trusted Types, and
// allows no policy, would refuse to parse it. That markup closes its tags and quotes its attributes.

const SVG = "http://www.w3.org/2000/svg";
const EMPTY_TAGS = ["br", "input"];

/** @type {Record<string, string>} */
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** @param {string} text */
const unescaped = (text) => text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);

/** @param {string} markup */
export function nodesOf(markup) {
  const nodes = new DocumentFragment();
  /** @type {Element[]} */
  const open = [];
  for (const [, tag, attributes = "", text] of markup.matchAll(/<(\w+)([^>]*)>|<\/\w+>|([^<]+)/g)) {
    const parent = open.at(-1);
    if (text) {
      (parent ?? nodes).append(unescaped(text));
    } else if (tag) {
      const isSvg = tag === "svg" || parent?.namespaceURI === SVG;
      const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
      for (const [, name = "", value = ""] of attributes.matchAll(/([\w-]+)="([^"]*)"/g)) {
        element.setAttribute(name, unescaped(value));
      }
      (parent ?? nodes).append(element);
      if (!EMPTY_TAGS.includes(tag)) open.push(element);
    } else {
      open.pop();
    }
  }
  return nodes;
}
