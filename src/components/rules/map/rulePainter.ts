import type { Inputs } from '../../../edit/autoLayers/match';
import type { Plan } from '../../../edit/autoLayers/plan';
import { inputsOf } from '../../../edit/autoLayers/redraw';
import { placesOf, planWith } from '../../../edit/ruleEditing/tracing';
import type { Painter } from '../../../hooks/useLiveCanvas';
import { geometryOf } from '../../../level/geometry';
import { centreOf, grown, intersection, type Point, type Rect } from '../../../level/geometry/plane';
import { clipToMap } from '../../../level/geometry/wrap';
import { sameItems } from '../../../level/incremental';
import type { Level } from '../../../level/level';
import type { AutoLayer } from '../../../level/rules/autoLayer';
import { drawNote } from '../../../render/editor/preview';
import { Lens } from '../../../render/lens';
import type { Context } from '../../../render/platform';
import { aimOf } from '../../../store/editing/pointer';
import { openAutoLayer, useRulesEditor } from '../../../store/rules/rulesEditor';
import { shiftOfLayer } from '../../../store/rules/tracing';
import { levelOf } from '../../../store/store';
import { type RowKey, useRulesView } from '../shown';

/** In values a side: what is matched at a time, and the most that lights up, in the middle of the view. */
const [BLOCK, MOST_ACROSS] = [16, 256];
const MS_A_FRAME = 8;
/** In canvas pixels. A smaller cell is a dot. */
const SMALLEST_OUTLINE = 8;

function litRow(): RowKey | undefined {
  const [{ hovered, focused }, { page }] = [useRulesView.getState(), useRulesEditor.getState()];
  return page?.kind === 'rule' ? page.id : page ? undefined : (hovered ?? focused);
}

function idsOf({ rules }: AutoLayer, key: RowKey): number[] {
  if (typeof key === 'number') return [key];
  return rules?.ruleSet?.groups.find(({ name }) => name === key)?.rules.map(({ id }) => id) ?? [];
}

/** Finds the places of some rules a block at a time, and keeps them while the view moves. */
class Places {
  #subject: readonly unknown[] = [];
  readonly #blocks = new Map<string, Point[]>();

  /** `area` counts cells. What there is no time for is left for the next call. */
  within(plan: Plan, inputs: Inputs, ids: number[], area: Rect): { places: Point[]; isWhole: boolean } {
    const subject = [plan, inputs.values, ...inputs.masks, ...ids];
    if (!sameItems(subject, this.#subject) || this.#blocks.size > 4096) this.#blocks.clear();
    this.#subject = subject;
    const [wanted, side, deadline] = [new Set(ids), BLOCK * plan.scale, performance.now() + MS_A_FRAME];
    const found: (Point[] | undefined)[] = [];
    for (let y = Math.floor(area.y / side); y * side < area.y + area.height; y++) {
      for (let x = Math.floor(area.x / side); x * side < area.x + area.width; x++) {
        const [key, block] = [`${x},${y}`, { x: x * BLOCK, y: y * BLOCK, width: BLOCK, height: BLOCK }];
        if (!this.#blocks.has(key) && performance.now() < deadline)
          this.#blocks.set(key, placesOf(plan, inputs, wanted, block));
        found.push(this.#blocks.get(key));
      }
    }
    return { places: found.flatMap((places) => places ?? []), isWhole: !found.includes(undefined) };
  }
}

function drawPlaces(
  context: Context,
  level: Level,
  lens: Lens,
  scale: number,
  places: readonly Point[],
): void {
  const geometry = geometryOf(level);
  const areaOf = ({ x, y }: Point): Rect => ({ x: x * scale, y: y * scale, width: scale, height: scale });
  if (level.tileWidth * scale * lens.scale < SMALLEST_OUTLINE) {
    context.fillStyle = '#ffd23f';
    const side = Math.max(2, level.tileHeight * scale * lens.scale * 0.7);
    for (const place of places) {
      const { x, y } = lens.point(centreOf(geometry.worldBounds(areaOf(place))));
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
    return;
  }
  context.beginPath();
  context.lineWidth = 1;
  for (const place of places)
    lens.trace(context, scale === 1 ? geometry.cellOutline(place) : geometry.areaOutline(areaOf(place)));
  Object.assign(context, { fillStyle: '#ffd23f30' }).fill();
  Object.assign(context, { strokeStyle: '#14141eb0', lineWidth: lens.line(3) }).stroke();
  Object.assign(context, { strokeStyle: '#ffd23f', lineWidth: lens.line(1) }).stroke();
}

/** Lights up where the rule in hand applies, until the pointer is on the map. */
export function rulePainter(): Painter {
  const known = new Places();
  let comeBack: (() => void) | undefined;
  return {
    size: ({ size }) => size,
    inputs: (state) => [state.view, levelOf(state), !aimOf(state)],
    watch(repaint) {
      comeBack = repaint;
      const stops = [useRulesView.subscribe(repaint), useRulesEditor.subscribe(repaint)];
      return () => stops.forEach((stop) => stop());
    },
    paint(context, state, pixelRatio) {
      const [level, key] = [levelOf(state), litRow()];
      const auto = openAutoLayer(level);
      const isOnMap = state.hover !== undefined && useRulesView.getState().focused === undefined;
      if (!auto || key === undefined || isOnMap) return;
      const [plan, inputs] = [planWith(level, auto, typeof key === 'number' ? key : -1), inputsOf(auto)];
      if (!plan || !inputs) return;
      const lens = Lens.of(state.view, context.canvas, pixelRatio).shifted(shiftOfLayer(state, auto));
      const seen = clipToMap(plan.topology, geometryOf(level).cellsUnder(lens.visible));
      const area =
        seen &&
        intersection(seen, grown({ ...centreOf(seen), width: 0, height: 0 }, (MOST_ACROSS / 2) * plan.scale));
      if (!area) return;
      const { places, isWhole } = known.within(plan, inputs, idsOf(auto, key), area);
      drawPlaces(context, level, lens, plan.scale, places);
      if (!isWhole) comeBack?.();
      else if (area.width < seen.width || area.height < seen.height)
        drawNote(context, lens, 'Only the middle lights up. Zoom in to see it all.', { x: 0, y: 48 });
    },
  };
}
