import { FormatError, fileKind, readTileset, writeLevel, writeTileset, type Written } from '../formats';
import { formatOf, formatsNamed } from '../formats/formats';
import { GRID } from '../formats/grid/format';
import { typedTileset } from '../formats/tiled/classMembers';
import { extensionOf, type ProjectPath } from '../level/paths';
import { exporterNamed, GAME, TMJ, TMX } from '../share/exporters';
import { convertImported } from './convertImported';
import { projectPath, shownPath, writeToDisk } from './disk';
import { exampleBeside } from './exampleCopy';
import { checkFlags, convertFolder, convertMap, exporterFor, type ExportFlags } from './exports/convertTo';
import { exportGame } from './exports/exportGame';
import { type GridOptions, gridOptions } from './gridOptions';
import { type Input, isExample, openAnyInput, tellMissing, tellStatedSizes } from './input';
import { tell, UsageError } from './messages';
import { isFolder } from './projectFolder';
import { readTypes } from './tiledProject';

const TILESET_EXTENSIONS = ['tsx', 'tsj', 'json'];

export function checkName(out: ProjectPath, noun: string, extensions: readonly string[]): void {
  if (!extensions.includes(extensionOf(out)))
    throw new FormatError(out, `the name of ${noun} must end in .${extensions.join(', .')}`);
}

const isTileset = ({ path, bytes }: Input): boolean =>
  extensionOf(path) === 'tsx' || fileKind(path, bytes) === 'tileset';

function convertTileset({ path, files, projects }: Input, out: ProjectPath): Written {
  checkName(out, 'a tileset', TILESET_EXTENSIONS);
  const { tileset, missing } = readTileset(path, files);
  tellMissing(path, missing);
  tellStatedSizes(path, [{ tileset }]);
  return writeTileset(typedTileset(tileset, readTypes(projects)), out);
}

function convertExample(input: Input, out: ProjectPath, embed: boolean): Written {
  const { level, copyFiles } = exampleBeside(input, out);
  const written = writeLevel(level, out, { embed });
  copyFiles(embed);
  return written;
}

export async function convert(from: string, to: string, flags: ExportFlags & GridOptions): Promise<void> {
  if (isFolder(from)) return convertFolder(from, to, flags);
  const [input, out] = [openAnyInput(from), projectPath(to)];
  const [source, [target]] = [formatOf(input.path, input.bytes), formatsNamed(out)];
  const [{ embed = false }, named] = [flags, flags.engine ?? flags.to];
  const isToGrid = exporterNamed(named ?? extensionOf(out))?.options?.includes('layer');
  const options = { embed, ...gridOptions(flags, source, isToGrid ? GRID : target) };
  const keepsFormat = source === target && source.writer !== undefined;
  const isOfMap = !isTileset(input) && (!source.reader || (keepsFormat && !source.rewrite));
  if (named && source.reader)
    throw new FormatError(input.path, source.reader.convertFirst ?? `convert ${source.noun} to maps first`);
  if (named && !isOfMap)
    throw new UsageError(`--${flags.engine ? 'engine' : 'to'} is for converting a map, not a tileset`);
  const exporter = isOfMap ? exporterFor(out, flags) : undefined;
  checkFlags(exporter, flags);

  let written;
  if (exporter === GAME) return exportGame(from, to, {});
  // A map refers to the example's files, so they go along.
  else if (isExample(from) && (exporter === TMX || exporter === TMJ) && !named)
    written = convertExample(input, out, embed);
  else if (exporter) return convertMap(input, out, exporter, flags);
  else if (source.reader && !keepsFormat) return convertImported(source, source.reader, input, out, options);
  else if (source.rewrite) written = await source.rewrite(input.path, input.bytes, out);
  else written = convertTileset(input, out);
  writeToDisk(out, written.bytes);
  for (const note of written.notes) tell(`${shownPath(out)}: ${note}`);
}
