import type { BuiltInKind } from '../../level/meaning/kinds';
import type { ProjectPath } from '../../level/paths';
import type { Tileset } from '../../level/tileset';
import type { Fail } from '../formatError';
import type { ProjectArt } from './art';
import type { Meanings } from './meanings';
import type { Notes } from './notes';
import type { Palette } from './palette';
import type { LdtkLayer, LdtkLevel, LdtkProject } from './project';
import type { MapGrid } from './stack';
import type { TypeNames } from './types/names';

/** What all maps of one import share. */
export interface ProjectContext {
  readonly project: LdtkProject;
  readonly art: ProjectArt;
  readonly meanings: Meanings;
  readonly notes: Notes;
  /** Of a cell, in pixels. */
  readonly side: number;
  readonly typeNames: TypeNames;
  readonly isSideView: boolean;
  /** What its entities are in a game. */
  readonly kinds: ReadonlySet<BuiltInKind | undefined>;
  /** The object that each entity becomes, by its iid. */
  readonly targets: ReadonlyMap<string, { readonly map: ProjectPath; readonly id: number }>;
  readonly valueTilesetOf: (layer: LdtkLayer) => Tileset | undefined;
  readonly reserveCells: (count: number, fail: Fail) => void;
}

export interface MapContext extends ProjectContext {
  readonly level: LdtkLevel;
  readonly path: ProjectPath;
  readonly grid: MapGrid;
  readonly palette: Palette;
  /** Entities have the lowest ids, in the order of their layers. */
  readonly nextEntityId: () => number;
  readonly nextObjectId: () => number;
  readonly nextLayerId: () => number;
  /** Of what a layer's tiles, or its values, become. Auto layers refer to these, also to those above them. */
  readonly layerId: (layer: LdtkLayer, part: 'tiles' | 'values') => number;
}
