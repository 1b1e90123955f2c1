import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reports } from '../../src/check/report';
import { repointing } from '../../src/project/references/repointing';
import { finished } from '../../src/project/transaction';
import { sortedLevels } from '../../src/store/problems/levelTable';
import { gameMethods } from '../../src/store/problems/methods';
import { file, linkedGame, map, object } from '../support/linkedGame';

const shipped = new Map([['tilewalk.tsx', readFileSync('public/examples/tilewalk.tsx')]]);
const text = (name, value) => `<property name="${name}" value="${value}"/>`;
const without = (files, ...paths) => new Map([...files].filter(([path]) => !paths.includes(path)));

/** The worker's methods, with a search that notes which levels it is given. */
function checker(leftOut = []) {
  const searched = [];
  const methods = gameMethods(async (request, { progress }) => {
    searched.push(request.path);
    for (const report of reports(structuredClone(request), () => false)) progress(report);
  });
  let old = new Map();
  async function check(files, order) {
    searched.length = 0;
    await methods.update(
      [...new Set([...old.keys(), ...files.keys()])].map((path) => [path, files.get(path)]),
    );
    methods.set({ shipped, leftOut, runs: new Map() });
    old = files;
    let last;
    const progress = (told) => typeof told === 'object' && (last = told);
    await methods.check({ searches: true, ...order }, { signal: new AbortController().signal, progress });
    return last;
  }
  return { check, searched };
}

const lines = ({ faults }) =>
  faults.map(({ kind, path, uses }) =>
    [kind, path, ...(uses?.map((use) => use.path) ?? [])].join(' ').replaceAll('maps/', ''),
  );
const faultsOf = async (files, leftOut) => lines(await checker(leftOut).check(files));

test('a sound game has a verdict for each level, and no problem', async () => {
  const { faults, levels } = await checker().check(linkedGame());
  expect(faults).toEqual([]);
  expect(
    levels.map(({ start, mapCount, conclusion }) => [start, mapCount, conclusion.verdict.verdict]),
  ).toEqual([
    ['maps/four.tmx', 1, 'solved'],
    ['maps/one.tmx', 2, 'solved'],
    ['maps/three.tmj', 1, 'unknown'],
    ['maps/two.tmx', 1, 'solved'],
  ]);
});

describe('a fault is named once', () => {
  test.each([
    ['art/ground.tsx', 'one.tmx two.tmx three.tmj four.tmx cellar.tmx'],
    ['art/ground.png', 'art/ground.tsx'],
    ['art/sky.png', 'three.tmj things/tree.tx'],
    ['things/tree.tx', 'one.tmx'],
    ['maps/two.tmx', 'one.tmx all.world'],
    ['maps/cellar.tmx', 'rules.txt one.tmx'],
    ['maps/four.tmx', 'rules.txt three.tmj'],
  ])('without %s', async (path, users) => {
    expect(await faultsOf(without(linkedGame(), path))).toEqual([
      `missing-file ${path.replace('maps/', '')} ${users}`,
    ]);
  });

  test.each([
    'art/ground.tsx',
    'art/ground.png',
    'things/tree.tx',
    'maps/cellar.tmx',
    'maps/all.world',
    'a.tiled-project',
    'unused.tsj',
  ])('with %s damaged', async (path) => {
    const { faults } = await checker().check(linkedGame({ [path]: '<?xml version="1.0"?><oops' }));
    expect(faults.map(({ kind, path }) => [kind, path])).toEqual([['unreadable-file', path]]);
  });

  test('in a room that two levels share', async () => {
    const portal = object(2, 'portal', text('map', 'Cellar.tmx'));
    const files = linkedGame({
      'maps/four.tmx': map([], portal),
      'maps/cellar.tmx': map([text('wrap', 'sideways')]),
    });
    expect(await faultsOf(files)).toEqual(['wrong-case Cellar.tmx four.tmx', 'unknown-setting cellar.tmx']);
  });

  test('with more portals to a missing map than are listed', async () => {
    const portals = Array.from({ length: 30 }, (_, at) =>
      object(10 + at, 'portal', file('map', 'gone.tmx')),
    ).flat();
    const { faults } = await checker().check(linkedGame({ 'maps/four.tmx': map([], portals) }));
    expect(faults.map(({ path, uses }) => [path, uses.length])).toEqual([['maps/gone.tmx', 20]]);
  });

  test('for properties that name a missing object', async () => {
    const id = (name, value) => `<property name="${name}" type="object" value="${value}"/>`;
    const objects = [
      ...object(1, 'lever', id('opens', 77), id('hints', 8), id('none', 0)),
      ...object(2, 'portal', id('to', 78)),
      ...object(3, 'stairs', id('to', 79), file('map', 'two.tmx')),
    ];
    const { faults } = await checker().check(linkedGame({ 'maps/four.tmx': map([], objects) }));
    expect(faults.map(({ kind, cell }) => [kind, cell.x])).toEqual([
      ['missing-object', 1],
      ['portal-to-nowhere', 2],
    ]);
  });
});

describe('a file that the project has under another path', () => {
  const elsewhere = async (files, leftOut?) =>
    (await checker(leftOut).check(files)).faults.map((fault) => [fault.kind, fault.path, fault.elsewhere]);

  test.each([
    ['wrong-case', 'art/Ground.png', 'art/ground.png', 'art/ground.tsx', 'ground.png', 'Ground.png'],
    ['wrong-case', 'ART/props.tsx', 'art/props.tsx', 'maps/two.tmx', 'art/props', 'ART/props'],
    ['wrong-case', 'maps/Four.tmx', 'maps/four.tmx', 'maps/three.tmj', 'four.tmx', 'Four.tmx'],
    [
      'missing-file',
      'art/art/ground.png',
      'art/ground.png',
      'art/ground.tsx',
      'ground.png',
      'art/ground.png',
    ],
    [
      'missing-file',
      'maps/old/cellar.tmx',
      'maps/cellar.tmx',
      'maps/one.tmx',
      'cellar.tmx',
      'old/cellar.tmx',
    ],
    ['missing-file', 'maps/tree.tx', 'things/tree.tx', 'maps/one.tmx', '../things/', ''],
  ])('%s %s is named with it, and can be pointed at it', async (kind, wrong, right, user, before, after) => {
    const sound = Buffer.from(linkedGame().get(user)).toString();
    const files = linkedGame({ [user]: sound.replace(before, after) });
    expect(await elsewhere(files)).toEqual([[kind, wrong, [right]]]);
    const documents = finished(repointing(files, wrong, right));
    expect([...documents].map(([path, { bytes }]) => [path, Buffer.from(bytes).toString()])).toEqual([
      [user, sound],
    ]);
  });

  test('may be one that was left out', async () => {
    const files = linkedGame({ 'maps/cellar.tmx': map([file('script', '../run.lua')]) });
    expect(await elsewhere(files, ['Run.lua'])).toEqual([['wrong-case', 'run.lua', ['Run.lua']]]);
  });

  test('is no fault if there is one of each spelling', async () => {
    const files = linkedGame({ 'maps/cellar.tmx': map([file('a', 'a.ogg'), file('b', 'A.ogg')]) });
    expect(await elsewhere(files, ['maps/a.ogg', 'maps/A.ogg'])).toEqual([]);
  });
});

describe('what is not broken', () => {
  test('files that were left out, folders, addresses and what lies outside', async () => {
    const values = [
      '../run.lua',
      '../.cache/a/b.bin',
      '../art',
      'https://example.org/a',
      '../../beside.ogg',
      '../gone.ogg',
    ];
    const files = linkedGame({ 'maps/cellar.tmx': map(values.map((value, at) => file(`f${at}`, value))) });
    expect(await faultsOf(files, ['run.lua', '.cache/'])).toEqual(['missing-file gone.ogg cellar.tmx']);
  });

  test.each(['tilewalk.tsx', 'tilewalk-32.tsx'])(
    '%s, whose tiles count as they do once it is supplied',
    async (name) => {
      const wall =
        1 +
        Number(
          /<tile id="(\d+)"[^>]*>\s*<properties>\s*<property name="solid"[^>]*true|<tile id="(\d+)"[^>]*"wall"/
            .exec(String(shipped.get('tilewalk.tsx')))
            .slice(1)
            .find(Boolean),
        );
      const walled = map([], object(2, 'goal'))
        .replace('../art/ground.tsx', name)
        .replace(/ <tileset firstgid="3".*\n/, '')
        .replace('1,2,3,4', `0,${wall},0,0`);
      const report = await checker().check(new Map([['maps/a.tmx', Buffer.from(walled)]]));
      expect(lines(report)).toEqual(['unreachable a.tmx']);
    },
  );
});

describe('after a change', () => {
  test('only the levels that it bears on are searched again', async () => {
    const { check, searched } = checker();
    await check(linkedGame());
    await check(linkedGame());
    expect(searched).toEqual([]);
    await check(linkedGame({ 'maps/cellar.tmx': map([text('title', 'Cellar')]) }));
    expect(searched).toEqual(['maps/one.tmx']);
    await check(without(linkedGame({ 'maps/cellar.tmx': map([text('title', 'Cellar')]) }), 'maps/four.tmx'));
    expect(searched).toEqual(['maps/three.tmj']);
  });

  test("the badge's verdict is taken over, and not searched for again", async () => {
    const { check, searched } = checker();
    const conclusion = { verdict: { verdict: 'unknown', reason: 'time' } };
    const { levels } = await check(linkedGame(), {
      known: { start: 'maps/four.tmx', problems: [], conclusion },
    });
    expect(levels[0].conclusion).toEqual(conclusion);
    expect(searched).not.toContain('maps/four.tmx');
  });

  test('the list is what a fresh check finds', async () => {
    const whole = linkedGame({
      'game.tiled-project': JSON.stringify({
        propertyTypes: [
          {
            name: 'goal',
            type: 'class',
            useAs: ['object'],
            members: [{ name: 'next', type: 'file', value: 'maps/cellar.tmx' }],
          },
        ],
      }),
    });
    const change = fc.tuple(fc.constantFrom(...whole.keys()), fc.constantFrom('delete', 'damage', 'restore'));
    const sorted = ({ faults, levels }) => [faults.map((each) => JSON.stringify(each)).sort(), levels];
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 3, maxLength: 6 }), async (changes) => {
        const { check } = checker();
        const files = new Map(whole);
        for (const [path, how] of changes) {
          await check(new Map(files));
          if (how === 'delete') files.delete(path);
          else files.set(path, how === 'damage' ? Buffer.from('<?xml') : whole.get(path));
        }
        expect(sorted(await check(files))).toEqual(sorted(await checker().check(files)));
      }),
      { seed: 13, numRuns: 20 },
    );
  });
});

test('a hard level is searched at length after the others, and one that crashes does not stop them', async () => {
  const searched = [];
  const methods = gameMethods(async ({ path, seconds }, { progress }) => {
    searched.push(`${path} ${seconds}`);
    if (path === 'maps/one.tmx') throw new Error('Out of memory');
    if (path === 'maps/four.tmx' && seconds < 1)
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + 20));
    progress({ problems: [], conclusion: { verdict: { verdict: 'unknown', reason: 'time' } } });
  });
  await methods.update([...linkedGame()]);
  methods.set({ shipped, leftOut: [], runs: new Map() });
  const told = [];
  await methods.check(
    { searches: true },
    { signal: new AbortController().signal, progress: (each) => told.push(each) },
  );
  expect([searched[0], searched.indexOf('maps/four.tmx 10')]).toEqual(['maps/four.tmx 0.3', 4]);
  expect(told.at(-1).levels.map(({ conclusion, isPending }) => [!!conclusion, isPending])).toEqual([
    [true, false],
    [false, false],
    [true, false],
    [true, false],
  ]);
});

test('the table has the levels in the order of play, and sorts those without a figure last', async () => {
  const four = map([], [...object(2, 'goal'), ...object(3, 'door')]);
  const { levels } = await checker().check(linkedGame({ 'maps/four.tmx': four }));
  const sorted = (column, isDescending) =>
    sortedLevels(levels, { column, isDescending }).map(({ start }) => /\w+(?=\.)/.exec(start)[0]);
  expect(sorted('number', false)).toEqual(['one', 'two', 'three', 'four']);
  expect(sorted('moves', false)).toEqual(['one', 'two', 'four', 'three']);
  expect(sorted('moves', true)).toEqual(['four', 'one', 'two', 'three']);
  expect(sorted('name', false)).toEqual(['four', 'one', 'three', 'two']);
});
