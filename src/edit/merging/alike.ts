import { sameBytes } from '../../level/bytes';
import type { Grid } from '../../level/cells/grid';
import { sameCells } from '../../level/cells/gridDraft';
import { sameField } from '../changes/same';

const BY_MEANING = new Set(['asRead', 'properties', 'image', 'template']);

/** Whether two parts of levels mean the same, however their files spelled them. `key` names their field. */
export function alike(a: unknown, b: unknown, key = ''): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || BY_MEANING.has(key))
    return sameField(key, a, b);
  if (key === 'cells') return sameCells(a as Grid, b as Grid);
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => alike(item, b[at]));
  if (a instanceof Uint8Array) return b instanceof Uint8Array && sameBytes(a, b);
  if (a instanceof Map) return b instanceof Map && alike([...a], [...b]);
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const name in one) if (!alike(one[name], other[name], name)) return false;
  for (const name in other) if (!(name in one) && !alike(undefined, other[name], name)) return false;
  return true;
}
