import { FormatError, readImage, readLevel } from '../formats';
import { isSokobanPath } from '../formats/sokoban/collection';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import { withTypes } from '../formats/tiled/classMembers';
import { imagesOf } from '../level/images';
import type { CustomTypes } from '../level/properties/customTypes';
import { storyText } from '../level/meaning/story';
import {
  extensionOf,
  fileName,
  type ProjectPath,
  relativePath,
  resolvePath,
  withoutExtension,
} from '../level/paths';
import { isAudioPath } from '../level/sounds';
import { whyUnplayable } from '../play';
import { byName } from '../project/project';
import { Art } from '../render/art';
import { audioOf, type AudioSource } from '../share/gameAudio';
import { gameFile, itchZip } from '../share/gameFile';
import { type Gathered, gatherGame } from '../share/gather';
import { sharedGame } from '../share/sharedGame';
import { finished } from '../project/transaction';
import { findingOldArt, lackingArt } from '../share/shortfalls';
import { statedTitle } from '../share/story';
import { withCurrentCharacters } from './characters';
import { projectPath, readFromDisk, shownPath, whyLacking, writeToDisk } from './disk';
import { type Input, isExample, openInput, tellConflicts, tellMissing, tellStatedSizes } from './input';
import { levelsOfCollection } from './levels';
import { warnings } from './messages';
import { nodePlatform } from './nodePlatform';
import { tellUndrawn } from './undrawn';
import { SITE } from './site';
import { filesRound, projectsOnDisk, tellLeftOut } from './starts';
import { projectsOfLinked, readTypes } from './tiledProject';

/** Reads the game as if IN lay at the root of a project, so that no folder of this computer is named in it. */
function gatherFrom(input: Input): Promise<Gathered> {
  const name = fileName(input.path);
  if (isSokobanPath(name)) {
    const levels = levelsOfCollection(input, '');
    return gatherGame([...levels.keys()][0] ?? name, (path) => levels.get(path));
  }
  // Read once, an image that several maps use is packed once.
  const read = new Map<ProjectPath, Uint8Array | undefined>([[name, input.bytes]]);
  const files = (path: ProjectPath): Uint8Array | undefined =>
    read.get(path) ?? read.set(path, readFromDisk(resolvePath(input.path, path))).get(path);
  const typesOf = (path: ProjectPath): CustomTypes =>
    readTypes(projectsOfLinked(resolvePath(input.path, path), input.projects), (project) =>
      relativePath(input.path, project),
    );
  return gatherGame(name, (path) => {
    try {
      return (
        files(path) &&
        withRuleSets(
          withCurrentCharacters(withTypes(readLevel(path, files).level, typesOf(path)), files),
          files,
        )
      );
    } catch (error) {
      throw error instanceof FormatError
        ? new FormatError(resolvePath(input.path, error.path), error.detail)
        : error;
    }
  });
}

/** The audio files of IN's project, by their paths from IN. */
function audioRound({ path }: Input, argument: string): AudioSource {
  const files = filesRound(path, !isExample(argument)).filter(isAudioPath);
  return {
    paths: files.map((file) => relativePath(path, projectPath(file))).sort(byName),
    read: (file) => readFromDisk(resolvePath(path, file)),
  };
}

export async function exportGame(from: string, to: string, { title }: { title?: string }): Promise<void> {
  const [input, out] = [openInput(from), projectPath(to)];
  if (!['html', 'htm', 'zip'].includes(extensionOf(out)))
    throw new FormatError(out, 'the name of a game must end in .html, or in .zip for itch.io');
  const onDisk = (path: ProjectPath): ProjectPath => resolvePath(input.path, path);
  const game = await gatherFrom(input);
  const first = game.levels.get(game.start);
  const obstacle = first ? whyUnplayable(first) : 'it holds no level';
  if (!first || obstacle) throw new FormatError(input.path, obstacle ?? '');
  const art = new Art(await nodePlatform());
  const [lacking] = await lackingArt(game, art);
  if (lacking !== undefined) throw new FormatError(input.path, whyLacking(onDisk(lacking)));
  const sprites = readImage('sprites.png', openInput(`${SITE}/sprites.png`).bytes);
  const name =
    title ?? (statedTitle(game) || storyText(first, 'title') || withoutExtension(fileName(input.path)));
  const audio = audioOf(game, audioRound(input, from));
  const page = await gameFile(sharedGame(game, { title: name, sprites, audio }), art);
  writeToDisk(out, extensionOf(out) === 'zip' ? itchZip(page) : page);
  tellMissing(input.path, game.missing.map(onDisk));
  tellConflicts(game.levels, onDisk);
  await tellUndrawn([...game.levels.values()].flatMap(imagesOf), onDisk);
  for (const path of finished(findingOldArt(game)))
    warnings.add(`${shownPath(onDisk(path))}: its art is out of date, and tilewalk automap redraws it`);
  for (const sound of audio.lacking)
    warnings.add(`${shownPath(input.path)}: the sound ${sound} is missing or is no audio, and stays silent`);
  for (const [path, { tilesets }] of game.levels) tellStatedSizes(path, tilesets, onDisk);
  if (!isSokobanPath(input.path)) await tellLeftOut(projectsOnDisk()(input.path, from), input.path);
}
