import { chainFrom } from '../check/shortcuts/sokoban/chain';
import { FormatError, fileKind, readTileset, writeLevel, writeTileset, type Written } from '../formats';
import type { Format, FormatOptions, Writer } from '../formats/format';
import { formatOf, formatsNamed } from '../formats/formats';
import { typedTileset } from '../formats/tiled/classMembers';
import { TILED } from '../formats/tiled/format';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import { imagesOf } from '../level/images';
import { extensionOf, type ProjectPath } from '../level/paths';
import { Art } from '../render/art';
import type { Exporter } from '../share/exporter';
import { EXPORTERS, writeExport } from '../share/exporters';
import { packZip } from '../storage/disk/zip';
import { convertImported } from './convertImported';
import { projectPath, shownPath, writeToDisk } from './disk';
import { exampleBeside } from './exampleCopy';
import { type GridOptions, gridOptions } from './gridOptions';
import { type Input, isExample, loadLevel, openAnyInput, tellMissing, tellStatedSizes } from './input';
import { levelsOfInput } from './levels';
import { tell, UsageError } from './messages';
import { nodePlatform } from './nodePlatform';
import { tellUndrawn } from './undrawn';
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

/** The writer for a map that goes to `out`, whose name says `format` or none. */
function writerFor(out: ProjectPath, format: Format | undefined): Writer {
  const extension = extensionOf(out);
  if (extension === 'zip')
    throw new FormatError(
      out,
      `say what it is for: --engine ${EXPORTERS.map(({ name }) => name).join(' or ')}`,
    );
  if (format?.writer && format !== TILED && !format.writer.extensions.includes(extension))
    throw new FormatError(
      out,
      `.${extension} files can only be read; the name of ${format.noun} must end in .${format.writer.extensions.join(', .')}`,
    );
  const writer = format?.writer ?? TILED.writer;
  checkName(out, 'a map', writer.extensions);
  return writer;
}

async function convertLevels(
  input: Input,
  out: ProjectPath,
  writer: Writer,
  options: FormatOptions,
): Promise<Written> {
  const { levels, paths } = levelsOfInput(input);
  const [path = '', notes] = [paths[0], new Array<string>()];
  const level = levels(path);
  if (!level) throw new FormatError(input.path, 'it holds no level');
  const written = await writer.write({
    level,
    path,
    out,
    options,
    chain() {
      const { chain, missing } = chainFrom(levels, path);
      if (missing !== undefined) notes.push(`the chain ends at ${shownPath(missing)}, which is missing`);
      return chain;
    },
  });
  return { ...written, notes: [...written.notes, ...notes] };
}

function convertExample(input: Input, out: ProjectPath, embed: boolean): Written {
  const { level, copyFiles } = exampleBeside(input, out);
  const written = writeLevel(level, out, { embed });
  copyFiles(embed);
  return written;
}

async function exportToEngine(input: Input, out: ProjectPath, exporter: Exporter): Promise<Written> {
  const { reader, noun } = formatOf(input.path, input.bytes);
  if (reader) throw new FormatError(input.path, reader.convertFirst ?? `convert ${noun} to maps first`);
  if (isTileset(input)) throw new UsageError('--engine is for converting a map, not a tileset');
  checkName(out, `an export for ${exporter.name}`, ['zip']);
  const level = withRuleSets(loadLevel(input), input.files);
  const { files, notes } = await writeExport(exporter, {
    levels: new Map([[input.path, level]]),
    isGame: false,
    pause: () => Promise.resolve(),
    level,
    path: input.path,
    out,
    art: new Art(await nodePlatform()),
  });
  await tellUndrawn(imagesOf(level));
  return { bytes: packZip(files), notes: [...notes, ...((await exporter.caveats?.(level)) ?? [])] };
}

export async function convert(
  from: string,
  to: string,
  { embed = false, engine, ...forGrids }: { embed?: boolean; engine?: string } & GridOptions,
): Promise<void> {
  const [input, out] = [openAnyInput(from), projectPath(to)];
  const [source, [target]] = [formatOf(input.path, input.bytes), formatsNamed(out)];
  const options = { embed, ...gridOptions(forGrids, source, target) };
  const exporter = EXPORTERS.find((each) => each.name === engine);
  const keepsFormat = source === target && source.writer !== undefined;

  let written;
  if (exporter) written = await exportToEngine(input, out, exporter);
  else if (source.reader && !keepsFormat) return convertImported(source, source.reader, input, out, options);
  else if (source.rewrite) written = await source.rewrite(input.path, input.bytes, out);
  else if (isTileset(input)) written = convertTileset(input, out);
  else {
    const writer = writerFor(out, target);
    // A map refers to the example's files, so they go along.
    written =
      isExample(from) && writer === TILED.writer
        ? convertExample(input, out, embed)
        : await convertLevels(input, out, writer, options);
  }
  writeToDisk(out, written.bytes);
  for (const note of written.notes) tell(`${shownPath(out)}: ${note}`);
}
