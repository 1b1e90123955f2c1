import type { LayerRef, Owner, SingleChange, TilesetRef } from '../../edit/changes/change';
import { wordsOf } from '../../edit/changes/words';
import { flipsOf, type Gid } from '../../level/cells/gid';
import { resolveGid, type TilesetUse } from '../../level/level';
import type { PropertyValue } from '../../level/properties/properties';
import { shownPath } from '../disk';

type Json = Record<string, unknown>;

/** Fields whose values are too large or too much the model's own to print. */
const WITHOUT_VALUES = ['file', 'collision', 'terrains', 'marks', 'terrainSetOrder'];

/** The most cells that a patch lists. */
const MOST_CELLS = 1000;

const layerJson = ({ id, name }: LayerRef): Json => ({ layer: id, layerName: name });
const tilesetJson = ({ name }: TilesetRef): Json => ({ tileset: name });

function ownerJson(owner: Owner): Json {
  if (owner.kind === 'map') return { in: 'map' };
  if (owner.kind === 'layer') return { in: 'layer', ...layerJson(owner.layer) };
  if (owner.kind === 'object')
    return { in: 'object', ...layerJson(owner.object.layer), object: owner.object.id, ...owner.object.cell };
  return {
    in: owner.kind,
    ...tilesetJson(owner.tileset),
    ...(owner.kind === 'tile' && { tile: owner.id }),
    ...('set' in owner && { terrainSet: owner.set.name }),
    ...(owner.kind === 'terrain' && { terrain: owner.name }),
  };
}

function tileJson(gid: Gid, tilesets: readonly TilesetUse[] = []): Json | null {
  const tile = resolveGid(tilesets, gid);
  if (!tile) return gid === 0 ? null : { gid };
  return { tileset: tile.tileset.name, tile: tile.id, ...(flipsOf(gid) !== 0 && { flips: flipsOf(gid) }) };
}

function propertyJson(typed: PropertyValue | undefined): unknown {
  if (typed?.type === 'class')
    return Object.fromEntries(typed.value.map((member) => [member.name, propertyJson(member)]));
  if (typed?.type === 'list') return typed.value.map(propertyJson);
  return typed?.type === 'file' && typed.value ? shownPath(typed.value) : (typed?.value ?? null);
}

function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(plain);
  if ('path' in value && typeof value.path === 'string') return shownPath(value.path);
  const entries = Object.entries(value).filter(([key]) => key !== 'asRead' && key !== 'bytes');
  return Object.fromEntries(entries.map(([key, each]) => [key, plain(each)]));
}

function detailsOf(change: SingleChange): Json {
  const sides = (json: (side: 'before' | 'after') => unknown): Json => ({
    before: json('before'),
    after: json('after'),
  });
  const way = change.after ? 'added' : 'removed';
  switch (change.kind) {
    case 'field': {
      const { field, owner, tilesets } = change;
      const about = { change: 'field', ...ownerJson(owner), field: field === 'gid' ? 'tile' : field };
      if (field === 'gid')
        return { ...about, ...sides((side) => tileJson(Number(change[side].gid), tilesets?.[side])) };
      if (WITHOUT_VALUES.includes(field)) return about;
      return {
        ...about,
        ...sides((side) => plain(field in change[side] ? change[side][field] : change[side])),
      };
    }
    case 'property':
      return {
        change: 'property',
        ...ownerJson(change.owner),
        property: change.path,
        ...sides((side) => propertyJson(change[side])),
      };
    case 'resize':
      return { change: 'resized', in: 'map', ...sides((side) => change[side]), shift: change.shift };
    case 'cells': {
      const { layer, area, xs, ys, tilesets } = change;
      const cellAt = (x: number, at: number): Json => ({
        x,
        y: ys[at],
        ...sides((side) => tileJson(change[side][at] ?? 0, tilesets?.[side])),
      });
      const cells = xs.length <= MOST_CELLS ? Array.from(xs, cellAt) : undefined;
      return { change: 'cells', in: 'layer', ...layerJson(layer), ...area, count: xs.length, cells };
    }
    case 'layer':
    case 'object':
    case 'tileset':
    case 'tile':
    case 'terrainSet':
      return { change: way, ...ownerJson(change) };
    case 'layerPlace':
    case 'objectPlace': {
      const owner: Owner =
        change.kind === 'layerPlace' ? { ...change, kind: 'layer' } : { ...change, kind: 'object' };
      return { change: 'moved', ...ownerJson(owner), ...sides((side) => change[side].parent?.id ?? null) };
    }
    case 'tilesetOrder':
      return {
        change: 'field',
        in: 'map',
        field: 'tilesetOrder',
        ...sides((side) => change[side].map(({ name }) => name)),
      };
  }
}

/** A change as `tilewalk diff --json` gives it. */
export const changeJson = (change: SingleChange): Json => ({ text: wordsOf(change), ...detailsOf(change) });
