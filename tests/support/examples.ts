import { readdirSync, readFileSync } from 'node:fs';
import { readLevel } from '../../src/formats';

const FOLDER = 'public/examples';

export const EXAMPLE_FILES = new Map(
  readdirSync(FOLDER).map((name) => [name, new Uint8Array(readFileSync(`${FOLDER}/${name}`))]),
);

export const example = (name) => readLevel(`${name}.tmx`, (path) => EXAMPLE_FILES.get(path)).level;
