// A line for each file, with an empty one between, or git would take changes of two neighbours for a conflict.
// Whatever is no such line is passed over, as are a conflict's markers.
import { strFromU8, strToU8 } from 'fflate';
import { extensionOf } from '../../level/paths';
import { CARRIAGE_RETURN } from '../syntax/source';
import { LEDGER } from './words';

export interface LedgerLine {
  /** Of the bytes that were written. */
  readonly hash: string;
  /** Tells one export from the others that write into the folder. */
  readonly owner: string;
  /** From the ledger's folder. */
  readonly path: string;
}

const HEAD =
  '# The files that Tilewalk exported here, so that it overwrites no others. Keep this with them.\n';

/** In front of the owner of maps that were converted once, which may well be worked on from now on. No file's name has a colon. */
export const CONVERTED = 'converted:';

export const HASH_BYTES = 16;

/** Stands beside the hash of a file that may not have been written yet. */
export const UNDER_WAY = '00'.repeat(HASH_BYTES);

export const readLedger = (bytes: Uint8Array | undefined): LedgerLine[] =>
  [...strFromU8(bytes ?? new Uint8Array()).matchAll(/^([0-9a-f]{32})\t([^\t\r\n]+)\t([^\t\r\n]+)$/gm)].map(
    ([, hash = '', owner = '', path = '']) => ({ hash, owner, path }),
  );

export function writeLedger(lines: readonly LedgerLine[]): Uint8Array {
  const rows = lines.map(({ hash, owner, path }) => `${path}\t${owner}\t${hash}`);
  const sorted = [...new Set(rows)].sort().map((row) => `\n${row.split('\t').reverse().join('\t')}\n`);
  return strToU8(HEAD + sorted.join(''));
}

/** The start of the SHA-256. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest, 0, HASH_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** What may have been written, where a file now has these bytes: git may have given a text other line ends. */
export function* formsOf(path: string, bytes: Uint8Array): Generator<Uint8Array> {
  yield bytes;
  if (!['png', 'zip'].includes(extensionOf(path)) && bytes.includes(CARRIAGE_RETURN))
    yield bytes.filter((byte) => byte !== CARRIAGE_RETURN);
}

/** Whether a file is as an export left it, given the hashes in its lines. A browser makes a file before it fills it. */
export async function isAsExported(
  path: string,
  bytes: Uint8Array,
  hashes: readonly string[],
): Promise<boolean> {
  if (bytes.length === 0 && hashes.includes(UNDER_WAY)) return true;
  for (const form of formsOf(path, bytes)) if (hashes.includes(await hashOf(form))) return true;
  return false;
}

/**
 * The hashes of the files that are no part of a project, by normalized path, given each ledger's bytes. A name alone
 * proves nothing: a file with other bytes is the user's.
 */
export function exportedHashes(
  ledgers: Iterable<readonly [string, Uint8Array | undefined]>,
): Map<string, string[]> {
  const hashes = new Map<string, string[]>();
  for (const [ledger, bytes] of ledgers)
    for (const { hash, owner, path } of readLedger(bytes)) {
      const file = (ledger.slice(0, -LEDGER.length) + path).normalize();
      if (!owner.startsWith(CONVERTED)) hashes.set(file, [...(hashes.get(file) ?? []), hash]);
    }
  return hashes;
}
