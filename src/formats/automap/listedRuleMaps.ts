import { LIMITS } from '../../level/limits';
import { fileName, type ProjectPath, relativePath, resolvePath } from '../../level/paths';
import { FormatError, pastLimit, quoted } from '../formatError';
import type { FileSource } from '../tiled/loader';
import { isRulesList, rulesLines } from './rulesFile';

/** Lists that name each other twice over would double at every level. */
const MOST_LINES = 10_000;

/** Whether a name fits a filter, in any case: `*` is any text, `?` one character, and `[a-c]` or `[!a-c]` one of some. */
export function fitsFilter(name: string, filter: string): boolean {
  const letters = Array.from(name.toLowerCase());
  // For each length, whether that much of the name fits the filter so far.
  let fits = [true, ...letters.map(() => false)];
  for (const [part, not, among] of filter.toLowerCase().matchAll(/\[(!?)([^\]]+)\]|./gsu)) {
    const isAmong = (letter: string): boolean =>
      [...(among ?? '').matchAll(/(.)(?:-(.))?/gsu)].some(
        ([, from = '', to = from]) => letter >= from && letter <= to,
      );
    const takes = (letter = ''): boolean =>
      among ? isAmong(letter) === !not : part === '?' || part === letter;
    const [old, first] = [fits, fits.indexOf(true)];
    fits = old.map((_, length) =>
      part === '*' ? first >= 0 && length >= first : !!old[length - 1] && takes(letters[length - 1]),
    );
  }
  return fits.at(-1) === true;
}

/**
 * The rule maps that `rules`, a list or a rule map, has for `map`, in order. `exists` knows of maps that have no file
 * yet. Throws a `FormatError` for a file that is missing, and for lists that include each other.
 */
export function listedRuleMaps(
  rules: ProjectPath,
  map: ProjectPath,
  files: FileSource,
  exists = (path: ProjectPath) => files(path) !== undefined,
): ProjectPath[] {
  if (!exists(rules)) throw new FormatError(rules, 'these automapping rules are missing');
  let lines = 0;
  function within(path: ProjectPath, outer: readonly ProjectPath[], inherited: string): ProjectPath[] {
    const open = [...outer, path];
    return rulesLines(files(path) ?? new Uint8Array()).flatMap(({ number, written, filter = inherited }) => {
      function fail(cause: string): never {
        throw new FormatError(path, cause, `line ${number}`);
      }
      const target = resolvePath(path, written);
      if (++lines > MOST_LINES) fail(pastLimit('the list of rules', MOST_LINES, 'files'));
      if (!exists(target)) fail(`${quoted(written)} is missing`);
      if (!isRulesList(target)) return fitsFilter(fileName(map), filter) ? target : [];
      if (open.includes(target)) {
        const loop = [...open.slice(open.indexOf(target)), target].map((each) => relativePath(path, each));
        fail(`these rules include themselves: ${loop.join(', ')}`);
      }
      if (open.length > LIMITS.nesting) fail(pastLimit('the nesting of rules', LIMITS.nesting, 'levels'));
      return within(target, open, filter);
    });
  }
  return isRulesList(rules) ? within(rules, [], '*') : [rules];
}
