import { cellBox, cellCentre } from '../../level/geometry';
import { GridDraft } from '../../level/gridDraft';
import { findLayer, mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { moved, type Point, subtract } from '../../level/plane';
import { type Thing, thingsOf } from '../../level/things';
import { type Game, progress } from '../../play';
import { type Figure, figureOf, figureOn, standingBox } from './figure';
import type { Effect, Pose } from './pose';

/** What to draw: the level without the things that have left their places, and every thing as a figure. */
export interface Cast {
  readonly level: Level;
  readonly figures: readonly Figure[];
  readonly effects: readonly Effect[];
}

const STRIDE_MS = 70;
const IDLE_FRAME_MS = 320;
const BLINK_TICKS = 10;

const moves = ({ kind }: Thing): boolean => ['player', 'robot', 'bear', 'paddle'].includes(kind);

const isShown = (level: Level, thing: Thing): boolean =>
  (findLayer(level, thing.layerId)?.visible ?? false) && (thing.object?.visible ?? true);

/** The level as it is edited. */
export const restingCast = memoize((level: Level): Cast => ({
  level,
  figures: thingsOf(level).flatMap((thing) => (isShown(level, thing) ? figureOf(level, thing) : [])),
  effects: [],
}));

function without(level: Level, things: readonly Thing[]): Level {
  const objects = new Set(things.map(({ object }) => object));
  return mapLayers(level, (layer) => {
    const own = things.filter(({ layerId }) => layerId === layer.id);
    if (own.length === 0) return layer;
    if (layer.kind === 'objects')
      return { ...layer, objects: layer.objects.filter((object) => !objects.has(object)) };
    if (layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    for (const { cell } of own) draft.set(cell.x, cell.y, 0);
    return { ...layer, cells: draft.finish() };
  });
}

/** What changes only when something is taken. */
const stageOf = memoize((level: Level) =>
  memoize((taken: Game['taken']) => {
    const leaves = (thing: Thing): boolean => moves(thing) || taken.has(thing.key);
    const things = thingsOf(level);
    return {
      level: without(level, things.filter(leaves)),
      movers: new Map(things.filter(moves).map((thing) => [thing.key, thing])),
      still: things.flatMap((thing) =>
        !leaves(thing) && isShown(level, thing) ? figureOf(level, thing) : [],
      ),
    };
  }),
);

/** The level as it is played. */
export function playingCast(level: Level, game: Game, pose: Pose): Cast {
  const stage = stageOf(level)(game.taken);
  const frame = Math.floor(pose.time / IDLE_FRAME_MS);
  const goal = progress(level, game).goalOpen ? 'goal-open' : 'goal-closed';

  function walker(key: string | undefined, role: 'player' | 'robot', cell: Point): Figure {
    const thing = stage.movers.get(key ?? '');
    if (!thing) return figureOn(level, role, cell);
    const way = subtract(cellCentre(level, cell), cellCentre(level, thing.cell));
    const box = thing.gid ? moved(thing.box, way) : standingBox(level, cell);
    return { ...figureOf(level, thing), box, footprint: cellBox(level, cell), frame, inPlace: false };
  }

  function flyer(key: string, { box, angle = 0 }: Pick<Figure, 'box'> & { angle?: number }): Figure[] {
    const thing = stage.movers.get(key);
    return thing ? [{ ...figureOf(level, thing), box, footprint: box, angle, inPlace: false }] : [];
  }

  function player({ cell, facing, walking }: NonNullable<Pose['player']>): Figure {
    const blinking =
      game.status === 'playing' && game.tick < game.safeUntil && game.tick % (2 * BLINK_TICKS) < BLINK_TICKS;
    return {
      ...walker(game.player?.key, 'player', cell),
      sprite: game.status === 'lost' ? 'panda-hurt' : `panda-${facing}`,
      frame: walking ? Math.floor(pose.time / STRIDE_MS) : 0,
      opacity: blinking ? 0.45 : 1,
    };
  }

  const figures = [
    ...stage.still.map((figure): Figure => ({
      ...figure,
      frame,
      sprite: figure.role === 'goal' ? goal : figure.sprite,
    })),
    ...game.scrap.map((cell) => figureOn(level, 'scrap', cell)),
    ...game.paddles.flatMap(({ key, box }) => flyer(key, { box })),
    ...(pose.player ? [player(pose.player)] : []),
    ...game.robots.map(({ key, cell }) => walker(key, 'robot', pose.walkers?.get(key) ?? cell)),
    ...[...pose.bears].flatMap(([key, bear]) => flyer(key, bear)),
  ];
  return { level: stage.level, figures, effects: pose.effects };
}
