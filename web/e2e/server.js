// Serves dist/ from a sub-folder, as a shared host would, beside bare pages for the tests.

import { createServer } from "node:http";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const FOLDER = "/~reader/maths/";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export const LOADER = '<script type="module" src="embed/plainsight.js"></script>';

export const barePage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="embed/icon.svg">
  <body><main>${body}</main></body></html>`;

/** Starts a server on a free loopback port. `pages` maps names in the folder to `{html, headers,
 * onRequest}`, where `html` may come in pieces from a generator. `headers` go with every response. */
export async function serve(folder = DIST, headers = {}) {
  const files = sirv(folder, { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    response.setHeaders(new Headers(headers));
    request.url = request.url.slice(FOLDER.length - 1);
    const page = pages.get(request.url.slice(1).split("?")[0]);
    if (!page) return files(request, response);
    page.onRequest?.(request);
    response.writeHead(200, { "content-type": "text/html", ...page.headers });
    Readable.from(page.html).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${FOLDER}`, pages, close };
}
