import { cellBox, cellCentre } from '../../level/geometry';
import { GridDraft } from '../../level/gridDraft';
import { findLayer, isKind, mapLayers, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { moved, type Point, subtract } from '../../level/plane';
import { type Thing, thingsOf } from '../../level/things';
import { type Game, progress, type Walker } from '../../play';
import { crateSprite, type Figure, figureOf, figureOn, isFlat, type Role, standingBox } from './figure';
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

const moves = ({ kind }: Thing): boolean =>
  ['player', 'robot', 'crate', 'npc', 'bear', 'paddle'].includes(kind);

const isShown = (level: Level, thing: Thing): boolean =>
  (findLayer(level, thing.layerId)?.visible ?? false) && (thing.object?.visible ?? true);

const shownFigures = (level: Level, things: readonly Thing[]): Figure[] =>
  things
    .flatMap((thing) => (isShown(level, thing) ? figureOf(level, thing) : []))
    .sort((a, b) => Number(isFlat(b.role)) - Number(isFlat(a.role)));

/** The level as it is edited. */
export const restingCast = memoize((level: Level): Cast => ({
  level,
  figures: shownFigures(level, thingsOf(level)),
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

/** A painted thing that moves is drawn with the next object layer up, so that what covers that covers it too. */
function layerToDrawWith(level: Level, { layerId, object }: Thing): number | undefined {
  if (object) return layerId;
  const layers = placedLayers(level);
  const above = layers.slice(layers.findIndex(({ layer }) => layer.id === layerId));
  return above.find((placed) => isKind(placed, 'objects') && placed.visible && placed.opacity === 1)?.layer
    .id;
}

/** The things that move, each with its figure at the start. */
const moversOf = memoize(
  (level: Level) =>
    new Map(
      thingsOf(level)
        .filter(moves)
        .map((thing) => {
          const figure = {
            ...figureOf(level, thing),
            layerId: layerToDrawWith(level, thing),
            inPlace: false,
          };
          return [thing.key, { from: thing.cell, figure }];
        }),
    ),
);

/** What changes only when something is taken. */
const stageOf = memoize((level: Level) =>
  memoize((taken: Game['taken']) => {
    const leaves = (thing: Thing): boolean => moves(thing) || taken.has(thing.key);
    const things = thingsOf(level);
    // Left among its layer's pictures, a flat tile object would cover whatever walks down onto it.
    const lifted = things.filter(({ kind, object }) => isFlat(kind) && object?.gid);
    const still = shownFigures(
      level,
      things.filter((thing) => !leaves(thing)),
    );
    return {
      level: without(level, [...things.filter(leaves), ...lifted]),
      still: still.map((figure) =>
        isFlat(figure.role) && figure.layerId !== undefined ? { ...figure, inPlace: false } : figure,
      ),
    };
  }),
);

/** The level as it is played. */
export function playingCast(level: Level, game: Game, pose: Pose): Cast {
  const stage = stageOf(level)(game.taken);
  const frame = Math.floor(pose.time / IDLE_FRAME_MS);
  const goal = progress(level, game).goalOpen ? 'goal-open' : 'goal-closed';

  function walker(key: string | undefined, role: Role, cell: Point): Figure {
    const mover = moversOf(level).get(key ?? '');
    if (!mover) return figureOn(level, role, cell);
    const { figure, from } = mover;
    const way = subtract(cellCentre(level, cell), cellCentre(level, from));
    const box = figure.gid ? moved(figure.box, way) : standingBox(level, cell);
    return { ...figure, box, footprint: cellBox(level, cell), frame };
  }

  const gliding = (role: Role, { key, cell }: Walker): Figure =>
    walker(key, role, pose.walkers.get(key) ?? cell);

  function flyer(key: string, { box, angle = 0 }: Pick<Figure, 'box'> & { angle?: number }): Figure[] {
    const figure = moversOf(level).get(key)?.figure;
    return figure ? [{ ...figure, box, footprint: box, angle: figure.angle + angle }] : [];
  }

  function player({ cell, facing, walking }: NonNullable<Pose['player']>): Figure {
    const blinking =
      game.status === 'playing' && game.tick < game.safeUntil && game.tick % (2 * BLINK_TICKS) < BLINK_TICKS;
    const figure = walker(game.player?.key, 'player', cell);
    return {
      ...figure,
      sprite: game.status === 'lost' ? 'panda-hurt' : `panda-${facing}`,
      frame: walking ? Math.floor(pose.time / STRIDE_MS) : 0,
      opacity: figure.opacity * (blinking ? 0.45 : 1),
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
    ...game.crates.map((crate) => ({ ...gliding('crate', crate), sprite: crateSprite(level, crate.cell) })),
    ...game.npcs.map((npc) => gliding('npc', npc)),
    ...(pose.player ? [player(pose.player)] : []),
    ...game.robots.map((robot) => gliding('robot', robot)),
    ...[...pose.bears].flatMap(([key, bear]) => flyer(key, bear)),
  ];
  return { level: stage.level, figures, effects: pose.effects };
}
