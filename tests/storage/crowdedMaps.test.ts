import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { openDesk } from '../../src/edit/deskState';
import { changeObjects } from '../../src/edit/objects/objects';
import { FormatError, readLevel, writeLevel } from '../../src/formats';
import { isSlowToRead, loadMap, missingFrom, prepareMap, writeMap } from '../../src/storage/largeMaps';
import { loadProject } from '../../src/storage/loadProject';
import { newProject, sourceOf } from '../../src/project/project';
import { ProjectWriter } from '../../src/storage/projectWriter';
import { loadBehindPortals, projectLevels, unloadedMap } from '../../src/store/files/levels';
import { startPlaying } from '../../src/store/play/playing';
import { getState, setState } from '../../src/store/store';

const bytesOf = (text) => new TextEncoder().encode(text);
const text = (bytes) => new TextDecoder().decode(bytes);

const map = (inside) => `<?xml version="1.0"?>\r
<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16" odd='kept'>\r
 <tileset firstgid="1" name="own" tilewidth="16" tileheight="16" tilecount="1" columns="0">\r
  <tile id="0"><objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup></tile>\r
 </tileset>\r
 <layer id="1" width="3" height="1"><data encoding="csv">1,0,1</data></layer>\r
 <objectgroup id="2">${inside}</objectgroup>\r
</map>`;

const portalTo = (name) =>
  `<object type="player" x="16" y="0"/><object type="portal" x="32" y="0" width="16" height="16"><properties><property name="map" type="file" value="${name}"/></properties></object>`;

const KINDS = [
  '<object x="1.50"  y="-0" unknown="é &amp; more"/>',
  '<!-- a remark --><object x="3" y="4" width="5" height="6"><ellipse/><extra a="b">words</extra></object>',
  '<object template="chest.tx" x="7" y="8"/>',
  '<object template="lost.tx" x="7" y="8"/>',
];
const crowd = (last = '') =>
  map(Array.from({ length: 2400 }, (_, at) => KINDS[at % KINDS.length]).join('\r\n  ') + last);

const TEMPLATE = bytesOf('<template><object name="chest" width="9" height="9"/></template>');
const filesWith = (...maps) => new Map([['chest.tx', TEMPLATE], ...maps]);

function crowdAs(path) {
  const xml = bytesOf(crowd());
  if (path.endsWith('.tmx')) return xml;
  const { bytes } = writeLevel(readLevel('a.tmx', sourceOf(filesWith(['a.tmx', xml]))).level, path);
  return bytesOf(text(bytes).replace('{', '{"huge":1e999,"zero":-0,"nothing":null,'));
}

test.each(['crowd.tmx', 'crowd.tmj'])(
  '%s reads, saves and reloads in slices as in one go',
  async (path) => {
    const files = filesWith([path, crowdAs(path)]);
    const source = sourceOf(files);
    const plain = readLevel(path, source);
    expect(isSlowToRead(path, source)).toBe(true);
    await prepareMap(path, source);
    expect(missingFrom(path, source)).toEqual(['lost.tx']);

    const shares = [];
    const { level, missing } = await loadMap(path, source, { progress: (share) => shares.push(share) });
    expect(shares.at(-1)).toBeGreaterThan(0.9);
    expect(missing).toEqual(plain.missing);
    expect(level.layers[1].objects.slice(-4)).toEqual(plain.level.layers[1].objects.slice(-4));
    expect(text((await writeMap(level, path)).bytes)).toBe(text(files.get(path)));

    const moved = (from) => changeObjects(from, [3, 2000], (object) => ({ ...object, x: 99 }));
    const project = newProject('PagedObjects', files, { edits: new Map([[path, moved(level)]]) });
    await new ProjectWriter().write(project, { path, bookmarks: new Map() });
    const reloaded = (await loadProject(project.id)).project.edits.get(path);
    expect(text((await writeMap(reloaded, path)).bytes)).toBe(
      text(writeLevel(moved(plain.level), path).bytes),
    );
  },
  30_000,
);

test('a fault among the objects is told with its place, and reading can be cancelled', async () => {
  const source = sourceOf(filesWith(['bad.tmx', bytesOf(crowd('<object x="left"/>'))]));
  const fault = await loadMap('bad.tmx', source).catch((error) => error);
  expect(fault).toBeInstanceOf(FormatError);
  expect(() => readLevel('bad.tmx', source)).toThrow(fault.message);
  await expect(loadMap('bad.tmx', source, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

function showDoor() {
  const files = filesWith(
    ['door.tmx', bytesOf(map(portalTo('crowd.tmx')))],
    ['crowd.tmx', bytesOf(crowd(portalTo('broken.tmx')))],
    ['broken.tmx', bytesOf(crowd('<object x="left"/>'))],
  );
  const desk = openDesk(readLevel('door.tmx', sourceOf(files)).level);
  setState({ project: newProject('Doors', files), path: 'door.tmx', desk });
}

test('large maps behind portals are loaded one after another, and a broken one counts as absent', async () => {
  showDoor();
  expect(unloadedMap(getState(), 'door.tmx')).toBe('crowd.tmx');
  await loadBehindPortals('door.tmx');
  expect(unloadedMap(getState(), 'door.tmx')).toBeUndefined();
  expect(projectLevels(getState())('crowd.tmx').layers[1].objects).toHaveLength(2402);
  expect(projectLevels(getState())('broken.tmx')).toBeUndefined();
});

test('play starts once the large maps behind portals are there', async () => {
  showDoor();
  startPlaying();
  expect(getState().play).toBeUndefined();
  await expect.poll(() => getState().play?.path, { timeout: 20_000 }).toBe('door.tmx');
}, 30_000);
