import { strFromU8 } from 'fflate';
import { LIMITS } from '../../level/limits';
import type { ProjectPath } from '../../level/paths';
import { FormatError, pastLimit } from '../formatError';
import { JsonScanner } from '../limits/jsonScanner';
import type { FailAt } from '../limits/outline';
import { type Scanner, TOO_MUCH_MARKUP } from '../limits/scanner';
import { XmlScanner } from '../limits/xmlScanner';
import { jsonCellRanges, xmlCellRanges } from './cellRanges';
import { checkGitMarkers } from './gitMarkers';
import { stringPool, type Style, type Syntax } from './tree';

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
  readonly pooled: (text: string) => string;
}

/** Of text besides the cells. Less is parsed so soon that skimming it first would spare nothing. */
const WORTH_SKIMMING = 2 ** 20;

export const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

export const decodeText = (bytes: Uint8Array, encoding = 'utf-8'): string =>
  new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes).replace(/\r\n?/g, '\n');

/** The start of a file, for telling what it is. Leaving out zero bytes makes UTF-16 legible too. */
export const opening = (bytes: Uint8Array): string =>
  strFromU8(bytes.subarray(0, 4096), true).replaceAll('\0', '');

export const syntaxOf = (bytes: Uint8Array): Syntax => (/^[^{[]*</.test(opening(bytes)) ? 'xml' : 'json');

/** As XML lays down, a file that is not UTF-8 says so with a byte-order mark or in its declaration. */
function statedEncoding(bytes: Uint8Array): string | undefined {
  const start = opening(bytes);
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  return /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1];
}

export function asUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = statedEncoding(bytes);
  if (!encoding) return bytes;
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  return new TextEncoder().encode(text.replace(/^(<\?xml[^>]*encoding=["'])[\w-]+/, '$1UTF-8'));
}

export function countOf(bytes: Uint8Array, byte: number): number {
  let count = 0;
  for (let at = 0; (at = bytes.indexOf(byte, at) + 1) > 0;) count++;
  return count;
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
    text += '\n'.repeat(countOf(cut, LINE_FEED));
    done = end;
  }
  text += decodeText(bytes.subarray(done));
  const lineEnd = bytes[bytes.indexOf(LINE_FEED) - 1] === CARRIAGE_RETURN ? '\r\n' : '\n';
  return { path, syntax, text, cuts, lineEnd, pooled: stringPool() };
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

export const tiledScanner = (syntax: Syntax, fail: FailAt): Scanner =>
  syntax === 'xml' ? new XmlScanner(fail) : new JsonScanner(fail);

/** A parsed value takes a hundred times the room of its text, so a file well within the size could use up all memory. */
function checkMarkup(source: Source): void {
  const { syntax, text } = source;
  const fail: FailAt = (cause, at) => {
    throw errorAt(source, at, cause);
  };
  const scanner = tiledScanner(syntax, fail);
  scanner.push(text);
  scanner.finish();
  // The scanner lets pass what it cannot follow.
  const marks = syntax === 'xml' ? /<(?!\/)|=/g : /,/g;
  if (text.length > LIMITS.markup)
    for (let count = 1; marks.test(text); count++) if (count > LIMITS.markup) fail(TOO_MUCH_MARKUP);
}

export function readSource(path: ProjectPath, bytes: Uint8Array): Source {
  checkFileSize(path, bytes.length);
  checkGitMarkers(path, bytes);
  const source = decoding(path, () => cutOutCells(path, asUtf8(bytes)));
  if (source.text.length > WORTH_SKIMMING) checkMarkup(source);
  return source;
}

export function errorAt({ path, text }: Source, at: number | undefined, cause: string): FormatError {
  if (at === undefined) return new FormatError(path, cause);
  let [line, start] = [1, 0];
  for (let end; (end = text.indexOf('\n', start)) >= 0 && end < at; start = end + 1) line++;
  return new FormatError(path, cause, `line ${line}, column ${Math.min(at, text.length) - start + 1}`);
}
