import { printParseErrorCode, visit } from 'jsonc-parser';
import * as z from 'zod';
import type { ProjectPath } from '../../level/paths';
import { FormatError, pastLimit } from '../formatError';
import { checkFileSize } from '../syntax/source';
import { LDTK_LIMITS } from './limits';

const [COMMA, BRACKET, BRACE] = [44, 91, 123];

function checkValueCount(path: ProjectPath, bytes: Uint8Array): void {
  if (bytes.length <= LDTK_LIMITS.jsonValues) return;
  for (let at = 0, count = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++count > LDTK_LIMITS.jsonValues)
      throw new FormatError(path, pastLimit('the file', LDTK_LIMITS.jsonValues, 'values'));
  }
}

export function parseLdtkJson(path: ProjectPath, bytes: Uint8Array): unknown {
  checkFileSize(path, bytes.length);
  checkValueCount(path, bytes);
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return JSON.parse(text);
  } catch {
    if (text === undefined) throw new FormatError(path, 'this is not text in UTF-8');
    if (text.trim() === '') throw new FormatError(path, 'the file is empty');
  }
  // Each browser words its own error differently, and some leave out the place.
  visit(
    text,
    {
      onError(error, _offset, _length, line, column) {
        const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
        const place = `line ${line + 1}, column ${column + 1}`;
        throw new FormatError(path, `this is not valid JSON: ${cause.toLowerCase()}`, place);
      },
    },
    { disallowComments: true },
  );
  throw new FormatError(path, 'this is not valid JSON');
}

/** `value` as `schema` reads it. Otherwise `fail` hears of the first fault, and of the member that has it. */
export function shaped<Shape>(
  schema: z.ZodType<Shape>,
  value: unknown,
  fail: (cause: string, member: string) => never,
): Shape {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, message, input }] = result.error.issues as [z.core.$ZodIssue];
  const cause = message.replace(/^Invalid input: /, '').replace(/^./, (first) => first.toLowerCase());
  return fail(input === undefined ? 'it is missing' : cause, z.core.toDotPath(path));
}
