import { sameBytes } from '../../level/bytes';
import { fileName } from '../../level/paths';
import { following } from '../../project/aseprite/following';
import {
  type AsepriteFile,
  type Follower,
  followersIn,
  hasOwnArt,
  isBehind,
} from '../../project/aseprite/link';
import { folded, type Project, spellingIn } from '../../project/project';
import { commitPlan, dispatch, planned } from '../dispatch';

import { ask, messageOf, notify, whileBusy } from '../shell/shell';
import { getState } from '../store';
import { asepriteDraft } from './asepriteDraft';

/** Does nothing if the character has changed meanwhile so that it would no longer be right. */
async function follow({ path, file, tileset }: Follower): Promise<void> {
  const { id } = getState().project;
  const draft = await asepriteDraft(file, tileset.tileWidth);
  if (getState().project.id !== id) return;
  const plan = await planned(({ project }) => {
    const now = followersIn(project).find((each) => each.path === path && each.file.bytes === file.bytes);
    return now && isBehind(now) && hasOwnArt(now.tileset) === hasOwnArt(tileset)
      ? following(project, now, draft)
      : {};
  });
  if (plan.paths.length === 0) return;
  commitPlan(plan);
  notify({ kind: 'info', text: `${fileName(path)} has the new frames of ${fileName(file.path)}.` });
}

/** The characters that could not follow each version of a file. The user is told once. */
const told = new WeakMap<Uint8Array, Set<string>>();

/** Tells of the characters that had their files' frames in `before`, and no longer have. */
export function tellOfOwnArt(before: Project, after: Project): void {
  const pure = new Set(followersIn(before).flatMap(({ path, tileset }) => (hasOwnArt(tileset) ? [] : path)));
  for (const { path, tileset, file } of followersIn(after)) {
    const text = `Your change is in a PNG copy of the frames, so ${fileName(path)} no longer follows ${fileName(file.path)}. That file stays as it is.`;
    if (pure.has(path) && hasOwnArt(tileset) && !isBehind({ tileset, file })) notify({ kind: 'info', text });
  }
}

async function followAll(): Promise<void> {
  for (const follower of followersIn(getState().project).filter(isBehind)) {
    const { path, file, tileset } = follower;
    const key = [path, hasOwnArt(tileset)].join();
    if (told.get(file.bytes)?.has(key)) continue;
    const tell = (text: string, action?: { label: string; run(): void }): void => {
      told.set(file.bytes, new Set(told.get(file.bytes)).add(key));
      notify({ kind: action ? 'info' : 'error', stays: true, text, action });
    };
    if (hasOwnArt(tileset))
      tell(`${fileName(file.path)} has changed, but ${fileName(path)} keeps the frames that were drawn on.`, {
        label: 'Use Aseprite’s frames',
        run: () => void whileBusy('Reading the frames', () => follow(follower)),
      });
    else await follow(follower).catch((error: unknown) => tell(messageOf(error)));
  }
}

let latest = Promise.resolve();

/** Brings the characters that are behind their Aseprite files up to date, after any earlier call has finished. */
export const followAseprite = (): Promise<void> => (latest = latest.then(followAll, followAll));

/** Offers a dropped file in place of one of its name that a character follows. Resolves to whether that settles it. */
export async function offerAsNewVersion({ path, bytes }: AsepriteFile): Promise<boolean> {
  const isOlder = ({ file }: Follower): boolean =>
    folded(fileName(file.path)) === folded(fileName(path)) && !sameBytes(file.bytes, bytes);
  const follower = followersIn(getState().project).find(isOlder);
  if (!follower) return false;
  const choice = await ask(
    `Replace ${fileName(follower.file.path)}?`,
    `The character ${fileName(follower.path)} is made from a file of that name, and will get the new frames and tags.`,
    ['Add as a new file', 'Replace'],
  );
  const step = { label: `Replace ${fileName(path)}`, origin: getState().path };
  const documents = new Map([[spellingIn(getState().project, follower.file.path), { bytes }]]);
  if (choice === 'Replace') dispatch({ documents, step });
  return choice !== 'Add as a new file';
}
