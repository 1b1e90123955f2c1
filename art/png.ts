import { createCanvas } from '@napi-rs/canvas';
import { PALETTE } from './palette';
import { type Picture, pixelAt, widthOf } from './picture';

export function encodePng(picture: Picture): Uint8Array {
  const canvas = createCanvas(widthOf(picture), picture.length);
  const context = canvas.getContext('2d');
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const letter = pixelAt(picture, x, y);
      const colour = PALETTE[letter];
      if (!colour) throw new Error(`The palette has no colour "${letter}" (pixel ${x},${y}).`);
      context.fillStyle = colour.hex;
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas.encodeSync('png');
}
