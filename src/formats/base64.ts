import { strFromU8, strToU8 } from 'fflate';
import type { Fail } from './formatError';

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));

export function fromBase64(text: string, fail: Fail): Uint8Array {
  try {
    return strToU8(atob(text), true);
  } catch {
    return fail('the data is not base64');
  }
}
