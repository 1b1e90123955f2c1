import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { extensionOf, fileName, isInTiled, type ProjectPath } from '../../level/paths';
import { clamp } from '../../level/geometry/plane';
import type { Spelled } from '../../level/properties/properties';
import { withStatedDefaults } from '../../level/properties/statedDefaults';
import { baked } from '../../level/rules/baked';
import type { Tileset } from '../../level/tileset';
import { FormatError, withinMemory } from '../formatError';
import { type CellOutput, NO_MAP, type WriteContext } from '../schema/context';
import { originOf, originWithin } from '../schema/origin';
import { NEW_JSON, printJson } from '../syntax/printJson';
import { NEW_XML, printXml } from '../syntax/printXml';
import { checkFileSize, FileTooLarge, readSource } from '../syntax/source';
import type { Syntax, TreeNode } from '../syntax/tree';
import { STORED } from './cellFormat';
import { statedInteger } from './frame';
import { withStatedIds } from './ids';
import { extentOf, MAP } from './map';
import { checkMapLimits } from './mapLimits';
import { isOldJson } from './oldJson';
import { asWritten, detached } from './templates';
import { TEMPLATE_FILE, type TemplateFile } from './templateFile';
import { mapObjects, withoutImpliedTilesets } from './templateTilesets';
import { TILESET } from './tilesets';

export interface WriteOptions {
  /** Leaves out the cells, which `readLevel` must then be given. The file is small, whatever the map's size. */
  readonly withoutCells?: boolean;
  /** Embeds tilesets, detaches templates, bakes auto layers, states classes' defaults and leaves cells uncompressed, for engines. */
  readonly embed?: boolean;
  /** Hears what share of the cells has been written. */
  readonly progress?: (share: number) => void;
}

export interface Written {
  readonly bytes: Uint8Array;
  /** Sentences for the user, on whatever could not be written as it was. */
  readonly notes: string[];
}

const SYNTAXES = new Map<string, Syntax>([
  ...['tmx', 'tsx', 'xml'].map((extension) => [extension, 'xml'] as const),
  ...['tmj', 'tsj', 'json'].map((extension) => [extension, 'json'] as const),
]);

const NEW_CELLS: CellOutput = {
  format: { encoding: 'csv' },
  chunkSize: { width: 16, height: 16 },
  compressionLevel: -1,
  reserve: () => undefined,
};

/** Whether a map or a tileset of this name is written as JSON. */
export const isJsonPath = (path: ProjectPath): boolean => SYNTAXES.get(extensionOf(path)) === 'json';

/** Builds a file's tree, and gives what prints it. */
function startFile(
  root: Spelled,
  path: ProjectPath,
  settings: Partial<WriteContext>,
  build: (context: WriteContext) => TreeNode,
): () => Written {
  const origin = originOf(root);
  const syntax = SYNTAXES.get(extensionOf(path)) ?? origin?.syntax ?? 'xml';
  const source = origin?.syntax === syntax ? origin.node : undefined;
  const style = source?.envelope ?? (syntax === 'xml' ? NEW_XML : NEW_JSON);
  const notes = new Set<string>();
  const newForms = { used: false };
  const usedNewForm = (): void => void (newForms.used = true);
  // A tileset that leaves a map for a file of its own must state what it is.
  const modern = source !== undefined && !source.envelope;
  const context = {
    path,
    syntax,
    style,
    notes,
    usedNewForm,
    modern,
    map: NO_MAP,
    cellOutput: NEW_CELLS,
    ...settings,
  };

  let tree = build(context);
  return () => {
    // Engines go by the version to know which forms to expect, so a file has only old ones or only new ones.
    if (newForms.used && !context.modern && isOldJson(source)) {
      notes.add('This file was in the JSON format of Tiled before 1.2, and is now in the current one.');
      tree = build({ ...context, modern: true, postpone: undefined });
    }
    const bytes = syntax === 'xml' ? printXml(tree, style, notes) : printJson(tree, style);
    // Reading begins by holding a file against the limits.
    if (bytes.length > Math.min(LIMITS.markup, LIMITS.fileBytes)) readSource(path, bytes);
    return { bytes, notes: [...notes] };
  };
}

const writeFile = (...job: Parameters<typeof startFile>): Written => startFile(...job)();

/** A new layer stores its cells as the map's others do. */
function cellSettings(level: Level, compression: CellOutput['compression']): CellOutput {
  const origin = originOf(level);
  const chunk = originWithin(originWithin(origin, 'editorsettings'), 'chunksize');
  const side = (name: string): number => clamp(statedInteger(chunk, name) || 16, 4, 1024);
  const formats = tileLayers(level).flatMap(({ layer }) => STORED.get(originOf(layer))?.format ?? []);
  return {
    ...NEW_CELLS,
    format: formats.at(-1) ?? NEW_CELLS.format,
    chunkSize: { width: side('width'), height: side('height') },
    compression,
    compressionLevel: compression ? -1 : clamp(statedInteger(origin, 'compressionlevel') ?? -1, -1, 9),
  };
}

function selfContained(level: Level, notes: Set<string>): Level {
  function stays<Part>(part: Part, path = ''): Part {
    notes.add(
      `${fileName(path)} is ${isInTiled(path) ? 'built into Tiled' : 'missing'}, so the map still refers to it.`,
    );
    return part;
  }
  const tilesets = level.tilesets.map((use) =>
    use.tileset.missing
      ? stays(use, use.tileset.path)
      : { firstGid: use.firstGid, tileset: { ...use.tileset, path: undefined } },
  );
  return mapObjects({ ...level, tilesets }, (object) =>
    object.template?.missing ? stays(object, object.template.path) : detached(object),
  );
}

function mapTree(level: Level, embed: boolean, context: WriteContext): TreeNode {
  const { path, syntax, notes, cellOutput } = context;
  const stated = embed
    ? selfContained(withStatedDefaults(baked(level)), notes)
    : withoutImpliedTilesets(mapObjects(level, (object) => asWritten(object, level.tilesets, notes)));
  const build = (settings: Partial<WriteContext>): TreeNode =>
    MAP.write(
      context.modern ? stated : withStatedIds(stated, syntax),
      syntax === 'xml' ? 'map' : '',
      { ...context, ...settings },
      0,
    );
  function checked(tree: TreeNode): TreeNode {
    checkMapLimits(tree, extentOf(level), context, (cause) => {
      throw new FormatError(path, cause);
    });
    return tree;
  }
  let size = 0;
  const reserve = (bytes: number): void => checkFileSize(path, (size += bytes));
  // Refuses a finite map that is too large before its cells are encoded.
  if (!level.infinite && level.width * level.height * tileLayers(level).length > LIMITS.mapSide ** 2)
    checked(build({ withoutCells: true }));
  return checked(build({ cellOutput: { ...cellOutput, reserve } }));
}

/** The syntax goes by the extension of `path`, and references are made relative to it. */
export function writeLevel(
  level: Level,
  path: ProjectPath,
  { withoutCells, embed = false, progress }: WriteOptions = {},
): Written {
  let layers = 0;
  const onLayer = (): void => progress?.(Math.min(1, ++layers / tileLayers(level).length));
  const write = (compression: CellOutput['compression']): Written =>
    writeFile(
      level,
      path,
      { withoutCells, modern: embed, cellOutput: { ...cellSettings(level, compression), onLayer } },
      (context) => mapTree(level, embed, context),
    );
  return withinMemory(path, () => {
    try {
      return write(embed ? 'never' : undefined);
    } catch (error) {
      if (!(error instanceof FileTooLarge)) throw error;
      const { bytes, notes } = write('always');
      return {
        bytes,
        notes: [
          ...notes,
          `The map would be over ${LIMITS.fileBytes / 2 ** 20} MB as it was, so its cells were compressed.`,
        ],
      };
    }
  });
}

function startTileset(tileset: Tileset, path: ProjectPath, settings: Partial<WriteContext>): () => Written {
  if (tileset.missing) throw new FormatError(path, 'this tileset is missing, so there is nothing to write');
  return startFile(tileset, path, settings, (context) =>
    TILESET.write(tileset, context.syntax === 'xml' ? 'tileset' : '', context, 0),
  );
}

export const writeTileset = (tileset: Tileset, path: ProjectPath): Written =>
  withinMemory(path, () => startTileset(tileset, path, {})());

/** The same, a tile at a time. */
export function* writeTilesetInSteps(tileset: Tileset, path: ProjectPath): Generator<number, Written> {
  const steps: (() => void)[] = [];
  const print = startTileset(tileset, path, { postpone: (step) => steps.push(step) });
  for (const [done, step] of steps.entries()) {
    yield done / steps.length;
    step();
  }
  yield 1;
  return withinMemory(path, print);
}

export const writeTemplateFile = (template: TemplateFile, path: ProjectPath): Written =>
  writeFile(template, path, {}, (context) =>
    TEMPLATE_FILE.write(template, context.syntax === 'xml' ? 'template' : '', context, 0),
  );
