import { FormatError } from '../../formats';
import { isSokobanPath } from '../../formats/sokoban/collection';
import { imagesOf } from '../../level/images';
import { extensionOf, fileName } from '../../level/paths';
import { whyUnplayable } from '../../play';
import { finished } from '../../project/transaction';
import { GAME } from '../../share/exporters';
import { onlyFile, prepare, produce } from '../../share/exports/orders';
import { findingOldArt, lackingArt } from '../../share/shortfalls';
import { projectPath, shownPath, whyLacking, writeToDisk } from '../disk';
import { isExample, openInput, tellMissing } from '../input';
import { levelsOfCollection } from '../levels';
import { warnings } from '../messages';
import { filesRound, projectsOnDisk, tellLeftOut } from '../starts';
import { tellUndrawn } from '../undrawn';
import { diskSource } from './source';

export async function exportGame(from: string, to: string, { title }: { title?: string }): Promise<void> {
  const [input, out] = [openInput(from), projectPath(to)];
  if (![...GAME.extensions, 'zip'].includes(extensionOf(out)))
    throw new FormatError(out, 'the name of a game must end in .html, or in .zip for itch.io');
  const given = isSokobanPath(input.path) ? levelsOfCollection(input, '') : undefined;
  const [start] = given?.keys() ?? [fileName(input.path)];
  if (start === undefined) throw new FormatError(input.path, 'it holds no level');
  const listed = (): string[] => filesRound(input.path, !isExample(from));
  const source = diskSource({ anchor: input.path, projects: input.projects, given, listed, isQuiet: true });
  const { onDisk } = source;
  const prepared = await prepare({ exporter: GAME, maps: start, out, options: { title } }, source).catch(
    (error: unknown) => {
      throw error instanceof FormatError ? new FormatError(onDisk(error.path), error.detail) : error;
    },
  );
  const { request, missing } = prepared;
  const obstacle = whyUnplayable(request.level);
  if (obstacle) throw new FormatError(input.path, obstacle);
  const [lacking] = await lackingArt(request, source.art);
  if (lacking !== undefined) throw new FormatError(input.path, whyLacking(onDisk(lacking)));
  const exported = await produce(prepared);
  writeToDisk(out, onlyFile(exported));
  tellMissing(input.path, missing.map(onDisk));
  await tellUndrawn([...request.levels.values()].flatMap(imagesOf), onDisk);
  for (const path of finished(findingOldArt(request)))
    warnings.add(`${shownPath(onDisk(path))}: its art is out of date, and tilewalk automap redraws it`);
  for (const note of exported.notes) warnings.add(`${shownPath(input.path)}: ${note}`);
  if (!given) await tellLeftOut(projectsOnDisk()(input.path, from), input.path);
}
