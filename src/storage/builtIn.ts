import { readLevel } from '../formats';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { autoLayersOf } from '../level/rules/autoLayer';
import { linkedMaps } from '../play';
import { completedFrom } from './looseFiles';
import type { Files } from '../project/project';

export const EXAMPLES = [
  { name: 'meadow', title: 'Meadow', about: 'Gather bamboo in a world without edges, and mind the bear.' },
  { name: 'thin-ice', title: 'Thin ice', about: 'Eight puzzles of ice, plates and crumbling snow.' },
  { name: 'pip', title: 'Where is Pip?', about: 'Find a lost duckling, and face the Beast of Echo Hill.' },
  {
    name: 'hills',
    title: 'Over the hills',
    about: 'Slopes, springs and rafts, from the beach to the summit.',
  },
  {
    name: 'wrap-world',
    title: 'Wrap world',
    about: 'Five tiles and a map that never ends. Drag it anywhere.',
  },
  { name: 'panda-maze', title: 'Panda maze', about: 'Walk the panda round the stones to the flag.' },
  {
    name: 'mushroom-bear',
    title: 'Mushroom bear',
    about: 'Bounce the bear off the mushroom to win every prize.',
  },
  { name: 'robots', title: 'Robots', about: 'Lure the robots into transformers, and into each other.' },
  { name: 'crates', title: 'Crates', about: 'Five push puzzles, one of them without edges.' },
  { name: 'dungeon', title: 'Dungeon', about: 'Three maps, three keys, and foxes who know where they are.' },
  { name: 'cliffs', title: 'Cliffs', about: 'Run, jump and climb for bamboo, round a coast without end.' },
  {
    name: 'ramble',
    title: 'Ramble',
    about: 'Paint a wood, a cellar and a hill, and rules draw the art.',
    beside: 'ramble-3.tmx',
  },
] as const;

export type Example = (typeof EXAMPLES)[number];

export const BUILT_IN_TILESET: ProjectPath = 'tilewalk.tsx';

/** Of the small picture of a built-in rule set, or of the plain `lawn`. */
export const previewAddress = (name: string): string => `examples/preview-${name}.png`;

const TILESET_FILES = [BUILT_IN_TILESET, 'tilewalk.png', 'wrap-world.tsx', 'wrap-world.png'];

const headers = new Headers();

/** Has the service worker answer from the release that `script` belongs to, also once there is a newer one. */
export const fetchFromRelease = (script: string): void => headers.set('Tilewalk-Script', script);

/** A file of the site itself, relative to the page. */
export async function fetchOwnFile(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, document.baseURI), { headers });
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

const fetched = new Map<string, Promise<Uint8Array>>();

/** A built-in file, which is fetched once. */
export function shippedFile(name: string): Promise<Uint8Array> {
  const bytes =
    fetched.get(name) ??
    fetchOwnFile(`examples/${name}`).catch((error: unknown) => {
      fetched.delete(name);
      throw error;
    });
  fetched.set(name, bytes);
  return bytes;
}

export const shippedFiles = async (names: readonly string[]): Promise<Files> =>
  new Map(await Promise.all(names.map(async (name) => [name, await shippedFile(name)] as const)));

/** The tilesets that most examples use, and their images. */
export const builtInTilesets = (): Promise<Files> => shippedFiles(TILESET_FILES);

/** Reads a map, and fetches into `files` whatever it needs that is not there yet. */
async function fetchMap(path: ProjectPath, files: Map<ProjectPath, Uint8Array>): Promise<Level> {
  const tilesets = await builtInTilesets();
  for (let wanted = [path]; ;) {
    await Promise.all(wanted.map(async (name) => files.set(name, await fetchOwnFile(`examples/${name}`))));
    const { level, missing } = readLevel(path, (name) => files.get(name) ?? tilesets.get(name));
    wanted = [...missing, ...autoLayersOf(level).map((auto) => auto.path)].filter((name) => !files.has(name));
    if (wanted.length === 0) return level;
  }
}

export const firstMapOf = ({ name }: Example): Promise<Level> => fetchMap(`${name}.tmx`, new Map());

/** An example's first map, the maps that it leads to, any that lies `beside` them, and the files that they use. */
export async function exampleFiles(example: Example): Promise<{ path: ProjectPath; files: Files }> {
  const path = `${example.name}.tmx`;
  const files = new Map<ProjectPath, Uint8Array>();
  const wanted = new Set([path, ...('beside' in example ? [example.beside] : [])]);
  for (const each of wanted) {
    const { portals, next } = linkedMaps(await fetchMap(each, files));
    for (const linked of [...portals, ...next]) wanted.add(linked);
  }
  return { path, files: completedFrom(files, await builtInTilesets()) };
}
