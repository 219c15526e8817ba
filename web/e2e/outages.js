// Ways to break or slow a page's downloads.

import { expect } from "./fixtures.js";

/** Fails the requests that match, until the function that it gives is called. */
export async function cut(page, pattern) {
  let isCut = true;
  await page.route(pattern, (route) => (isCut ? route.abort() : route.fallback()));
  return () => {
    isCut = false;
  };
}

/** Holds back the requests that match, until the function that it gives is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** Stops the pauses between attempts from ending, so that only the test can cause one. */
export const withoutTimer = (page) =>
  page.addInitScript(() => {
    const start = setTimeout;
    window.setTimeout = (call, delay, ...rest) => (delay >= 2000 ? 0 : start(call, delay, ...rest));
  });

export const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).first().click();

/** Empties the list, which may hold only what a failed download logs. */
export function forgiveDownloads(complaints) {
  const others = complaints.splice(0).filter((it) => !/Failed to load|could not start/.test(it));
  expect(others).toEqual([]);
}
