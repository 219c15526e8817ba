// The conditions that the benchmarks share.

export const SLOWDOWN = 4;

/**
 * What counts as redrawing. Yew may pause part-way through a long redraw, so an action is timed to
 * the last such change.
 * @type {MutationObserverInit}
 */
export const REDRAWING = { subtree: true, attributes: true, childList: true, characterData: true };

/** @param {import("@playwright/test").Page} page */
export async function slowCpu(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/**
 * A poor mobile connection: 1.6 Mbit/s, with 150 ms added to each request.
 * @param {import("@playwright/test").Page} page
 */
export async function slowNetwork(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
