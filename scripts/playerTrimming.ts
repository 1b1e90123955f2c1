// A game file's script shares its source with the editor. This leaves out what the game will never run.
import { parseSync, type Plugin, Visitor } from 'vite';
import type { Part } from '../src/share/editions.ts';

interface Cuts {
  /** By the path of a module under `src/`: some of what it declares at its top level, and the code that stands in for each. */
  readonly standIns: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** By the start of such a path: members that go from its constant objects, and methods, as `#own` or `open()`, that are emptied. */
  readonly members?: Readonly<Record<string, readonly string[]>>;
}

const NOTHING = '() => {}';
const AS_GIVEN = '(given) => given';
const ALL_BUT_STATE = ['start', 'reset', 'tick', 'answer', 'settle', 'harm', 'litter', 'pending'];

/** A game has no `Art.live`, so all that waits on it is dead code. */
const LIVE_ART = /\b(this\.art|this|art)\.live\b/g;

/** What only the editor and the checker need. */
const ALWAYS: Cuts = {
  standIns: {
    // No level is edited under the game.
    'play/reconcile.ts': { reconcile: '(before, after, game) => game' },
    'runtime/live.ts': { onLevels: AS_GIVEN },
    // Nor is any image drawn on.
    'level/pixels/retouch.ts': { unretouched: AS_GIVEN },
    'level/incremental.ts': { cachedPerMeaning: 'cachedPerTiles' },
    // Its pictures come without their pixels.
    'render/picturePixels.ts': { storedPixels: NOTHING, putRecoloured: NOTHING },
    // Such a map is never played.
    'level/geometry/staggered.ts': { staggeredGeometry: NOTHING },
    // The way that the player went is not drawn.
    'runtime/trail.ts': { withFootprint: AS_GIVEN, trailUpTo: AS_GIVEN },
    'runtime/run.ts': { tracked: AS_GIVEN },
    // No recording plays by itself.
    'runtime/advance.ts': { scriptTick: NOTHING },
  },
  members: {
    'play/actors/': ['position', 'shortcuts', 'role', 'isBusy', 'untimed', 'revise'],
    'level/meaning/classes.ts': ['about', 'choices', 'least'],
    'render/pages/smallTiles.ts': ['forget()'],
  },
};

const PARTS: Record<Part, Cuts> = {
  smooth: {
    standIns: {
      'play/smooth/tick.ts': { smoothTick: NOTHING, holding: NOTHING },
      'play/smooth/free.ts': { tiltAlong: NOTHING },
      'play/smooth/contact.ts': { underBody: NOTHING },
    },
    members: { 'play/actors/': ['glide'] },
  },
  topDown: {
    standIns: {
      'play/turns/turn.ts': { walk: NOTHING, wait: NOTHING },
      'play/actors/crate.ts': { slide: NOTHING },
      'play/smooth/free.ts': { roam: NOTHING, headingOf: NOTHING, slide: NOTHING },
      'play/smooth/prowl.ts': { fromAbove: NOTHING },
      'runtime/controls.ts': { walkTo: NOTHING, repeatKey: NOTHING, stepAlong: NOTHING, steerAlong: NOTHING },
      'runtime/motion.ts': { playerLegs: NOTHING, turned: NOTHING },
      'runtime/session.ts': { clickedCell: NOTHING },
    },
    members: { 'play/actors/enemy.ts': ['answer'], 'play/actors/paths.ts': ['answer'] },
  },
  platformer: {
    standIns: {
      'play/smooth/platformer.ts': { leap: NOTHING, pressed: NOTHING },
      'play/smooth/prowl.ts': { fromTheSide: NOTHING },
      'play/smooth/stroll.ts': { stroll: NOTHING },
      'play/smooth/collisionScene.ts': { footingNear: NOTHING },
      'play/smooth/contact.ts': { stoodOn: NOTHING },
      'play/smooth/ladders.ts': { ledgesOf: NOTHING },
      'play/smooth/lean.ts': { headedInto: NOTHING, isStoppedOnSlope: NOTHING },
      'play/smooth/loose.ts': { shunted: NOTHING },
      'play/smooth/sink.ts': { sunk: '(level, cell) => cell' },
    },
    members: { 'play/actors/': ['land'] },
  },
  arcade: {
    standIns: { 'play/actors/paddle.ts': { aim: '(level, game) => game' } },
    members: { 'play/actors/bear.ts': ALL_BUT_STATE, 'play/actors/paddle.ts': ALL_BUT_STATE },
  },
  robots: {
    standIns: { 'play/turns/teleport.ts': { landingCell: NOTHING } },
    members: { 'play/actors/robot.ts': ALL_BUT_STATE },
  },
  schematic: {
    standIns: { 'render/schematic.ts': { schematicSource: NOTHING, drawSchematicFigures: NOTHING } },
  },
  text: { standIns: { 'render/drawText.ts': { drawText: NOTHING } } },
  // Pages are painted at full size, and scaled down as they go on screen.
  overviews: {
    standIns: {
      'render/pages/page.ts': {
        pageScale:
          '(level, scale, fine, x = fine ? Math.min(FINEST_SCALE, Math.ceil(scale)) : 1) => ({ x, y: x })',
        repaintPacked: NOTHING,
        repaintSampled: NOTHING,
      },
      'render/pages/shrink.ts': { TileShrinker: 'class {}' },
      'player/gamePlatform.ts': { givesNoise: NOTHING },
    },
    members: {
      'render/pages/tilePages.ts': ['#paintSmall', '#sampler', '#smallTiles'],
      'render/pages/pagePainter.ts': ['#paintInTime', '#cellsIn'],
    },
  },
  crowds: {
    standIns: {
      'render/things/objectPageCache.ts': {
        drawObjectPages:
          '(context, { clock }, lens, { members, paint }) => paint(context, lens, members, clock)',
      },
    },
  },
};

/** Takes members and declarations out of a module. Whatever only they used is then shaken out of the script. */
function trimmed(
  id: string,
  source: string,
  members: readonly string[],
  standIns: Record<string, string>,
): string {
  let code = source;
  // Blanks keep every other node in its place.
  const blank = (start: number, end: number): void => {
    code = code.slice(0, start) + ' '.repeat(end - start) + code.slice(end);
  };
  const unmet = new Set(Object.keys(standIns));
  const { program } = parseSync(id, source);
  // What a function makes, and an actor's state, is data that may use the same names.
  let dataEnd = 0;
  function passOver({ end }: { end: number }): void {
    dataEnd = Math.max(dataEnd, end);
  }
  new Visitor({
    ArrowFunctionExpression: passOver,
    FunctionDeclaration: passOver,
    FunctionExpression: passOver,
    Property({ key, start, end }) {
      if (start < dataEnd || key.type !== 'Identifier') return;
      if (key.name === 'state') passOver({ end });
      if (members.includes(key.name)) blank(start, source[end] === ',' ? end + 1 : end);
    },
    MethodDefinition({ key, value: { body } }) {
      const name = key.type === 'PrivateIdentifier' ? `#${key.name}` : 'name' in key && `${key.name}()`;
      if (body && name && members.includes(name)) blank(body.start + 1, body.end - 1);
    },
  }).visit(program);
  for (const statement of program.body) {
    const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    const named = declared?.type === 'VariableDeclaration' ? declared.declarations[0] : declared;
    if (named && 'id' in named && named.id?.type === 'Identifier' && unmet.delete(named.id.name))
      blank(statement.start, statement.end);
  }
  if (unmet.size > 0) throw new Error(`${id} no longer declares ${[...unmet].join(', ')}.`);
  return (
    code +
    Object.entries(standIns)
      .map(([name, text]) => `export const ${name} = ${text};\n`)
      .join('')
  );
}

export function playerTrimming(without: readonly Part[]): Plugin {
  const cuts = [ALWAYS, ...without.map((part) => PARTS[part])];
  return {
    name: 'player-trimming',
    enforce: 'pre',
    transform(given, id) {
      const path = id.slice(id.lastIndexOf('/src/') + '/src/'.length);
      const source = path.startsWith('render/') ? given.replace(LIVE_ART, 'undefined') : given;
      const members = cuts
        .flatMap((each) => Object.entries(each.members ?? {}))
        .flatMap(([start, names]) => (path.startsWith(start) ? names : []));
      const standIns = Object.fromEntries(cuts.flatMap((each) => Object.entries(each.standIns[path] ?? {})));
      return source !== given || members.length + Object.keys(standIns).length > 0
        ? trimmed(id, source, members, standIns)
        : undefined;
    },
  };
}
