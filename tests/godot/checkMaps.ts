// Exports every orthogonal and isometric map in a folder to Godot, and finds each in its scene:
//   node scripts/run-ts.js tests/godot/checkMaps.ts FOLDER [cells,objects,picture,...] [PART_OF_PATH]
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadLevel, openAnyInput } from '../../src/cli/input';
import { fileKind, readTileset } from '../../src/formats';
import { formatOf } from '../../src/formats/formats';
import { readImport } from '../../src/project/importing';
import { exported } from './exported';
import { FINDINGS } from './findings';

const [folder, kinds = Object.keys(FINDINGS).join(), part = ''] = process.argv.slice(3);

const builtIn = openAnyInput('public/examples/tilewalk.tsx');

/** By name: a map of Tiled's, or those that another program's file is imported as. */
async function levelsIn(file) {
  const input = openAnyInput(file);
  const { path, bytes, files } = input;
  const { reader } = formatOf(path, bytes);
  if (!reader) return fileKind(path, bytes) === 'map' ? [[file, loadLevel(input)]] : [];
  const { levels } = await readImport(reader, {
    sources: new Map([[path, bytes]]),
    filesRound: () => files,
    folder: '',
    builtInTileset: async () => readTileset(builtIn.path, builtIn.files).tileset,
    options: { embed: false },
  });
  return [...levels].map(([name, level]) => [`${file}: ${name}`, level]);
}

const paths = readdirSync(folder, { recursive: true }).filter((path) =>
  /\.(tmx|tmj|json|ldtk|sok|xsb)$|sokoban\/.*\.txt$/.test(path),
);
let [passed, failed] = [0, 0];
for (const path of paths.filter((each) => each.includes(part)).sort())
  for (const [name, level] of await levelsIn(join(folder, path))) {
    if (!['orthogonal', 'isometric'].includes(level.orientation)) continue;
    const findings = [];
    try {
      const { root } = await exported(level);
      for (const kind of kinds.split(',')) {
        const [first, ...others] = await FINDINGS[kind](level, root);
        if (first) findings.push(`${kind}: ${first}${others.length ? `, and ${others.length} more` : ''}`);
      }
    } catch (error) {
      findings.push(error.message);
    }
    for (const finding of findings) console.log(`FAIL ${name}: ${finding}`);
    if (findings.length > 0) failed++;
    else passed++;
  }
console.log(`godot: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
