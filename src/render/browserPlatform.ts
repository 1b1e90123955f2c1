import type { Platform } from './platform';

export const browserPlatform = (decode: Platform['decode']): Platform => ({
  createContext(width, height, readable = false) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: readable });
    if (!context) throw new Error('The browser has no memory left for a canvas.');
    return context;
  },
  decode,
});
