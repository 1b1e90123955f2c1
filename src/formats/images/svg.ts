// resvg runs no script, and as WebAssembly it has no way to a file, a font or the network.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import loadWasm from '@resvg/resvg-wasm/index_bg.wasm?load';
import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { SVG_DPI } from './svgRoot';
import { drawingOf } from './svgText';

let started: Promise<void> | undefined;

function unpremultiply(rgba: Uint8Array): Uint8Array {
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let each = at; each < at + 3; each++)
      rgba[each] = Math.min(255, ((rgba[each] ?? 0) * 255) / alpha + 0.5);
  }
  return rgba;
}

export async function decodeSvg(file: Uint8Array, size: Size): Promise<Rgba> {
  const { svg } = drawingOf(file, size);
  await (started ??= initWasm(loadWasm())).catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  const drawing = new Resvg(svg, { dpi: SVG_DPI, font: { loadSystemFonts: false } });
  try {
    const image = drawing.render();
    const { width, height, pixels } = image;
    image.free();
    return { width, height, rgba: unpremultiply(pixels) };
  } finally {
    drawing.free();
  }
}
