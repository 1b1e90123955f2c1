import type { ProjectPath } from '../level/paths';
import { completedFrom } from './looseFiles';
import type { Files } from './project';

export const EXAMPLES = [
  { name: 'meadow', title: 'Meadow', about: 'Gather bamboo in a world without edges, and mind the bear.' },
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
] as const;

export type Example = (typeof EXAMPLES)[number];

export const BUILT_IN_TILESET: ProjectPath = 'tilewalk.tsx';

const TILESET_FILES = [BUILT_IN_TILESET, 'tilewalk.png', 'wrap-world.tsx', 'wrap-world.png'];

/** A file of the site itself, relative to the page. */
export async function fetchOwnFile(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, document.baseURI));
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

let tilesetFiles: Promise<Files> | undefined;

/** The examples' tilesets and their images. They are fetched once. */
export function builtInTilesets(): Promise<Files> {
  tilesetFiles ??= Promise.all(
    TILESET_FILES.map(async (name) => [name, await fetchOwnFile(`examples/${name}`)] as const),
  ).then(
    (entries) => new Map(entries),
    (error: unknown) => {
      tilesetFiles = undefined;
      throw error;
    },
  );
  return tilesetFiles;
}

/** An example's map and the files that it uses. */
export async function exampleFiles({ name }: Example): Promise<{ path: ProjectPath; files: Files }> {
  const path = `${name}.tmx`;
  const [bytes, tilesets] = await Promise.all([fetchOwnFile(`examples/${path}`), builtInTilesets()]);
  return { path, files: completedFrom(new Map([[path, bytes]]), tilesets) };
}
