/** Every colour of the art, by the character that stands for it in a pixel grid. Ramps run dark to light. */
export const PALETTE: Readonly<Record<string, { name: string; hex: string }>> = {
  '.': { name: 'clear', hex: '#00000000' },
  '-': { name: 'shadow', hex: '#1c304c44' },
  '+': { name: 'glow', hex: '#ffb84f30' },

  K: { name: 'ink', hex: '#2b2033' },
  k: { name: 'charcoal', hex: '#463c55' },
  n: { name: 'slate', hex: '#68627e' },
  s: { name: 'stone', hex: '#908ca1' },
  S: { name: 'pale stone', hex: '#bab5bf' },
  c: { name: 'chalk', hex: '#e0d9d6' },
  W: { name: 'white', hex: '#fff9ee' },

  D: { name: 'pine', hex: '#21454a' },
  d: { name: 'forest', hex: '#2f6b50' },
  e: { name: 'leaf', hex: '#489150' },
  f: { name: 'fern', hex: '#6cb055' },
  g: { name: 'grass', hex: '#84c25e' },
  G: { name: 'shoot', hex: '#a5d66c' },
  L: { name: 'lime', hex: '#d9ee8e' },

  j: { name: 'deep mist', hex: '#9ccaa9' },
  H: { name: 'mist', hex: '#bcdfbb' },
  h: { name: 'pale mist', hex: '#d6edc9' },

  B: { name: 'peat', hex: '#4f2f35' },
  b: { name: 'bark', hex: '#7c4a3a' },
  u: { name: 'chestnut', hex: '#a96c45' },
  U: { name: 'honey', hex: '#cf9659' },
  a: { name: 'dust', hex: '#dcb578' },
  A: { name: 'sand', hex: '#eacb8f' },
  i: { name: 'cream', hex: '#f8e4b2' },

  v: { name: 'deep water', hex: '#3d83bf' },
  w: { name: 'water', hex: '#52a7d6' },
  x: { name: 'ripple', hex: '#82cfe6' },
  X: { name: 'foam', hex: '#d2f4f0' },

  R: { name: 'wine', hex: '#9c2f4a' },
  r: { name: 'red', hex: '#de4a4a' },
  o: { name: 'orange', hex: '#f58a45' },
  y: { name: 'gold', hex: '#ffd04f' },
  q: { name: 'rose', hex: '#d9688c' },
  p: { name: 'pink', hex: '#f79bab' },
  P: { name: 'blush', hex: '#ffcdd0' },
  M: { name: 'plum', hex: '#5d3a8c' },
  m: { name: 'violet', hex: '#9f6fd4' },
};
