// Turns a user's file into what the library reads: a text or pixels.

import { Refusal } from "./reply.ts";

const MOST_TEXT_MB = 10;
/** These two are the library's limits too, but decoding comes first. */
const MOST_PICTURE_MB = 100;
const MOST_PIXELS = 40e6;

export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array<ArrayBuffer>;
}

export function isPicture(file: File): boolean {
  return file.type.startsWith("image/");
}

function requireSize({ size }: File, megabytes: number): void {
  if (size > megabytes * 1e6) throw new Refusal(`the file is over the limit of ${megabytes} MB`);
}

/** Unlike `Blob.text`, a `FileReader` knows the UTF-16 that Windows saves. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    requireSize(file, MOST_TEXT_MB);
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(new Refusal("the file cannot be opened")));
    reader.readAsText(file);
  });
}

export async function pixelsOf(file: File): Promise<Pixels> {
  requireSize(file, MOST_PICTURE_MB);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal("the browser cannot open this picture; save it as a PNG, JPEG or WebP");
  });
  const { width, height } = picture;
  const fits = width * height <= MOST_PIXELS;
  const canvas = fits && new OffscreenCanvas(width, height).getContext("2d");
  if (!canvas) {
    throw new Refusal(`the picture has ${width} x ${height} pixels, which is too many; crop it`);
  }
  canvas.drawImage(picture, 0, 0);
  return {
    width,
    height,
    rgba: new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer),
  };
}
