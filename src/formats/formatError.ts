import type { ProjectPath } from '../level/paths';

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

/** A file that cannot be read or written. The message is one line: file, place and cause. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  readonly path: ProjectPath;
  /** The message without the file, for callers that know the file by another name. */
  readonly detail: string;

  constructor(path: ProjectPath, cause: string, place?: string) {
    const detail = oneLine(place ? `${place}: ${cause}` : cause);
    super(`${oneLine(path)}: ${detail}`);
    this.path = path;
    this.detail = detail;
  }
}

/** Gives up on a file. Whoever makes one knows the file and the place. */
export type Fail = (cause: string) => never;

/** Text from a file, short enough for a message. */
export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export const PAST_LIMIT = 'is past the limit of';

export const pastLimit = (what: string, limit: number, unit: string): string =>
  `${what} ${PAST_LIMIT} ${limit.toLocaleString('en')} ${unit}`;

/** A file within the limits can still need a longer string or array than the machine will give. */
export function withinMemory<Result>(path: ProjectPath, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new FormatError(path, `there is not enough memory for this file (${error.message})`);
  }
}

/** The result of `read`, or why the file cannot be read. */
export function orFormatError<Value>(read: () => Value): Value | FormatError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

export const failIn =
  (path: ProjectPath, place?: string): Fail =>
  (cause) => {
    throw new FormatError(path, cause, place);
  };
