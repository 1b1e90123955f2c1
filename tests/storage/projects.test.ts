import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/cells';
import { startEditor } from '../../src/edit/editor';
import { placeThing } from '../../src/edit/things';
import { writeLevel } from '../../src/formats';
import { database, keysUnder, SCHEMA_VERSION } from '../../src/storage/database';
import { loadProject } from '../../src/storage/loadProject';
import { newProject } from '../../src/storage/project';
import { projectChanges } from '../../src/storage/projectChanges';
import { ChangedElsewhere, ProjectWriter } from '../../src/storage/projectWriter';
import { example, EXAMPLE_FILES as files } from '../support/examples';

const PATH = 'meadow.tmx';
const meadow = example('meadow');
const place = {
  path: PATH,
  bookmarks: new Map([[PATH, { view: { x: -3.5, y: 9, zoom: 2 }, style: 'art' }]]),
};

const edited = (project, level) => ({ ...project, edits: new Map([[PATH, level]]) });
const textOf = ({ edits }) => new TextDecoder().decode(writeLevel(edits.get(PATH), PATH).bytes);
const paint = (level, x) => placeTiles(level, 1, [{ x, y: 0, gid: 6 }]);

test('a project comes back whole after a run of writes', async () => {
  const writer = new ProjectWriter();
  let project = edited(newProject('Mine', files), paint(meadow, 0));
  await writer.write(project, place);
  project = edited(project, placeThing(startEditor(paint(meadow, 40)), 'robot', { x: 2, y: 2 }).level);
  await writer.write(project, place);
  const loaded = await loadProject(project.id);
  expect(textOf(loaded.project)).toBe(textOf(project));
  expect(loaded.project.files.get('tilewalk.tsx')).toEqual(files.get('tilewalk.tsx'));
  expect(loaded.record).toMatchObject({ name: 'Mine', place });
  expect((await database()).version).toBe(SCHEMA_VERSION);
});

test('a stroke writes the chunk that it touched and nothing else', () => {
  const project = edited(newProject('Mine', files), meadow);
  const changes = projectChanges(project, edited(project, paint(meadow, 40)));
  expect(changes).toEqual({
    files: [],
    cleared: [],
    overFiles: [],
    chunks: [[PATH, [{ layerId: 1, x: 1, y: 0, cells: expect.any(Uint32Array) }]]],
  });
});

test('a map that is undone back to its file leaves no draft behind', async () => {
  const [writer, project] = [new ProjectWriter(), newProject('Mine', files)];
  await writer.write(edited(project, paint(meadow, 0)), place);
  await writer.write(project, place);
  const db = await database();
  expect([
    await db.count('drafts', keysUnder(project.id)),
    await db.count('chunks', keysUnder(project.id)),
  ]).toEqual([0, 0]);
});

test('a writer never writes over what another wrote since, though looking round is no write', async () => {
  const project = newProject('Shared', files);
  const first = new ProjectWriter();
  await first.write(project, place);
  const loaded = await loadProject(project.id);
  const second = new ProjectWriter(loaded);
  await second.write(loaded.project, { ...place, bookmarks: new Map() });
  const kept = edited(project, paint(meadow, 1));
  await first.write(kept, place);
  await expect(second.write(edited(loaded.project, paint(meadow, 2)), place)).rejects.toThrow(
    ChangedElsewhere,
  );
  expect(textOf((await loadProject(project.id)).project)).toBe(textOf(kept));
});
