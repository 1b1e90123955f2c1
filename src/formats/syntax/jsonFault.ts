import { type ParseErrorCode, printParseErrorCode } from 'jsonc-parser';
import { quoted } from '../formatError';

/** Says what the parser met at `at`, in the terms of someone who has edited the file by hand. */
export function jsonFault(text: string, code: ParseErrorCode, at: number): string {
  const name = printParseErrorCode(code);
  const isClosing = /[\]}]/.test(text.charAt(at));
  let cause = name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  if (name === 'InvalidCommentToken') cause = 'it cannot have comments';
  else if (name === 'InvalidSymbol')
    cause = `${quoted(text.slice(at, at + 80).split(/[\s,:\]}]/)[0] ?? '')} is no value`;
  else if (isClosing && text.slice(0, at).trimEnd().endsWith(',')) cause = 'a comma follows the last entry';
  return `this is not valid JSON: ${cause}`;
}
