// Opens a reader's file as a picture to hide a message in.

import { words } from "./en.ftl";

/** No picture within the limit on pixels needs a larger file. */
const MOST_MEGABYTES = 150;

/** A picture that is not a PNG is shrunk to this many pixels along its longer side. */
const LONGEST_SIDE = 2048;

/** Likewise, the preview. */
const PREVIEW_SIDE = 480;

/**
 * A picture that is ready for use.
 * @typedef {object} Opened
 * @property {string} name of its file
 * @property {Cover} cover
 * @property {HTMLCanvasElement} preview
 * @property {string} finding what was found in it, as a sentence
 * @property {string} [message] that is hidden in it
 */

/**
 * @param {ImageBitmap} bitmap
 * @param {number} side the most pixels along either side
 */
function shrink(bitmap, side) {
  const canvas = document.createElement("canvas");
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return context;
}

/**
 * @param {Bundle} stego
 * @param {Uint8Array} bytes
 * @param {string} name
 */
function fromPng(stego, bytes, name) {
  const cover = stego.Cover.fromPng(bytes);
  if (!cover) throw new RangeError(words.damaged({ name }));
  const message = cover.read();
  return { cover, message, finding: (message ? words.holdsMessage : words.holdsNone)({ name }) };
}

/**
 * A canvas may alter the pixels a little, which does no harm before a message has been hidden.
 * @param {Bundle} stego
 * @param {ImageBitmap} bitmap
 * @param {string} name
 */
function fromBitmap(stego, bitmap, name) {
  const context = shrink(bitmap, LONGEST_SIDE);
  const { width, height } = context.canvas;
  const cover = stego.Cover.fromCanvas(
    context.getImageData(0, 0, width, height).data,
    width,
    height,
  );
  const isShrunk = width < bitmap.width || height < bitmap.height;
  const finding = isShrunk ? words.shrunk({ name, width, height }) : words.notPng({ name });
  return { cover, finding };
}

/**
 * If the file cannot be used, the error's message tells the reader why.
 * @param {Bundle} stego
 * @param {File} file
 * @returns {Promise<Opened>}
 */
export async function openPicture(stego, file) {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 1e6)
    throw new RangeError(words.tooManyBytes({ name, most: MOST_MEGABYTES }));
  const refuse = () => Promise.reject(new RangeError(words.damaged({ name })));
  const bytes = new Uint8Array(await file.arrayBuffer().catch(refuse));
  const header = stego.pictureHeader(bytes);
  if (!header) throw new RangeError(words.notAPicture({ name }));
  const { width, height, isPng, limit } = header;
  if (width * height > limit)
    throw new RangeError(words.tooManyPixels({ name, width, height, most: limit }));

  const bitmap = await createImageBitmap(file).catch(refuse);
  try {
    const contents = isPng ? fromPng(stego, bytes, name) : fromBitmap(stego, bitmap, name);
    return { name, preview: shrink(bitmap, PREVIEW_SIDE).canvas, ...contents };
  } finally {
    bitmap.close();
  }
}
