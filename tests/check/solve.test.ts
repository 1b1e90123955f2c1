import { describe, expect, test } from 'vitest';
import { judge, withJudgement } from '../../src/check/judge';
import { reports } from '../../src/check/report';
import { parseRun, runText, withStoredRun } from '../../src/check/runText';
import { solve, survey } from '../../src/check/solve';
import { mapsBehindPortals } from '../../src/check/linkedMaps';
import { hash } from '../../src/level/random';
import { objectLevel, on, paintedLevel } from '../play/plans';
import { example } from '../support/examples';
import { after, levelsOf, never, problemsIn, verdictOf } from './support';

const solved = (moves) => ({ verdict: 'solved', moves, shortest: true });
const UNSOLVABLE = { verdict: 'unsolvable', without: [] };

describe('verdicts', () => {
  test.each([
    ['a walk', ['@ G'], {}, solved('rr')],
    ['across a seam', ['@#G'], { wrap: 'x' }, solved('l')],
    ['a diagonal', ['@ ', ' G'], { movement: 'grid8' }, solved('c')],
    ['no squeezing', ['@#', '#G'], { movement: 'grid8' }, UNSOLVABLE],
    ['nor past doors', ['@K', 'KG'], { movement: 'grid8' }, UNSOLVABLE],
    ['the nearest pickup is not first', ['*  @ *  G'], {}, solved('lllrrrrrrrr')],
    ['the one key goes to the right door', [' K@k KG'], {}, solved('rrrr')],
    ['one key for two doors', ['@kKKG'], {}, UNSOLVABLE],
    ['a key of another colour', ['@kYG'], {}, UNSOLVABLE],
    ['a hazard', ['@!G'], { lives: 3 }, UNSOLVABLE],
    ['a character', ['@NG'], {}, UNSOLVABLE],
    ['a crate against an edge that wraps', ['$@#x'], { wrap: 'x' }, solved('l')],
    ['a crate through a doorway', ['k@K  ', '# $ #', '##K##', '##x##'], {}, UNSOLVABLE],
    ['a crate past an opened door', ['k@K$ x'], {}, solved('lrrrr')],
    ['a robot in the way', ['@ R G'], {}, { verdict: 'unsolvable', without: ['teleporting'] }],
    ['a robot lured', ['@ !R'], {}, solved('.')],
    ['a wanderer', ['@WG'], {}, { ...solved('rr'), verdict: 'reachable' }],
    ['a bear', ['@BG'], {}, { ...solved('rr'), verdict: 'reachable' }],
    ['a sandbox', ['@ k'], {}, { verdict: 'unknown', reason: 'sandbox' }],
    ['prizes', ['@BP'], {}, { verdict: 'solved', run: [15], isFound: true }],
    ['prizes without a bear', ['@ P'], {}, UNSOLVABLE],

    ['smooth movement and a wall', ['@ # G'], { movement: 'free' }, UNSOLVABLE],
    [
      'a jump over the top',
      ['@ # G', '#####'],
      { movement: 'platformer' },
      { verdict: 'unknown', reason: 'real time', progress: expect.anything() },
    ],
  ])('%s', (_, rows, settings, verdict) => {
    expect(verdictOf(objectLevel(rows, settings))).toEqual(verdict);
    expect(verdictOf(paintedLevel(rows, settings))).toEqual(verdict);
  });

  test('scrap blocks after the last robot is gone', () => {
    const level = objectLevel(['@   G'], {}, [on('robot', 3, 0), on('robot', 3, 0)]);
    expect(verdictOf(level)).toEqual({ verdict: 'unsolvable', without: ['teleporting'] });
  });

  test('a pickup under the start is taken by waiting', () => {
    expect(verdictOf(objectLevel(['@ '], {}, [on('pickup', 0, 0)]))).toEqual(solved('.'));
  });

  test('a crate puzzle that is laid out solved takes no moves, unless more is asked', () => {
    const filled = [on('crate', 2, 0), on('target', 2, 0)];
    const level = objectLevel(['@  '], {}, filled);
    expect([verdictOf(level), after({ a: level }, '').status]).toEqual([solved(''), 'won']);
    expect(verdictOf(objectLevel(['@G '], {}, filled))).toEqual(solved('r'));
  });

  test('solid objects block', () => {
    expect(verdictOf(objectLevel(['@ G'], {}, [on('wall', 1, 0)]))).toEqual(UNSOLVABLE);
  });

  test('a key is fetched from another map', () => {
    const a = objectLevel([' @KG'], {}, [on('portal', 0, 0, { map: 'b' })]);
    const b = objectLevel(['k@ '], {}, [on('portal', 2, 0, { map: 'a' })]);
    expect(verdictOf({ a, b })).toEqual(solved('llrrrr'));
  });

  test('a portal whose far end a crate bars can be walked across', () => {
    const level = objectLevel(['@ G#  '], {}, [on('crate', 4, 0), on('portal', 1, 0, { to: 1 })]);
    expect(verdictOf(level)).toEqual(solved('rr'));
  });

  test('a search that is stopped says unknown', () => {
    const rows = ['@', ...Array(300).fill(' '), 'G'].map((row) => row.padEnd(300));
    expect(verdictOf(objectLevel(rows), () => true)).toEqual({ verdict: 'unknown', reason: 'time' });
  });

  test('200 pickups are toured, and the tour is not called shortest', () => {
    const rows = Array.from({ length: 60 }, (_, y) =>
      Array.from({ length: 60 }, (_, x) => (x + y === 0 ? '@' : hash(x, y) % 17 === 0 ? '*' : ' ')).join(''),
    );
    expect(rows.join('').split('*').length).toBeGreaterThan(200);
    const verdict = verdictOf(objectLevel(rows));
    expect(verdict).toMatchObject({ verdict: 'solved', shortest: false });
    expect(after(objectLevel(rows), verdict.moves).status).toBe('won');
  });

  test.each([
    ['panda-maze', { verdict: 'solved', shortest: true, moves: expect.stringMatching(/^.{7}$/) }],
    ['meadow', { verdict: 'solved', shortest: true }],
    ['robots', { verdict: 'solved' }],
    ['crates', { verdict: 'solved' }],
    ['dungeon', { verdict: 'solved' }],
    ['cliffs', { moves: undefined }],
  ])('the example %s', (name, verdict) => {
    const maps = mapsBehindPortals((path) => example(path.replace('.tmx', '')), `${name}.tmx`);
    const levels = (path) => maps.get(path);
    expect({ moves: undefined, ...solve(levels, `${name}.tmx`, never) }).toMatchObject(verdict);
    const [{ problems }] = reports({ path: `${name}.tmx`, maps, following: [`${name}-2.tmx`] }, never);
    expect(problems).toEqual([]);
  });
});

describe('problems', () => {
  const found = (maps) =>
    problemsIn(maps).map(({ text, cell }) => (cell ? `${cell.x},${cell.y} ${text}` : text));

  test.each([
    [['@ *G'], {}, [], []],
    [['#G'], {}, [on('player', 0, 0)], ['0,0 The player is inside a wall']],
    [['@#*G'], {}, [], ['3,0 A goal cannot be reached', '2,0 A pickup cannot be reached']],
    [['G@Y'], {}, [], ['2,0 The yellow door has no key']],
    [['G@Kk'], {}, [], ['2,0 The plain door has no key that can be reached']],
    [['x@$x'], {}, [], ['0,0 Too few crates: 1 for 2 targets']],
    [['@ '], {}, [on('portal', 1, 0)], ['1,0 A portal leads nowhere: it has no "to" or "map"']],
    [
      ['@ '],
      {},
      [on('portal', 1, 0, { to: 9 })],
      ['1,0 A portal leads nowhere: object 9 is missing, off the map or in a wall'],
    ],
    [
      ['@ '],
      {},
      [on('portal', 1, 0, { map: 'b' })],
      ['1,0 A portal leads nowhere: b is missing or cannot be read'],
    ],
    [['@G'], { next: 'b' }, [], ['The next level, b, is missing or cannot be read']],
    [['@ '], {}, [on('', 1, 1, {}, { gid: 17 })], ['1,0 Tile 16 is outside its tileset, Test']],
  ])('%j %j', (rows, settings, more, texts) => {
    expect(found(objectLevel(rows, settings, more))).toEqual(texts);
  });

  test('a painted tile outside its tileset is listed once', () => {
    const level = objectLevel(['@##']);
    const [{ tileset }] = level.tilesets;
    const shrunk = { ...tileset, tiles: new Map(), image: { width: 16, height: 16 } };
    expect(found({ ...level, tilesets: [{ firstGid: 1, tileset: shrunk }] })).toEqual([
      '1,0 Tile 1 is outside its tileset, Test',
    ]);
  });

  test('many of one kind are summed up', () => {
    expect(found(objectLevel([`@#${'*'.repeat(50)}`])).slice(19)).toEqual([
      '21,0 A pickup cannot be reached',
      '22,0 And 30 more like that',
    ]);
  });

  test('the shade covers the free cells out of reach', () => {
    const [{ shades }] = reports(
      { path: 'a', maps: new Map([['a', objectLevel(['@ # G'])]]), following: [] },
      never,
    );
    expect([...shades.get('a').cells]).toEqual([0, 0, 0, 1, 1]);
  });
});

describe('recorded runs', () => {
  const RUN = [{ kind: 'hold', x: 1, y: 0, jump: false }, 200];
  const judged = (level, keptRun?) => judge(survey(levelsOf(level), 'a', never), never, { keptRun });
  const free = (row) => objectLevel([row], { movement: 'free' });

  test('come back from text exactly', () => {
    const run = [
      ...RUN,
      { kind: 'aim', x: -0.1 - 0.2 },
      { kind: 'steer', direction: -1 },
      { kind: 'move', move: '.' },
    ];
    expect(parseRun(` ${runText(run).replace(' ', '\r\n')}\n`)).toEqual(run);
  });

  test.each(['hold:9,0,0', 'aim:x', 'jump', '99999999999'])('%s is no run', (text) => {
    expect(parseRun(text)).toBeUndefined();
  });

  test('solve a level for as long as they win', () => {
    expect(judged(free('@  G'), runText(RUN))).toMatchObject({
      verdict: { verdict: 'solved', run: RUN },
      kept: 'wins',
    });
    expect(judged(free('G!@ '), runText(RUN))).toMatchObject({
      verdict: { verdict: 'unknown' },
      kept: 'fails',
    });
  });

  test('one that is stored and fails is a problem, unless the search finds moves', () => {
    const problems = (level) => withJudgement([], 'a', judged(withStoredRun(level, runText(RUN))));
    expect(problems(free('@  G'))).toEqual([]);
    expect(problems(free('G!@ '))).toMatchObject([{ kind: 'broken-run' }]);
    expect(problems(free('G @ '))).toMatchObject([{ kind: 'broken-run' }]);
    expect(problems(objectLevel(['G @ ']))).toEqual([]);
  });
});
