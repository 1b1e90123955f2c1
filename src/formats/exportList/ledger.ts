// A line for each file, so that git merges it. Whatever is no such line is passed over, as are a conflict's markers.
import { strFromU8, strToU8 } from 'fflate';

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

/** In front of the owner of maps that were converted once, which may well be worked on from now on. */
export const CONVERTED = 'converted ';

export const readLedger = (bytes: Uint8Array | undefined): LedgerLine[] =>
  [...strFromU8(bytes ?? new Uint8Array()).matchAll(/^([0-9a-f]{32})\t([^\t\r\n]+)\t([^\t\r\n]+)$/gm)].map(
    ([, hash = '', owner = '', path = '']) => ({ hash, owner, path }),
  );

export function writeLedger(lines: readonly LedgerLine[]): Uint8Array {
  const rows = lines.map(({ hash, owner, path }) => `${path}\t${owner}\t${hash}`);
  const sorted = [...new Set(rows)].sort().map((row) => `${row.split('\t').reverse().join('\t')}\n`);
  return strToU8(HEAD + sorted.join(''));
}

/** The files that are no part of a project, given each ledger's bytes by the path of its folder with its slash. */
export const exportedPaths = (ledgers: Iterable<readonly [string, Uint8Array | undefined]>): Set<string> =>
  new Set(
    [...ledgers].flatMap(([folder, bytes]) =>
      readLedger(bytes).flatMap(({ owner, path }) => (owner.startsWith(CONVERTED) ? [] : folder + path)),
    ),
  );
