import type { Canvas } from '@napi-rs/canvas';
import type { Context, Picture, Platform } from '../render/platform';

export interface NodePlatform extends Platform {
  encodePng(context: Context): Promise<Uint8Array>;
}

/** Loads the native canvas, which only drawing needs. It has the browser's interface under types of its own. */
export async function nodePlatform(): Promise<NodePlatform> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  return {
    createContext: (width, height) => createCanvas(width, height).getContext('2d') as unknown as Context,
    decode: async (bytes) => (await loadImage(bytes)) as unknown as Picture,
    encodePng: ({ canvas }) => (canvas as unknown as Canvas).encode('png'),
  };
}
