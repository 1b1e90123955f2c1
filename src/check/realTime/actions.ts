// What the search tries with the controls.
import type { Level } from '../../level/level';
import { paceOf } from '../../level/meaning/settings';
import { memoize } from '../../level/memoize';
import { clamp } from '../../level/geometry/plane';
import {
  type Controls,
  type Game,
  isPlatformer,
  isSmooth,
  type Move,
  recordingOfMoves,
  STRIDES,
  stridesOf,
  TICK_MS,
  tiltAlong,
} from '../../play';
import { NO_CONTROLS } from '../../play/smooth/body';
import type { Action } from './search';
import { sameControls } from './tape';

/** Ticks between moves on a grid. */
const GRID_PACE = 15;

/** Shares of the longest hold. Short ones come only where long ones lead nowhere, so most runs are easy to play. */
const HOLDS = [
  { share: 1, reluctance: 0 },
  { share: 0.42, reluctance: 40 },
  { share: 0.17, reluctance: 120 },
] as const;

/** For what moves too slowly to show a change after one hold. */
const LONG_WAIT = { ticks: 50, reluctance: 15 };

/** The ticks in which the player runs one cell. */
export const ticksPerCell = (level: Level): number =>
  isSmooth(level) ? 1000 / TICK_MS / paceOf(level).runSpeed : GRID_PACE;

/** About a cell's run, and at most a third of a jump's rise. */
function longestHold(level: Level): number {
  const rise = isPlatformer(level) ? (paceOf(level).jumpTime * 1000) / TICK_MS : Infinity;
  return clamp(Math.floor(Math.min(ticksPerCell(level), rise / 3)), 3, 30);
}

function controlsIn(level: Level, climbs: boolean): Controls[] {
  if (!isPlatformer(level)) {
    const tilts = Object.values(STRIDES).map((stride) => tiltAlong(level, stride));
    return [...tilts, { x: 0, y: 0 }].map(({ x, y }) => ({
      x: Math.round(x),
      y: Math.round(y),
      jump: false,
    }));
  }
  const jumps = paceOf(level).jumpHeight > 0 ? [false, true] : [false];
  return [
    ...[1, -1, 0].flatMap((x) => jumps.map((jump) => ({ x, y: 0, jump }))),
    ...(climbs ? [-1, 1] : []).map((y) => ({ x: 0, y, jump: false })),
  ];
}

/** Keeping on comes first, and then what changes least. */
function holds(level: Level, held: Controls, climbs: boolean): Action[] {
  const change = ({ x, y, jump }: Controls): number =>
    Math.abs(x - held.x) + Math.abs(y - held.y) + (jump === held.jump ? 0 : 0.5);
  const all = controlsIn(level, climbs).sort((a, b) => change(a) - change(b));
  const longest = longestHold(level);
  // Another control is tried unless the last one gained at least half of what it could.
  const eagerness = longest / 2;
  const action = (controls: Controls, ticks: number, reluctance: number): Action => ({
    inputs: [
      ...(sameControls(controls, held) ? [] : [{ kind: 'hold', ...controls } as const]),
      Math.ceil(ticks),
    ],
    reluctance: reluctance - eagerness,
  });
  return [
    ...HOLDS.flatMap(({ share, reluctance }) => all.map((each) => action(each, longest * share, reluctance))),
    action(NO_CONTROLS, LONG_WAIT.ticks, LONG_WAIT.reluctance),
  ].sort((a, b) => a.reluctance - b.reluctance);
}

const knownIn = memoize<Level, Map<string, Action[]>>(() => new Map());

/** `climbs` says whether up and down could do anything where the player is. */
export function actionsIn(level: Level, { controls }: Game, climbs: boolean): Action[] {
  const name = [controls.x, controls.y, controls.jump, climbs].join();
  const actions =
    knownIn(level).get(name) ??
    (isSmooth(level)
      ? holds(level, controls, climbs)
      : [...stridesOf(level), '.' as Move].map((move) => ({
          inputs: recordingOfMoves(move, GRID_PACE),
          reluctance: 0,
        })));
  knownIn(level).set(name, actions);
  return actions;
}
