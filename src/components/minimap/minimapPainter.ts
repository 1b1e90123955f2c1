import { shallow } from 'zustand/shallow';
import type { Painter } from '../../hooks/useLiveCanvas';
import { cellCentre, mapBounds } from '../../level/geometry';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { centreOf, cornersOf, grown, type Point, type Rect, type Size } from '../../level/geometry/plane';
import { fieldOf, topologyOf, wrapCell } from '../../level/geometry/wrap';
import { startGame, whyUnplayable } from '../../play';
import { thingsOfKind } from '../../play/places/board';
import { FrameClock } from '../../render/clock';
import { drawOutline } from '../../render/editor/outline';
import { Lens } from '../../render/lens';
import { clipToField, SmallRenderer, viewRound } from '../../render/minimap';
import { samplingStep } from '../../render/minimapLevel';
import type { Context } from '../../render/platform';
import { type View, visibleWorld } from '../../render/view';
import { art } from '../../store/view/art';
import { levelOf, type State } from '../../store/store';

export const OVERVIEW_SIZE: Size = { width: 212, height: 128 };
export const DOT_RADIUS = 4;
/** In CSS pixels, so that on a large map the view's frame still shows round the dot. */
const SMALLEST_FRAME = 14;
/** While a gesture is under way, the picture follows it no oftener than this. */
const REFRESH_MS = 150;

export const overviewOf = (level: Level): View => viewRound(mapBounds(level), OVERVIEW_SIZE, DOT_RADIUS + 1);

/** On a large map the middle stands for the free cell nearest to it, which could take long to find. */
const unmarkedStart = memoize((level: Level): Point | undefined => {
  if (samplingStep(level) > 1) return centreOf(fieldOf(level));
  return whyUnplayable(level) ? undefined : startGame(level).player?.cell;
});

/** Where in the world the player is, or would start. */
export function playerPoint(state: State): Point | undefined {
  const level = levelOf(state);
  const cell = state.play
    ? state.play.run.game.player?.cell
    : (thingsOfKind(level, 'player')[0]?.cell ?? unmarkedStart(state.desk.settled));
  return cell && cellCentre(level, wrapCell(topologyOf(level), cell) ?? cell);
}

/** A view that is longer than a wrapping map shows all of it, and has no sides to draw. */
function frameOf(level: Level, seen: Rect): Rect {
  const { wrapX, wrapY } = topologyOf(level);
  const bounds = mapBounds(level);
  const { x, width } = wrapX && seen.width >= bounds.width ? bounds : seen;
  const { y, height } = wrapY && seen.height >= bounds.height ? bounds : seen;
  const lacking = (side: number): number => Math.max(0, SMALLEST_FRAME / overviewOf(level).zoom - side) / 2;
  return grown({ x, y, width, height }, lacking(width), lacking(height));
}

function drawDot(context: Context, lens: Lens, world: Point): void {
  const { x, y } = lens.point(world);
  context.beginPath();
  context.arc(x, y, lens.line(DOT_RADIUS), 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: '#e5202a', strokeStyle: '#ffffff', lineWidth: lens.line(1) });
  context.fill();
  context.stroke();
}

/** The level's picture is kept, so that scrolling and playing only move the frame and the dot over it. */
export function minimapPainter(): Painter {
  const renderer = new SmallRenderer(art);
  let picture: Context | undefined;
  let painted: readonly unknown[] = [];
  let due = 0;
  return {
    size: () => OVERVIEW_SIZE,
    inputs: (state) => [
      levelOf(state),
      state.view,
      state.size,
      !state.play,
      state.play?.run.game.player?.cell,
    ],
    paint(context, state, pixelRatio, clock) {
      const level = levelOf(state);
      const { width, height } = context.canvas;
      const lens = Lens.of(overviewOf(level), context.canvas, pixelRatio);
      if (picture?.canvas.width !== width) picture = art.platform.createContext(width, height);
      const wanted = [level, art.revision, picture];
      if (!shallow(painted, wanted)) {
        if (state.desk.active && clock.time < due) {
          clock.changesAt(due);
        } else {
          const baking = new FrameClock(clock.time);
          picture.clearRect(0, 0, width, height);
          renderer.draw(picture, level, lens, baking);
          painted = baking.nextChange === Infinity ? wanted : [];
          clock.changesAt(baking.nextChange);
          due = clock.time + REFRESH_MS;
        }
      }
      context.drawImage(picture.canvas, 0, 0);
      context.save();
      if (!level.infinite) clipToField(context, level, lens);
      const frame = cornersOf(frameOf(level, visibleWorld(state.view, state.size)));
      drawOutline(context, level, lens, frame, { colour: '#ffffff', fillOpacity: 0.1 });
      context.restore();
      const player = playerPoint(state);
      if (player) drawDot(context, lens, player);
    },
  };
}
