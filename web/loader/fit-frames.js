// Keeps each iframe that shows `frame.html` as tall as its figure.

/** The address of one of our frames. Some hosts leave `.html` out. */
const FRAME = /\/frame(\.html)?\?(.*&)?widget=/;

const ourFrames = () =>
  [...document.querySelectorAll("iframe")].filter(({ src }) => FRAME.test(src));

/** @param {MessageEvent} event from `frame.html`, or from anything else */
function resizeFrame({ data, source }) {
  if (data?.type !== "plainsight:height" || !Number.isFinite(data.height)) return;
  for (const frame of ourFrames()) {
    if (frame.contentWindow !== source) continue;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.height}px`;
  }
}

export function fitFrames() {
  addEventListener("message", resizeFrame);
  // A frame that loaded before this script has already spoken, so ask again.
  for (const frame of ourFrames()) frame.contentWindow?.postMessage("plainsight:measure", "*");
}
