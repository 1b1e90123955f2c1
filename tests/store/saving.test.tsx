import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { mapsOf } from '../../src/project/project';
import { EXAMPLES } from '../../src/storage/builtIn';
import { fromFiles } from '../../src/storage/disk/incoming';
import { database } from '../../src/storage/database';
import { loadProject } from '../../src/storage/loadProject';
import { copyStored, listProjects } from '../../src/storage/projectList';
import { settled, startAutosave } from '../../src/store/projects/autosave';
import { editLevel, undoEdit } from '../../src/store/editing/editing';
import { openDelivery } from '../../src/store/import/importing';
import { createMap } from '../../src/store/files/newMap';
import { openExample, openStored } from '../../src/store/projects/opening';
import { openMap } from '../../src/store/files/showMap';
import { askToKeepStorage, isOnlyInBrowser } from '../../src/store/projects/storagePermission';
import { downloadStored } from '../../src/store/projects/rescue';
import { downloadMap, downloadProject, save } from '../../src/store/files/saving';
import { getState, setState } from '../../src/store/store';
import { GREEN, map, sampleProject, sheet, TILESET_FILE } from '../support/sampleProject';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const ART = ['tilewalk.png', 'tilewalk.tsx'];
let saved, picker, stopAutosave;

beforeEach(async () => {
  const { readFile } = await import('node:fs/promises');
  vi.stubGlobal('fetch', async (url) => new Response(await readFile(`public${url.pathname}`)));
  saved = [];
  picker = vi.fn(async ({ suggestedName: name }) => ({
    name,
    createWritable: async () => ({
      write: async (blob) => saved.push({ name, bytes: new Uint8Array(await blob.arrayBuffer()) }),
      close: async () => undefined,
    }),
  }));
  vi.stubGlobal('showSaveFilePicker', picker);
  stopAutosave = startAutosave();
});

afterEach(async () => {
  stopAutosave();
  await settled();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const asBytes = (content) => (typeof content === 'string' ? strToU8(content) : content);
const drop = (files) =>
  openDelivery(fromFiles(Object.entries(files).map(([name, content]) => new File([content], name))));
const dropZip = (files) =>
  drop({
    'game.zip': zipSync(
      Object.fromEntries(Object.entries(files).map(([path, content]) => [path, asBytes(content)])),
    ),
  });
const edit = () => editLevel('Edit', (level) => ({ ...level, className: `${level.className ?? ''}a` }));
const newMap = (more = {}) =>
  createMap({ name: 'Cave', width: 4, height: 4, tileSize: 16, wrap: 'none', tiles: 'built-in', ...more });
const example = (name) => openExample(EXAMPLES.find((each) => each.name === name));
const said = () => getState().notices.at(-1)?.text;
const isOnlyHere = () => isOnlyInBrowser(getState());

/** The name of what `action` saves, and if that is a zip the names in it. */
async function result(action = save) {
  const count = saved.length;
  await action();
  expect(saved, said()).toHaveLength(count + 1);
  const { name, bytes } = saved.at(-1);
  return name.endsWith('.zip') ? [name, ...Object.keys(unzipSync(bytes)).sort()] : [name];
}

async function reopen(id = getState().project.id) {
  await settled();
  await example('robots');
  expect(await openStored(id)).toBe(true);
}

async function isListedUnsaved(id = getState().project.id) {
  await settled();
  return (await listProjects()).find((listing) => listing.id === id).hasUnsaved;
}

describe('the first save of a project that is in no file holds all of it', () => {
  const BOARDS = '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n';
  const ways = {
    'a new map': [() => newMap(), 1],
    'a Sokoban collection': [() => drop({ 'two.xsb': BOARDS }), 2],
    'an example of several maps': [() => example('dungeon').then(edit), 3],
    'an example of one map with another added': [
      () => example('panda-maze').then(() => newMap({ inProject: true })),
      2,
    ],
  };
  test.each(Object.keys(ways))('%s', async (way) => {
    const [make, maps] = ways[way];
    await make();
    await reopen();
    expect([isOnlyHere(), await isListedUnsaved()]).toEqual([true, true]);
    const [name, ...paths] = await result();
    expect(name).toBe(`${getState().project.name}.zip`);
    expect(paths.filter((path) => !/\.tm[xj]$/.test(path))).toEqual(ART);
    expect(paths).toHaveLength(maps + 2);
    expect(said()).toBe(`Saved ${name}: the whole project, ${maps + 2} files.`);
    await reopen();
    expect([isOnlyHere(), await isListedUnsaved()]).toEqual([false, false]);
    edit();
    expect(await result()).toEqual([getState().path]);
  });

  test('a duplicate, and a project of which an earlier release did not note it', async () => {
    await dropZip(sampleProject());
    const { id } = getState().project;
    expect([isOnlyHere(), await isListedUnsaved()]).toEqual([false, false]);
    await copyStored({ from: id, id: 'twin', name: 'Twin' });
    const db = await database();
    await db.put('projects', {
      ...(await db.get('projects', id)),
      unsavedFiles: undefined,
      hasUnsaved: undefined,
    });
    for (const each of ['twin', id]) {
      expect(await isListedUnsaved(each)).toBe(true);
      await reopen(each);
      expect(await result()).toEqual(expect.arrayContaining(['maps/b.tmx', 'tiles/art/sheet.png']));
    }
  });

  test('an import of loose files keeps the licence among them', async () => {
    await drop({ 'two.xsb': BOARDS, 'License.txt': 'Free' });
    expect(await result()).toContain('License.txt');
  });

  test('an import keeps the licence that came with it, and names its source as left out', async () => {
    await dropZip({ 'two.xsb': BOARDS, LICENSE: 'Free' });
    expect(await result()).toContain('LICENSE');
    expect(said()).toContain('without two.xsb');
  });
});

describe('a download of a part says so', () => {
  test('a map keeps its folder, in a zip that is named apart from the project’s', async () => {
    await dropZip(sampleProject());
    edit();
    const [name, ...paths] = await result();
    expect(name).toMatch(/^game-changes-\d{4}-\d\d-\d\d-\d{6}\.zip$/);
    expect(paths).toEqual(['maps/a.tmx']);
    expect(said()).toBe(
      `Saved ${name}: only what changed, which is a.tmx. Unpack it over the project’s files.`,
    );
    expect(isOnlyHere()).toBe(false);
  });

  test.each(['tmx', 'tmj'])('a map as %s names its folder and what it needs', async (extension) => {
    await dropZip(sampleProject());
    edit();
    expect(await result(() => downloadMap(extension))).toEqual([`a.${extension}`]);
    expect(said()).toContain('It belongs in maps/. Other programs also need sét one.tsx and sheet.png.');
    expect(isOnlyHere()).toBe(true);
  });

  test.each([
    ['an example', () => example('panda-maze')],
    ['a map that came without it', () => drop({ 'a.tmx': map(['11'], 'tilewalk.tsx') })],
  ])('the built-in art of %s is named beside one map, and is in the first zip', async (_, open) => {
    await open();
    edit();
    const first = getState().path;
    expect(await result()).toEqual([first]);
    expect(said()).toContain('Other programs also need tilewalk.tsx and tilewalk.png.');
    expect(isOnlyHere()).toBe(false);
    await reopen();
    for (const name of ['B', 'C']) await newMap({ name, inProject: true });
    expect((await result()).slice(1)).toEqual(['B.tmx', 'C.tmx', ...ART]);
  });

  test('built-in tiles that join a project are saved with the map that uses them', async () => {
    await dropZip(sampleProject());
    await newMap({ inProject: true });
    expect((await result()).slice(1)).toEqual(['Cave.tmx', ...ART].map((name) => `maps/${name}`));
    expect(isOnlyHere()).toBe(false);
  });
});

describe('“Only in this browser”', () => {
  test('is not said of an example, and is of any file that Save would write', async () => {
    await example('dungeon');
    expect(isOnlyHere()).toBe(false);
    await dropZip(sampleProject());
    setState(({ project }) => ({ project: { ...project, changes: new Map([['new.png', sheet(GREEN)]]) } }));
    expect([isOnlyHere(), await isListedUnsaved()]).toEqual([true, true]);
    expect([await result(), isOnlyHere()]).toEqual([['new.png'], false]);
  });

  test('clears with the project’s zip, and comes back with undo', async () => {
    await dropZip(sampleProject());
    edit();
    await openMap('maps/b.tmx');
    edit();
    await downloadProject();
    expect(isOnlyHere()).toBe(false);
    undoEdit();
    expect(isOnlyHere()).toBe(true);
  });

  test('clears with the zip of a project that is not open, which keeps its place in the list', async () => {
    await newMap();
    edit();
    const { id } = getState().project;
    await dropZip(sampleProject());
    await settled();
    const { record } = await loadProject(id);
    expect(await result(() => downloadStored(id, 'Cave', false))).toEqual(['Cave.zip', 'Cave.tmx', ...ART]);
    expect(await isListedUnsaved(id)).toBe(false);
    const after = await loadProject(id);
    expect([after.record.editedAt, after.record.visitedAt]).toEqual([record.editedAt, record.visitedAt]);
    expect(strFromU8(after.project.files.get('Cave.tmx'))).toContain('class="a"');
    await reopen(id);
    expect(isOnlyHere()).toBe(false);
  });

  test('stays for a folder, which a zip does not bring up to date', async () => {
    await dropZip(sampleProject());
    stopAutosave();
    edit();
    setState(({ project }) => ({
      project: { ...project, folder: { queryPermission: async () => 'prompt' } },
    }));
    await result(downloadProject);
    expect(isOnlyHere()).toBe(true);
  });
});

describe('the picker', () => {
  const OWN = "Failed to execute 'showSaveFilePicker' on 'Window': The user aborted a request.";
  let click;
  function refuse(name, afterMs, webdriver = false) {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(navigator, 'webdriver', 'get').mockReturnValue(webdriver);
    picker.mockImplementation(async () => {
      now += afterMs;
      throw new DOMException(OWN, name);
    });
  }
  beforeEach(async () => {
    click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
    await newMap();
  });

  test('when cancelled downloads nothing and leaves the work unsaved, also after a double click', async () => {
    refuse('AbortError', 900);
    await Promise.all([save(), save()]);
    await downloadProject();
    expect([picker.mock.calls.length, click.mock.calls.length, isOnlyHere(), said()]).toEqual([
      2,
      0,
      true,
      undefined,
    ]);
  });

  test.each([
    ['is refused', 'SecurityError', 0, false],
    ['is dismissed at once', 'AbortError', 5, false],
    ['is dismissed by automation', 'AbortError', 900, true],
  ])('that %s ends in a download', async (_, ...how) => {
    refuse(...how);
    await save();
    expect([click.mock.calls.length, isOnlyHere()]).toEqual([1, false]);
    expect(said()).toMatch(/^Downloaded Cave\.zip/);
    expect(getState().notices.at(-1).action.label).toBe('Download again');
  });

  test('whose file cannot be written leaves the work unsaved, and says why', async () => {
    picker.mockResolvedValue({ createWritable: () => Promise.reject(new Error('The disk is full.')) });
    expect([await save(), isOnlyHere(), said()]).toEqual([false, true, 'The disk is full.']);
  });
});

test('a download that may have been cancelled unseen is part of every save until one is known to have arrived', async () => {
  await dropZip(sampleProject());
  const first = getState().path;
  edit();
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  picker.mockRejectedValueOnce(new DOMException('Not allowed', 'SecurityError'));
  await save();
  await reopen();
  const second = mapsOf(getState().project).find((path) => path !== first);
  await openMap(second);
  edit();
  expect((await result()).slice(1)).toEqual([first, second].sort());
  edit();
  expect((await result()).slice(1)).toEqual([second]);
});

test('such a download of a project that is not open counts alike, also for a copy', async () => {
  await dropZip(sampleProject());
  const { path, project } = getState();
  edit();
  await newMap();
  await settled();
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  picker.mockRejectedValueOnce(new DOMException('Not allowed', 'SecurityError'));
  await downloadStored(project.id, 'game', false);
  expect(await isListedUnsaved(project.id)).toBe(false);
  await copyStored({ from: project.id, id: 'spare', name: 'spare' });
  await reopen(project.id);
  await openMap(mapsOf(project).find((other) => other !== path));
  expect((await result()).slice(1)).toEqual([path]);
  await reopen('spare');
  expect(await result()).toEqual(['spare.zip', ...[...project.files.keys()].sort()]);
});

test('the project’s zip keeps the files that Tilewalk does not read, and names those that it lacks', async () => {
  const extras = {
    'rules.txt': 'rules/a.tmx',
    'objecttypes.xml': '<objecttypes/>',
    LICENSE: 'Free',
    'sounds/é.ogg': 'Ogg',
  };
  await dropZip({ ...sampleProject(), ...extras, '.git/HEAD': 'ref', '.git/config': '', '.DS_Store': '' });
  await reopen();
  await downloadProject();
  const files = unzipSync(saved[0].bytes);
  for (const [path, text] of Object.entries(extras)) expect(strFromU8(files[path])).toBe(text);
  expect(said()).toBe('Saved game.zip: the project’s 10 files, without node_modules and .git.');
});

test('a pack of art says that its licence stays behind', async () => {
  await newMap();
  await dropZip({ 'sheet.png': sheet(GREEN), 'License.txt': 'Free' });
  expect(said()).toBe('The project takes only the art of “game”, and not License.txt.');
});

test('a zip of a project with a missing file does not claim to be whole', async () => {
  await drop({ 'a.tmx': map(['11']), 'sét one.tsx': TILESET_FILE });
  await downloadProject();
  expect(said()).toContain('without sheet.png');
});

test('a zip whose names are not UTF-8 opens, and says so', async () => {
  const zip = Buffer.from(zipSync({ 'n?veis.tmx': strToU8(map(['1'])) }));
  await drop({ 'old.zip': Buffer.from(zip.toString('latin1').replaceAll('n?veis', 'n\xa1veis'), 'latin1') });
  expect(getState().path).toBe('níveis.tmx');
  expect(said()).toMatch(/^“old” has file names that are not UTF-8.*níveis\.tmx/);
});

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
test.each([
  ['Safari', `(Macintosh) ${WEBKIT} Version/18.1 Safari/605.1.15`, false, true],
  ['Chrome on an iPad', `(iPad) ${WEBKIT} CriOS/131.0 Mobile/15E148 Safari/604.1`, false, true],
  ['an installed site', `(Macintosh) ${WEBKIT} Version/18.1 Safari/605.1.15`, true, false],
  ['Chrome', `(Macintosh) ${WEBKIT} Chrome/131.0.0.0 Safari/537.36`, false, false],
  ['Firefox', '(Macintosh) Gecko/20100101 Firefox/133.0', false, false],
])(
  'the seven days are told where they hold, once there is work to lose: %s',
  async (_, agent, isInstalled, isTold) => {
    vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(`Mozilla/5.0 ${agent}`);
    vi.stubGlobal('matchMedia', () => ({ matches: isInstalled }));
    const stop = askToKeepStorage();
    await example('panda-maze');
    expect(said()).toBeUndefined();
    edit();
    await settled();
    stop();
    expect(/seven days without a visit/.test(said())).toBe(isTold);
  },
);
