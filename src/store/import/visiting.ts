import { Loader, readImage, readLevel } from '../../formats';
import { LinkError, readFragment } from '../../formats/link';
import { withRuleSets } from '../../formats/ruleSet/ruleSets';
import { withCharacters } from '../../formats/tiled/characters';
import { withTypes } from '../../formats/tiled/classMembers';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { missingFiles } from '../../level/references';
import type { SharedGame } from '../../player/pack';
import { upgradedFiles } from '../../share/firstVersion';
import { audioAmongFiles, audioOf } from '../../share/gameAudio';
import { type Gathered, gatherGame } from '../../share/gather';
import { sharedGame } from '../../share/sharedGame';
import { statedTitle } from '../../share/story';
import { fetchOwnFile } from '../../storage/builtIn';
import { type Files, sourceOf } from '../../project/project';
import { bareTiledProjects, typesFor } from '../../project/classes';
import { shippedArt } from '../tilesets/builtInArt';

/** A game that came in a link. None of its files is stored until the visitor asks for a copy. */
export interface Visit {
  readonly game: SharedGame;
  /** Of the author's project. */
  readonly name: string;
  readonly files: Files;
}

const unusableFiles = (level: Level): ProjectPath[] => [
  ...missingFiles(level),
  ...level.ruleSets.flatMap(({ path, fault }) => (fault ? path : [])),
];

/** The game, and those of the files that reading it takes. */
async function gameAmong(files: Files, start: ProjectPath): Promise<{ game: Gathered; own: Files }> {
  const used = new Set<Uint8Array | undefined>();
  function source(path: ProjectPath): Uint8Array | undefined {
    const bytes = sourceOf(files)(path);
    used.add(bytes);
    return bytes;
  }
  const read = (path: ProjectPath): Level =>
    withRuleSets(
      withCharacters(withTypes(readLevel(path, source).level, typesFor(files, path)), new Loader(source)),
      source,
    );
  const game = await gatherGame(start, (path) => source(path) && read(path));
  const unusable = new Set([...game.levels.values()].flatMap(unusableFiles));
  // Whatever else a link holds would go into the visitor's copy, and from there into a zip.
  const own = new Map([...files].filter(([path, bytes]) => used.has(bytes) && !unusable.has(path)));
  // A Tiled project can hold commands for Tiled to run, so only its classes and enums are taken.
  for (const [path, bytes] of bareTiledProjects(files, game.levels.keys())) own.set(path, bytes);
  return { game, own };
}

export async function readVisit(fragment: string): Promise<Visit> {
  const { name, start, builtIn, files: sent, isFirstVersion } = readFragment(fragment);
  const files = new Map(sent);
  for (const path of builtIn) {
    const bytes = await shippedArt(path);
    if (!bytes) throw new LinkError('it uses built-in art that this Tilewalk does not have');
    files.set(path, bytes);
  }
  const asSent = await gameAmong(files, start);
  const upgraded = isFirstVersion ? upgradedFiles(files, asSent.game.levels, builtIn) : files;
  const { game, own } = upgraded === files ? asSent : await gameAmong(upgraded, start);
  const audio = audioOf(game, audioAmongFiles(files));
  const sprites = readImage('sprites.png', await fetchOwnFile('sprites.png'));
  return {
    game: sharedGame(game, { title: statedTitle(game) || name, sprites, audio }),
    name,
    files: new Map([...own, ...audio.files]),
  };
}
