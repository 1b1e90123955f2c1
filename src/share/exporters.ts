import type { Writer } from '../formats/format';
import { GRID } from '../formats/grid/format';
import { SOKOBAN } from '../formats/sokoban/format';
import type { Exporter } from './exporter';
import { PHASER } from './engine/exporter';
import { GODOT } from './godot/exporter';

/** Those that `--engine` takes, each with a button of its own in the page. */
export const ENGINES: readonly Exporter[] = [PHASER, GODOT];

const plain = (): Promise<typeof import('./exports/plainFiles')> => import('./exports/plainFiles');

const tiled = (name: string, label: string, ...more: string[]): Exporter => ({
  name,
  label,
  extensions: [name, ...more],
  takes: ['map'],
  options: ['embed'],
  write: async (request) => (await plain()).mapFile(request),
});

const grid = (name: string, label: string, extensions: Writer['extensions']): Exporter => ({
  name,
  label,
  extensions,
  takes: ['map'],
  options: ['layer', 'collision', 'everyLayer'],
  write: async (request) => (await plain()).gridFiles(request),
});

export const [TMX, TMJ] = [tiled('tmx', 'Tiled map, TMX'), tiled('tmj', 'Tiled map, TMJ', 'json')];

export const GRIDS = {
  csv: grid('csv', 'CSV', GRID.writer.extensions),
  js: grid('js', 'JavaScript array', ['js']),
} as const;

export const COLLECTION: Exporter = {
  name: 'sokoban',
  label: 'Sokoban collection',
  extensions: SOKOBAN.writer.extensions,
  takes: ['game'],
  write: async (request) => (await plain()).collectionFile(request),
};

export const PICTURE: Exporter = {
  name: 'png',
  label: 'Picture',
  extensions: ['png'],
  takes: ['map'],
  options: ['scale', 'margin', 'schematic', 'area'],
  write: async (request) => (await import('./exports/picture')).pictureFile(request),
};

export const GAME: Exporter = {
  name: 'html',
  label: 'Playable game',
  extensions: ['html', 'htm'],
  takes: ['game'],
  options: ['title'],
  write: async (request) => (await import('./exports/game')).playableFile(request),
};

/** All that the page, the command and Save export. Of two with one extension, that means the first. */
export const EXPORTERS: readonly Exporter[] = [
  TMX,
  TMJ,
  GRIDS.csv,
  GRIDS.js,
  COLLECTION,
  PICTURE,
  GAME,
  ...ENGINES,
];

export const exporterOfExtension = (extension: string): Exporter | undefined =>
  EXPORTERS.find(({ extensions }) => extensions.includes(extension));

/** By its name, or by an extension of its files. */
export const exporterNamed = (name: string): Exporter | undefined =>
  EXPORTERS.find((each) => each.name === name) ?? exporterOfExtension(name);
