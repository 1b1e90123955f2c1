import { readLevel, writeLevel } from '../../formats';
import { writeFragment } from '../../formats/link';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { decodeAudio } from '../../runtime/sound';
import { asFileName, type ProjectPath } from '../../level/paths';
import { tilesetImages } from '../../level/images';
import { usedCharacters, usedTypes } from '../../level/properties/statedDefaults';
import { baked } from '../../level/rules/baked';
import { findTileset } from '../../level/rules/ruleSet';
import { whyUnplayable } from '../../play';
import { findMap } from '../../project/maps';
import type { SharedGame } from '../../player/pack';
import { audioAmongFiles, audioOf, type GameAudio } from '../../share/gameAudio';
import { sharedGame } from '../../share/sharedGame';
import { statedTitle } from '../../share/story';
import { GAME } from '../../share/exporters';
import { type Gathered, gatherGame } from '../../share/gather';
import { publicLink } from '../../share/publicLink';
import { withBareValuesShown } from '../../share/bareValues';
import { findingOldArt, lackingArt } from '../../share/shortfalls';
import { finish } from '../../storage/background/task';
import { isLargeLevel } from '../../storage/largeMaps';
import { currentFiles, currentSource, type Project } from '../../project/project';
import { isRuleMap } from '../../project/ruleMaps';
import { bareTiledProjects } from '../../project/classes';
import { art } from '../view/art';
import { levelReader } from '../files/levels';
import { getState } from '../store';
import { downloadOrder, pageSource } from './downloads';
import { isShippedArt } from './shippedArt';

/** Past this nothing would carry a link, so none is made. */
const LONGEST_LINK = 100_000;
/** Files of more bytes do not pack into the longest link, short of being nearly blank. */
const MOST_LINKED_BYTES = 2 ** 22;

/** A game's audio, and those of its files that this browser cannot play. */
export interface SoundCheck {
  readonly audio: GameAudio;
  readonly unplayable: readonly ProjectPath[];
}

/** The game that begins in one map, as it can be handed on. */
export interface Offer {
  readonly game: Gathered;
  readonly obstacle: string | undefined;
  readonly lackingArt: readonly ProjectPath[];
  /** The maps whose art is out of date. */
  readonly oldArt: readonly ProjectPath[];
  readonly sound: SoundCheck;
  /** Absent when it would be far too long. */
  readonly link: string | undefined;
}

/** The Tiled projects of the game's maps, with only the classes and enums that those use. */
function typeFilesOf({ levels }: Gathered, project: Project): [ProjectPath, Uint8Array][] {
  const used = new Set([...levels.values()].flatMap((level) => [...usedTypes(level).keys()]));
  const maps = [...levels.keys()].map((path) => findMap(project, path) ?? path);
  return bareTiledProjects(currentFiles(project), maps, ({ name }) => used.has(name));
}

/** Whether a copy of the map could go on drawing, given its rule files. */
const hasWholeRules = (level: Level): boolean =>
  level.ruleSets.every(
    ({ ruleSet }) =>
      ruleSet && [ruleSet.tileset, ruleSet.values].every((name) => !name || findTileset(level, name)),
  );

/** The game's maps, and what reading them takes from the project. A file that a map only points at is left out. */
function filesOf({ levels }: Gathered, project: Project, withRules: boolean): Map<ProjectPath, Uint8Array> {
  const files = new Map<ProjectPath, Uint8Array>();
  for (const [wanted, whole] of levels) {
    const path = findMap(project, wanted) ?? wanted;
    const level = withRules && hasWholeRules(whole) ? whole : baked(withBareValuesShown(whole));
    for (const { path: file } of level.ruleSets) {
      const bytes = currentSource(project)(file);
      if (bytes) files.set(file, bytes);
    }
    files.set(path, writeLevel(level, path).bytes);
    const asked = new Map<ProjectPath, Uint8Array | undefined>();
    const { missing } = readLevel(path, (file) =>
      asked.set(file, files.get(file) ?? currentSource(project)(file)).get(file),
    );
    for (const [file, bytes] of asked) if (bytes && !missing.includes(file)) files.set(file, bytes);
    for (const character of usedCharacters(level)) {
      const { tileset } = character;
      for (const { path: file } of [character, tileset, ...tilesetImages(tileset)]) {
        const bytes = file && currentSource(project)(file);
        if (bytes) files.set(file, bytes);
      }
    }
  }
  return files;
}

async function linkWith(
  game: Gathered,
  audio: GameAudio,
  project: Project,
  withRules: boolean,
): Promise<string | undefined> {
  if ([...game.levels.values()].some(isLargeLevel)) return undefined;
  const [files, builtIn] = [new Map<ProjectPath, Uint8Array>(), [] as ProjectPath[]];
  let size = 0;
  for (const [path, bytes] of [
    ...filesOf(game, project, withRules),
    ...typeFilesOf(game, project),
    ...audio.files,
  ]) {
    if (await isShippedArt(path, currentSource(project))) {
      builtIn.push(path);
      continue;
    }
    if ((size += bytes.length) > MOST_LINKED_BYTES) return undefined;
    files.set(path, bytes);
  }
  const fragment = writeFragment(
    await publicLink({ name: project.name, start: game.start, files, builtIn }, art),
  );
  return fragment.length > LONGEST_LINK ? undefined : location.origin + location.pathname + fragment;
}

/** Rules go along for the visitor's copy, unless the link would be too long with them. */
async function linkTo(game: Gathered, audio: GameAudio, project: Project): Promise<string | undefined> {
  const hasRules = [...game.levels.values()].some(({ ruleSets }) => ruleSets.length > 0);
  const whole = hasRules ? await linkWith(game, audio, project, true) : undefined;
  return whole ?? linkWith(game, audio, project, false);
}

export const gatherFrom = (start: ProjectPath, signal: AbortSignal): Promise<Gathered> =>
  gatherGame(start, levelReader(getState(), signal));

const audioIn = (game: Gathered): GameAudio =>
  audioOf(game, audioAmongFiles(currentFiles(getState().project)));

const canPlay = memoize(async (file: Uint8Array) => (await decodeAudio(file)) !== undefined);

export async function checkSound(game: Gathered): Promise<SoundCheck> {
  const [audio, unplayable] = [audioIn(game), [] as ProjectPath[]];
  // One at a time, since decoded music is large.
  for (const [path, file] of audio.files) if (!(await canPlay(file))) unplayable.push(path);
  return { audio, unplayable };
}

export async function prepareOffer(start: ProjectPath, signal: AbortSignal): Promise<Offer> {
  const { project } = getState();
  const game = await gatherFrom(start, signal);
  const first = game.levels.get(game.start);
  const sound = await checkSound(game);
  return {
    game,
    obstacle: isRuleMap(project, start)
      ? 'This map holds automapping rules. Open a level to share it.'
      : first
        ? whyUnplayable(first)
        : 'The map cannot be read.',
    lackingArt: await lackingArt(game, art),
    oldArt: await finish(findingOldArt(game), { signal }),
    sound,
    link: await linkTo(game, sound.audio, project),
  };
}

/** The game as a friend gets it. */
export function friendsGame(game: Gathered): SharedGame {
  const { project } = getState();
  const { sprites } = art;
  if (!sprites) throw new Error('The built-in sprites could not be loaded. Reload the page.');
  const title = statedTitle(game) || project.name;
  return sharedGame(game, { title, sprites, audio: audioIn(game), projectId: project.id });
}

export async function downloadGame(game: Gathered, as: 'html' | 'zip', signal: AbortSignal): Promise<void> {
  const { project } = getState();
  const title = statedTitle(game) || project.name;
  const out = `${asFileName(title)}${as === 'zip' ? '-itch' : ''}.${as}`;
  const source = { ...pageSource(signal), level: (path: ProjectPath) => game.levels.get(path) };
  await downloadOrder(
    { exporter: GAME, maps: game.start, out, options: { title, projectId: project.id } },
    signal,
    source,
  );
}
