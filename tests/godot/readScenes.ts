// Holds the reader against scenes that Godot saved, and draws those with tiles:
//   node scripts/run-ts.js tests/godot/readScenes.ts FOLDER_OF_PROJECTS [FOLDER_FOR_PICTURES]
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { encode } from 'fast-png';
import { drawingsOf } from './reader/drawings';
import { nodesOf, Project } from './reader/loader';
import { shapesOf } from './reader/physics';
import { boundsOf, pictureOf } from './reader/picture';

const [folder, pictures] = process.argv.slice(3);
const filesIn = (place, pattern) =>
  readdirSync(place, { recursive: true }).filter((path) => pattern.test(path));

async function draw(root, name) {
  const drawings = drawingsOf(root, { isLater: true });
  const boxes = drawings.filter(({ node }) => node.cells).map(boundsOf);
  const [x, y] = [0, 1].map((side) => Math.floor(Math.min(...boxes.map((box) => box[side]))));
  const [right, bottom] = [2, 3].map((side) => Math.ceil(Math.max(...boxes.map((box) => box[side]))));
  const area = { x, y, width: right - x, height: bottom - y };
  mkdirSync(pictures, { recursive: true });
  writeFileSync(join(pictures, `${name}.png`), encode({ ...area, data: await pictureOf(drawings, area) }));
}

const unknown = new Set();
const count = { scenes: 0, cells: 0, shapes: 0, failed: 0 };
for (const home of filesIn(folder, /project\.godot$/).map((path) => join(folder, dirname(path)))) {
  const read = (path) => (existsSync(join(home, path)) ? readFileSync(join(home, path)) : undefined);
  const project = new Project(read, (what) => unknown.add(what));
  for (const path of filesIn(home, /\.tscn$/)) {
    try {
      const { root } = project.load(path);
      const cells = nodesOf(root).flatMap((node) => node.cells ?? []).length;
      count.shapes += shapesOf(root).length;
      count.cells += cells;
      count.scenes++;
      if (pictures && cells > 0) await draw(root, `${basename(home)}-${basename(path, '.tscn')}`);
    } catch (error) {
      count.failed++;
      console.log(`FAIL ${home}: ${path}: ${error.message}`);
    }
  }
}
console.log(`Passed over: ${[...unknown].sort().join(', ')}`);
console.log(count);
process.exitCode = count.failed > 0 || count.scenes === 0 ? 1 : 0;
