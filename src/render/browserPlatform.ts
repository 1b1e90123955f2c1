import type { Platform } from './platform';

export const browserPlatform = (decode: Platform['decode']): Platform => ({
  createContext(width, height, readable = false) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: readable });
    if (!context) throw new Error('The browser has no memory left for a canvas.');
    return context;
  },
  decode,
  async encode({ canvas }) {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error('The browser could not make an image of that size.');
    return new Uint8Array(await blob.arrayBuffer());
  },
});
