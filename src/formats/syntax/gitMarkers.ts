import { strFromU8 } from 'fflate';
import type { ProjectPath } from '../../level/paths';
import { FormatError } from '../formatError';

const [LINE_FEED, LESS_THAN] = [10, 60];

const CAUSE =
  'git merged this file line by line, and left its conflict markers in it. Set up “tilewalk merge” as the manual’s ' +
  '“Working in a team” says, then run “git checkout --merge” on the file to merge it again';

/** Throws if a line opens one of git's conflicts. Within a comment or CDATA, that is only text. */
export function checkGitMarkers(path: ProjectPath, bytes: Uint8Array): void {
  for (let at = 0; (at = bytes.indexOf(LESS_THAN, at) + 1) > 0;) {
    if (bytes[at] !== LESS_THAN || (at > 1 && bytes[at - 2] !== LINE_FEED)) continue;
    if (!/^<{6}\s/.test(strFromU8(bytes.subarray(at, at + 7), true))) continue;
    const before = strFromU8(bytes.subarray(0, at), true);
    const isIn = (open: string, close: string): boolean =>
      before.lastIndexOf(open) > before.lastIndexOf(close);
    if (isIn('<!--', '-->') || isIn('<![CDATA[', ']]>')) return;
    throw new FormatError(path, CAUSE, `line ${before.split('\n').length}`);
  }
}
