import { LIMITS } from '../../level/limits';
import type { ProjectPath } from '../../level/paths';
import { FormatError, pastLimit } from '../formatError';
import { jsonCellRanges, xmlCellRanges } from './cellRanges';
import type { Style, Syntax } from './tree';

/**
 * A file's text, with `\n` for every line end and without its cell data. That is nearly all of a large map,
 * and goes from bytes to cells without ever being a string or meeting a parser.
 */
export interface Source {
  readonly path: ProjectPath;
  readonly syntax: Syntax;
  readonly text: string;
  readonly lineEnd: Style['lineEnd'];
  /** What was cut out, by its offset in `text`. */
  readonly cuts: ReadonlyMap<number, Uint8Array>;
}

/** Room for groups and properties at their own limits, one within the other; safe for recursion. */
export const DEEPEST = 5 * LIMITS.nesting;
export const TOO_DEEP = pastLimit('the nesting', LIMITS.nesting, 'levels');

const LINE_FEED = 10;

export const decodeText = (bytes: Uint8Array, encoding = 'utf-8'): string =>
  new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes).replace(/\r\n?/g, '\n');

/** The start of a file, for telling what it is. Leaving out zero bytes makes UTF-16 legible too. */
export const opening = (bytes: Uint8Array): string =>
  String.fromCharCode(...bytes.subarray(0, 4096).filter(Boolean));

export const syntaxOf = (bytes: Uint8Array): Syntax => (/^[^{[]*</.test(opening(bytes)) ? 'xml' : 'json');

/** As XML lays down, a file that is not UTF-8 says so with a byte-order mark or in its declaration. */
function statedEncoding(bytes: Uint8Array): string | undefined {
  const start = opening(bytes);
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  return /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1];
}

function asUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = statedEncoding(bytes);
  if (!encoding) return bytes;
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  return new TextEncoder().encode(text.replace(/^(<\?xml[^>]*encoding=["'])[\w-]+/, '$1UTF-8'));
}

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let at = 0; (at = bytes.indexOf(LINE_FEED, at) + 1) > 0;) lines++;
  return lines;
}

function cutOutCells(path: ProjectPath, bytes: Uint8Array): Source {
  const syntax = syntaxOf(bytes);
  const cuts = new Map<number, Uint8Array>();
  let text = '';
  let done = 0;
  for (const [start, end] of syntax === 'xml' ? xmlCellRanges(bytes) : jsonCellRanges(bytes)) {
    text += decodeText(bytes.subarray(done, start));
    const cut = bytes.subarray(start, end);
    cuts.set(text.length, cut);
    // Keeps the line numbers in messages true.
    text += '\n'.repeat(countLines(cut));
    done = end;
  }
  text += decodeText(bytes.subarray(done));
  return { path, syntax, text, cuts, lineEnd: bytes[bytes.indexOf(LINE_FEED) - 1] === 13 ? '\r\n' : '\n' };
}

export class FileTooLarge extends FormatError {}

export function checkFileSize(path: ProjectPath, size: number): void {
  if (size > LIMITS.fileBytes)
    throw new FileTooLarge(path, pastLimit('its size', LIMITS.fileBytes / 2 ** 20, 'MB'));
}

/** For work that can only fail at decoding text. */
export function decoding<Result>(path: ProjectPath, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new FormatError(path, 'this is not text in UTF-8 or in the encoding that it declares');
  }
}

export function readSource(path: ProjectPath, bytes: Uint8Array): Source {
  checkFileSize(path, bytes.length);
  return decoding(path, () => cutOutCells(path, asUtf8(bytes)));
}

export function errorAt({ path, text }: Source, at: number | undefined, cause: string): FormatError {
  if (at === undefined) return new FormatError(path, cause);
  const lines = text.slice(0, at).split('\n');
  return new FormatError(path, cause, `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`);
}
