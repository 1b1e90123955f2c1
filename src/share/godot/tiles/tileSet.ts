import { flipsOf, type Gid, withFlips, withoutFlips } from '../../../level/cells/gid';
import { ORIGIN, type Point, samePoint } from '../../../level/geometry/plane';
import type { TileLayer } from '../../../level/layers';
import type { PlacedLayer } from '../../../level/layerTree';
import { DEFAULT_LEVEL, type Level, resolveGid } from '../../../level/level';
import type { ProjectPath } from '../../../level/paths';
import { propertiesOf } from '../../../level/properties/inheritance';
import type { Tile, Tileset } from '../../../level/tileset';
import { finish } from '../../../storage/background/task';
import type { Job } from '../job';
import { metadata, type Owner } from '../metadata';
import { PHYSICS_LAYERS, physicsOfTile, tilePhysics } from '../physics/tilePhysics';
import { external, type Fields, float, type Resource, resource, vector2i } from '../values';
import { idForPhysics, idForTerrain, SPARE_STEP } from './alternatives';
import { type Atlas, atlasesOf, type AtlasTile, canBePadded } from './atlases';
import { CustomData } from './customData';
import { centreOfCell, type Grid, gridFields, gridOf, sizeVector } from './grid';
import { findingMembers, type Member, takeSourceId } from './members';
import { FLIP_H, FLIP_V, flipsFor, textureOrigin, TRANSPOSE } from './placement';
import { Terrains } from './terrains';

/** Where a cell's own flips begin among the bits of its alternative. */
const CELL_FLIPS_SHIFT = 12;

/** What `tile_map_data` holds for a tile. `x` and `y` are its place in its atlas. */
export interface Cell extends Point {
  readonly source: number;
  readonly alternative: number;
  /** It reaches out of its cell. */
  readonly overhangs: boolean;
}

interface Alternative {
  readonly flips: number;
  readonly physics: Fields;
  readonly terrain?: Fields;
  /** A layer asked for it, so the terrain brush may know it but must not choose it. */
  readonly isForLayer?: boolean;
}

interface Source {
  readonly id: number;
  readonly name: string;
  readonly member: Member;
  readonly atlas: Atlas;
}

interface Entry {
  readonly source: Source;
  readonly tile: AtlasTile;
  /** By id. It grows as layers ask for more. */
  alternatives?: Map<number, Alternative>;
}

/** The TileSet that all maps on one grid share. Ask for every cell first, and then for the resource. */
export class TileSet {
  readonly #sources: Source[] = [];
  readonly #entries = new Map<Tileset, Map<number, Entry>>();
  readonly #terrains: Terrains;

  private constructor(
    readonly job: Job,
    readonly path: string,
    readonly grid: Grid,
    readonly members: readonly Member[],
  ) {
    this.#terrains = new Terrains(grid, job.notes);
    for (const { tileset } of members) this.#terrains.add(tileset);
  }

  static async of(job: Job, path: string, levels: ReadonlyMap<ProjectPath, Level>): Promise<TileSet> {
    const [first = DEFAULT_LEVEL] = levels.values();
    const members = await finish(findingMembers(levels), job.task);
    const tileSet = new TileSet(job, path, gridOf(first), [...members.values()]);
    const sources: Omit<Source, 'id'>[] = [];
    for (const [name, member] of members)
      for (const atlas of await atlasesOf(job, tileSet.grid, member.tileset, member.used))
        sources.push({ name: atlas.part ? `${name} ${atlas.part}` : name, member, atlas });
    const taken = new Set<number>();
    // Sheets choose first, so that no new animation or single image takes the id of one.
    for (const source of sources.sort((a, b) => Number(a.atlas.part !== '') - Number(b.atlas.part !== '')))
      tileSet.#add({ ...source, id: takeSourceId(source.name, taken) });
    return tileSet;
  }

  #add(source: Source): void {
    const { member, atlas } = source;
    const entries = this.#entries.get(member.tileset) ?? new Map<number, Entry>();
    for (const copy of member.copies) this.#entries.set(copy, entries);
    for (const tile of atlas.tiles) entries.set(tile.id, { source, tile });
    this.#sources.push(source);
  }

  #physics(level: Level, gid: Gid, placed?: PlacedLayer<TileLayer>): Fields {
    return tilePhysics({ level, placed, gid, centre: centreOfCell(level, this.grid, ORIGIN) });
  }

  /** As its tileset has it. `flips` are those of a gid. */
  #usualPhysics({ source: { member }, tile }: Entry, flips = 0): Fields {
    return this.#physics(member.level, withFlips(member.firstGid + tile.id, flips));
  }

  /** The tile as its tileset has it, and again for each further terrain set that it is in. */
  #alternatives(entry: Entry): Map<number, Alternative> {
    if (entry.alternatives) return entry.alternatives;
    const physics = this.#usualPhysics(entry);
    const [first, ...others] = this.#terrains.of(entry.source.member.tileset, entry.tile.id);
    return (entry.alternatives = new Map(
      [first, ...others].map((terrain, index) => [idForTerrain(index), { flips: 0, physics, terrain }]),
    ));
  }

  /** The id of the tile with these flips of its own, and the physics that `gid` has on the layer. */
  #alternativeFor(
    entry: Entry,
    level: Level,
    placed: PlacedLayer<TileLayer>,
    gid: Gid,
    flips: number,
  ): number {
    const alternatives = this.#alternatives(entry);
    const physics = this.#physics(level, gid, placed);
    const wanted = JSON.stringify(physics);
    const isUsual = wanted === JSON.stringify(this.#usualPhysics(entry, flipsOf(gid)));
    const terrain = flips ? undefined : alternatives.get(0)?.terrain;
    const first = flips + (isUsual ? 0 : idForPhysics(level, physicsOfTile(level, placed, gid)));
    // The id is taken only where outlines differ for yet another reason, such as a hexagon's turn.
    for (let id = first; ; id += SPARE_STEP) {
      const known = alternatives.get(id);
      if (!known) alternatives.set(id, { flips, physics, terrain, isForLayer: true });
      if (!known || (known.flips === flips && JSON.stringify(known.physics) === wanted)) return id;
    }
  }

  /** Nothing for a tile that has no image. */
  cellOf(level: Level, placed: PlacedLayer<TileLayer>, gid: Gid): Cell | undefined {
    const ref = resolveGid(level.tilesets, gid);
    const entry = ref && this.#entries.get(ref.tileset)?.get(ref.id);
    if (!entry) return undefined;
    const { source, tile } = entry;
    const { grid } = this;
    const { flips, isExact } = flipsFor(level, gid);
    if (!isExact)
      this.job.notes.add(
        'Godot cannot turn tiles by 60 or 120 degrees, so they stand upright',
        placed.layer.name,
      );
    const { region } = source.atlas;
    // Transposed with it, the polygon of a cell that is not square would no longer fit that cell.
    const isCentred =
      (!(flips & TRANSPOSE) || grid.box.width === grid.box.height) &&
      [0, flips].every((each) => samePoint(textureOrigin(grid, tile, region, each), ORIGIN));
    // Versions of Godot differ on whether a cell's flips move a tile's origin, but agree on an alternative's own.
    const own = isCentred ? 0 : flips;
    const id = this.#alternativeFor(entry, level, placed, isCentred ? withoutFlips(gid) : gid, own);
    return {
      source: source.id,
      x: tile.x,
      y: tile.y,
      alternative: id | ((flips ^ own) << CELL_FLIPS_SHIFT),
      overhangs: !isCentred || region.width > grid.box.width || region.height > grid.box.height,
    };
  }

  #owner({ tileset, level, map }: Member): Owner {
    return { types: level.types, path: tileset.path ?? map, notes: this.job.notes, isInScene: false };
  }

  /** Its fields in its source, each without the tile's coordinates. */
  *#tileFields(entry: Entry, data: CustomData): Generator<[string, Fields[string]]> {
    const { tile, source } = entry;
    const described = source.member.tileset.tiles.get(tile.id);
    const alternatives = [...this.#alternatives(entry)].sort(([a], [b]) => a - b);
    const [last = 0] = alternatives.at(-1) ?? [];
    if (last > 0) yield ['next_alternative_id', last + 1];
    yield ['animation_columns', tile.columns];
    for (const [index, duration] of tile.durations.entries())
      yield [`animation_frame_${index}/duration`, float(duration / 1000)];
    for (const [id, { flips, physics, terrain, isForLayer }] of alternatives) {
      const probability = isForLayer ? 0 : Math.max(0, described?.probability ?? 1);
      const origin = textureOrigin(this.grid, tile, source.atlas.region, flips);
      if (!Number.isInteger(origin.x) || !Number.isInteger(origin.y))
        this.job.notes.add('Some tiles are up to half a pixel out of place', source.member.tileset.name);
      const fields: Fields = {
        flip_h: flips & FLIP_H ? true : undefined,
        flip_v: flips & FLIP_V ? true : undefined,
        transpose: flips & TRANSPOSE ? true : undefined,
        texture_origin: samePoint(origin, ORIGIN) ? undefined : vector2i(origin),
        ...terrain,
        probability: probability === 1 ? undefined : float(probability),
        ...physics,
        ...(described && data.of(this.#owner(source.member), described)),
      };
      yield [String(id), id];
      for (const [name, value] of Object.entries(fields)) yield [`${id}/${name}`, value];
    }
  }

  *#makingSource({ id, name, member, atlas }: Source, data: CustomData): Generator<number, Resource> {
    const { tileset, level } = member;
    const { margins, spacing } = atlas;
    const fields: Record<string, Fields[string]> = {
      resource_name: name,
      texture: external('Texture2D', atlas.texture),
      margins: samePoint(margins, ORIGIN) ? undefined : vector2i(margins),
      separation: spacing ? vector2i({ x: spacing, y: spacing }) : undefined,
      texture_region_size: vector2i(sizeVector(atlas.region)),
      use_texture_padding: canBePadded(atlas) && undefined,
    };
    for (const tile of atlas.tiles) {
      const entry = this.#entries.get(tileset)?.get(tile.id);
      for (const [field, value] of entry ? this.#tileFields(entry, data) : [])
        if (value !== undefined) fields[`${tile.x}:${tile.y}/${field}`] = value;
      yield 0;
    }
    const properties = propertiesOf(level.types, 'tileset', tileset);
    Object.assign(fields, metadata(this.#owner(member), properties, { class: tileset.className }));
    return resource('TileSetAtlasSource', fields, id);
  }

  *makingResource(): Generator<number, Resource> {
    const tiles = this.members.flatMap((member) =>
      [...member.tileset.tiles.values()].map((tile): [Owner, Tile] => [this.#owner(member), tile]),
    );
    const data = new CustomData(tiles, this.job.notes);
    // A source must find the layers that its tiles name.
    const fields = { ...gridFields(this.grid), ...PHYSICS_LAYERS, ...this.#terrains.fields, ...data.fields };
    for (const source of this.#sources.toSorted((a, b) => a.id - b.id))
      fields[`sources/${source.id}`] = yield* this.#makingSource(source, data);
    return resource('TileSet', fields);
  }
}
