import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { playerTrimming } from '../../scripts/playerTrimming';
import { readImage } from '../../src/formats';
import { imagesOf } from '../../src/level/images';
import { THING_KINDS } from '../../src/level/meaning/kinds';
import { hash } from '../../src/level/random';
import { EDITIONS } from '../../src/share/editions';
import { gatherGame } from '../../src/share/gather';
import { editionFor, SCRIPTS } from '../../src/share/playerScript';
import { EXAMPLES } from '../../src/storage/builtIn';
import { thing } from '../play/driver';
import { gamePlatform as platform } from '../support/canvas';
import { example } from '../support/examples';
import { asciiLevel } from '../support/levels';
import * as source from './engineEntry';

const sprites = readImage('sprites.png', new Uint8Array(readFileSync('public/sprites.png')));
const KEYS = ['KeyD', 'KeyD', 'KeyA', 'KeyW', 'KeyS', 'Space', 'KeyT'];

async function built(edition) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [playerTrimming(EDITIONS[edition])],
    build: { write: false, lib: { entry: 'tests/share/engineEntry.ts', formats: ['es'] } },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}

const engines = {};
const engineOf = (edition) => (engines[edition] ??= built(edition));

/** Each kind of thing but those `left` out, in two rows. */
function crowded(settings, left) {
  const kinds = THING_KINDS.filter((kind) => !['player', 'goal', ...left].includes(kind));
  const things = kinds.map((kind, at) =>
    thing(kind, 32 + (at >> 1) * 16, 32 + (at % 2) * 16, { stomp: true }),
  );
  return asciiLevel(
    ['', '', '', '@', '#'.repeat(18)].map((row) => row.padEnd(18)),
    { lives: 99, ...settings },
    things,
  );
}

/** The games on the way of some seeded keys, clicks and rewinds, and a picture of the last. */
async function played(engine, level) {
  let session = { run: engine.startRun(() => level, 'a.tmx', level) };
  const games = [];
  for (let step = 0; step < 120; step++) {
    session = engine.pressed(engine.released(session), KEYS[hash(step) % KEYS.length]);
    if (step % 17 === 0)
      session = { ...session, run: engine.walkTo(session.run, { x: 9, y: 1 }) ?? session.run };
    if (step % 29 === 0) session = engine.takenBack(session, false);
    session = engine.advanced(engine.aimed(session, step), 150);
    games.push(session.run.game);
  }
  const [art, context] = [
    Object.assign(new engine.Art(platform), { sprites }),
    platform.createContext(320, 240),
  ];
  await art.load([sprites, ...imagesOf(level)]);
  const { game, pose } = session.run;
  new engine.Renderer(art).draw(context, {
    scene: engine.playingScene(level, game, pose, false),
    lens: engine.Lens.of({ x: 0, y: 0, zoom: 1 }, context.canvas, 1),
    clock: new engine.FrameClock(0),
  });
  return { games: JSON.stringify(games), picture: context.canvas.toDataURL() };
}

const RARE = ['bear', 'paddle', 'robot'];

test.each([
  ['grid', [crowded({}, []), crowded({ movement: 'grid8' }, RARE), example('meadow')]],
  ['largeGrid', [crowded({ view: 'schematic' }, ['bear', 'paddle'])]],
  ['platformer', [crowded({ movement: 'platformer' }, RARE), example('cliffs')]],
  ['free', [crowded({ movement: 'free' }, RARE)]],
  ['whole', [crowded({ movement: 'platformer' }, [])]],
])(
  'the edition %s plays and draws its games as the editor does',
  { timeout: 60_000 },
  async (edition, levels) => {
    const engine = await engineOf(edition);
    for (const level of levels) {
      expect(editionFor([level])).toBe(edition);
      expect(await played(engine, level)).toEqual(await played(source, level));
    }
  },
);

test.each(EXAMPLES.map(({ name }) => name))(
  'each map of %s plays in its edition as in the editor',
  async (name) => {
    const game = await gatherGame(`${name}.tmx`, (path) => example(path.replace('.tmx', '')));
    const levels = [...game.levels.values()];
    const engine = await engineOf(editionFor(levels));
    for (const level of levels) expect(await played(engine, level)).toEqual(await played(source, level));
  },
);

test.each(Object.keys(EDITIONS).filter((edition) => edition !== 'whole'))(
  'the edition %s is at most 70 kB gzipped',
  async (edition) => {
    expect(gzipSync((await SCRIPTS[edition]()).script).length).toBeLessThanOrEqual(70_000);
  },
);

test('an actor loses its hooks for the checker, but no data of the same names', () => {
  const actor = `export const a = { state: { position: 1 }, tick: () => ({ role: 2 }), position: () => 'key' };`;
  const code = playerTrimming([]).transform(actor, '/src/play/actors/a.ts');
  expect(code.replace(/ +/g, ' ')).toBe(
    'export const a = { state: { position: 1 }, tick: () => ({ role: 2 }), };',
  );
});
