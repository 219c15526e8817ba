// Pictures to hide messages in, and a reader of hidden messages that shares no code with the product.

import sharp from "sharp";

/** Smooth colours with a little grain, as a photograph has. */
export function photograph(width, height, channels = 3) {
  const value = (_, at) => {
    const [pixel, channel] = [Math.floor(at / channels), at % channels];
    const along = channel % 2 ? (pixel % width) / width : pixel / width / height;
    return 40 + 170 * along + ((pixel * pixel) % 7);
  };
  const bytes = Uint8Array.from({ length: width * height * channels }, value);
  return sharp(bytes, { raw: { width, height, channels } });
}

/** The text before the end mark, in a PNG of 8 bits. */
export async function messageIn(png) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  let bits = "";
  for (let top = 0; top + 8 <= info.height && bits.length < 1200; top += 8) {
    for (let left = 0; left + 8 <= info.width; left += 8) {
      let named = 0;
      for (let square = 0; square < 64; square++) {
        const pixel = (top + (square >> 3)) * info.width + left + (square & 7);
        if (data[pixel * info.channels + 2] % 2) named ^= square;
      }
      bits += named.toString(2).padStart(6, "0");
    }
  }
  const bytes = bits.match(/.{8}/g).map((it) => Number.parseInt(it, 2));
  return String(Buffer.from(bytes.slice(0, bytes.indexOf(255))));
}
