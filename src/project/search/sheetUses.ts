// Which parts of an image anything in a game uses, through whichever tileset.
import { FormatError } from '../../formats';
import { ruleSetAt } from '../../formats/ruleSet/ruleSets';
import { isRuleFile } from '../../formats/ruleSet/words';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { type Chunk, chunksOf, type Grid } from '../../level/cells/grid';
import { ORIGIN, type Rect, type Size } from '../../level/geometry/plane';
import { memoize } from '../../level/memoize';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import {
  findTileset,
  idAtPlace,
  nameInRules,
  type RuleSet,
  type SheetPlace,
} from '../../level/rules/ruleSet';
import { type Tileset, tileSource } from '../../level/tileset';
import { type Files, folded, sourceOf } from '../project';
import { mentionsIn, scanOf } from '../references/scan';
import { contentKind } from './content';
import { type Facts, factsOf, type TilesetFacts } from './facts';
import { mayName } from './mayName';

export interface Sheet extends Size {
  /** Absent for an image that is embedded. */
  readonly image?: ProjectPath;
  /** The `tilesetKey` of a tileset that has it, and the file that this stands in. */
  readonly key: string;
  readonly file: ProjectPath;
}

/** A part of the image. One that is only described, or named by a rule, is placed 0 times. */
export interface UsedPart extends Rect {
  readonly placed: number;
}

const tallyOf = memoize((grid: Grid): ReadonlyMap<Gid, number> => {
  const [copies, tally] = [new Map<Chunk, number>(), new Map<Gid, number>()];
  for (const { chunk } of chunksOf(grid)) copies.set(chunk, (copies.get(chunk) ?? 0) + 1);
  for (const [chunk, count] of copies)
    for (const gid of chunk)
      if (gid) tally.set(withoutFlips(gid), (tally.get(withoutFlips(gid)) ?? 0) + count);
  return tally;
});

/** The ids of a tileset that a file's cells and objects show, and how often. */
function* placedIn(facts: Facts, tileset: TilesetFacts): Generator<[id: number, count: number]> {
  const end = facts.tilesets[facts.tilesets.indexOf(tileset) + 1]?.firstGid ?? Infinity;
  for (const { cells } of facts.layers)
    for (const [gid, count] of tallyOf(cells))
      if (gid >= tileset.firstGid && gid < end) yield [gid - tileset.firstGid, count];
  for (const { spot, tiles } of facts.parts)
    if (spot.in === 'object' && tiles[0]?.tileset === tileset.key) yield [tiles[0].id, 1];
}

const placesIn = ({ groups, opaque, example }: RuleSet): SheetPlace[] => [
  ...groups.flatMap(({ rules }) => rules.flatMap(({ choices }) => choices.flat())),
  ...opaque,
  ...(example?.cells.flatMap(({ tiles = [] }) => tiles) ?? []),
];

/**
 * Yields the share that is done. If a file that may use the image cannot be read, all of it counts as used. An image
 * layer's part has no bottom, since it would show new rows too.
 */
export function* sheetUses(files: Files, sheet: Sheet): Generator<number, UsedPart[]> {
  const { width, height } = sheet;
  const parts = new Map<string, UsedPart>();
  function note(rect: Rect, count = 0): void {
    const key = [rect.x, rect.y, rect.width, rect.height].join();
    parts.set(key, { ...rect, placed: (parts.get(key)?.placed ?? 0) + count });
  }
  const isOurs = (path: ProjectPath | undefined, key: string): boolean =>
    sheet.image === undefined
      ? path === undefined && key === sheet.key
      : folded(path ?? '') === folded(sheet.image);
  /** A number past the sheet's end names a place that new rows would bring. */
  const cut = (outline: Tileset): Tileset =>
    outline.image ? { ...outline, image: { width, height: Number.MAX_SAFE_INTEGER } } : outline;
  function noteTile({ key, outline }: TilesetFacts, id: number | undefined, count = 0): void {
    const source = id === undefined ? undefined : tileSource(cut(outline), id);
    if (source && isOurs((outline.image ?? source.image).path, key)) note(source.rect, count);
  }

  // Tilesets come first, then templates, so that a file which names none that counts is never read.
  const ordered = (['tileset', 'template', 'map'] as const).flatMap((kind) =>
    [...files].filter(([path]) => contentKind(files, path) === kind),
  );
  const users = new Set([sheet.image ?? sheet.file, sheet.file].map(folded));
  const stems = (): string[] => [...users].map((user) => withoutExtension(fileName(user)));
  const cutters = new Map<string, TilesetFacts>();
  for (const [index, [path, bytes]] of ordered.entries()) {
    yield index / ordered.length;
    const mayUse =
      scanOf(path, bytes) instanceof FormatError
        ? mayName(files, path, stems())
        : users.has(folded(path)) || mentionsIn(path, bytes).some(({ target }) => users.has(folded(target)));
    const facts = mayUse ? factsOf(files, path) : undefined;
    if (!facts) continue;
    if (contentKind(files, path) !== 'map') users.add(folded(path));
    if (facts instanceof FormatError) {
      note({ ...ORIGIN, width, height });
      continue;
    }
    if (facts.pictures.some((picture) => isOurs(picture, '')))
      note({ ...ORIGIN, width, height: Infinity }, 1);
    for (const tileset of facts.tilesets) {
      const { key, outline, isEmbedded } = tileset;
      if (outline.image && !isOurs(outline.image.path, key)) continue;
      if (isEmbedded || !cutters.has(key)) for (const id of outline.tiles.keys()) noteTile(tileset, id);
      cutters.set(isEmbedded ? `${key}\n${outline.name}` : key, tileset);
      for (const [id, count] of placedIn(facts, tileset)) noteTile(tileset, id, count);
    }
  }
  for (const path of [...files.keys()].filter(isRuleFile)) {
    const { ruleSet } = ruleSetAt(path, sourceOf(files));
    const names = [...cutters.values()].map(({ outline }) => nameInRules(outline));
    if (!ruleSet && mayName(files, path, [...stems(), ...names])) note({ ...ORIGIN, width, height });
    for (const tileset of cutters.values()) {
      if (!ruleSet || !findTileset({ tilesets: [{ tileset: tileset.outline }] }, ruleSet.tileset)) continue;
      for (const place of placesIn(ruleSet)) noteTile(tileset, idAtPlace(cut(tileset.outline), place));
    }
  }
  return [...parts.values()];
}
