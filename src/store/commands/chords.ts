type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/**
 * Spells a key press as `mod+shift+z`, `b`, `?` or `Escape`. Plain letters go by their place on the
 * keyboard; with Ctrl or Cmd (`mod`) they go by the letter typed, or by place on a layout without Latin ones.
 */
export function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  const mod = ctrlKey || metaKey;
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
  const typed = /^[a-z]$/i.test(key) ? key.toLowerCase() : undefined;
  // Some layouts need Shift for a symbol, so there it is part of the symbol.
  const symbol = /^[?/+=[\]-]$/.test(key) && !(code === 'Digit0' && mod) ? key : undefined;
  const name = symbol ?? (mod ? (typed ?? place) : place) ?? key;
  return [mod && 'mod', altKey && 'alt', shiftKey && !symbol && 'shift', name].filter(Boolean).join('+');
}

const KEY_NAMES = new Map([
  ['Escape', 'Esc'],
  ['Delete', 'Del'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
]);

/** A chord as the keys to press, in the words of the user's system. */
export function keyCaps(chord: string): string[] {
  const mac = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return chord.split(/\+(?=.)/).map((part) => {
    if (part === 'mod') return mac ? '⌘' : 'Ctrl';
    return KEY_NAMES.get(part) ?? part.charAt(0).toUpperCase() + part.slice(1);
  });
}
