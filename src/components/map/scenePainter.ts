import type { Painter } from '../../hooks/useLiveCanvas';
import { geometryOf } from '../../level/geometry';
import { ORIGIN } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { drawGrid, drawPaper, drawSeams, stillPaper } from '../../render/editor/guides';
import { drawMarkers } from '../../render/editor/markers';
import { drawOutline } from '../../render/editor/outline';
import { Lens } from '../../render/lens';
import { type Frame, Renderer } from '../../render/renderer';
import { restingScene, type Scene } from '../../render/things/scene';
import { art } from '../../store/view/art';
import { useComparison } from '../../store/compare/comparison';
import { markAt } from '../../store/editing/mapMark';
import { gridShift } from '../../store/editing/pointer';
import { levelOf, type State } from '../../store/store';
import { drawRun } from '../play/drawRun';
import { findRow } from '../../edit/layers/rows';
import type { Context } from '../../render/platform';

/** Translucent, so that it stands out from the background of either theme. */
const PAPER = 'rgba(128,128,140,0.22)';
const MARK = { colour: '#ffd23f', width: 3, fillOpacity: 0.35 };
const LESSER_MARK = { ...MARK, width: 2, fillOpacity: 0.1 };
/** Past this the rest of a far zoom is only sketched, and is finished over the next frames. */
const BAKING_BUDGET_MS = 8;

interface Shown {
  readonly scene: Scene;
  /** The level with its things where they are seen. */
  readonly marked: () => Level;
}

/** The level itself, or the game where `running` gives one. The first frame has none, and so needs no rules. */
export function scenePainter(
  running?: (state: State, isStill: boolean) => Shown | undefined,
  overArt?: (context: Context, state: State, frame: Frame) => void,
): Painter {
  const renderer = new Renderer(art);
  return {
    size: ({ size }) => size,
    inputs: (state) => [
      levelOf(state),
      state.desk.editor.paint,
      state.view,
      state.style,
      levelOf(state).types,
      state.play?.run,
      state.preferences,
      state.tool,
      state.desk.editor.layerId,
      state.desk.editor.selectedObjects,
    ],
    watch: (repaint) => useComparison.subscribe((now, old) => now.flipped !== old.flipped && repaint()),
    paint(context, state, pixelRatio, clock) {
      const { play, view, style, preferences } = state;
      const { flipped } = useComparison.getState();
      const level = play?.run.level ?? flipped?.level ?? levelOf(state);
      const editing = !play || state.tool !== 'hand';
      const lens = Lens.of(view, context.canvas, pixelRatio).shifted(flipped?.shift ?? ORIGIN);
      const game = running?.(state, clock.isStill);
      const scene = game?.scene ?? restingScene(level);
      const backdrop = stillPaper(level, lens, PAPER);
      context.canvas.style.background = backdrop ?? '';
      if (!backdrop) drawPaper(context, level, lens, PAPER);
      const focus =
        !play && preferences.dimOthers ? findRow(level, state.desk.editor.layerId)?.layer.id : undefined;
      renderer.draw(context, { scene, lens, clock, style, focus, budget: BAKING_BUDGET_MS });
      overArt?.(context, state, { scene: { ...scene, level }, lens, clock, budget: BAKING_BUDGET_MS });
      if (editing && preferences.grid) drawGrid(context, level, lens.shifted(gridShift(state)));
      drawSeams(context, level, lens);
      if (editing)
        drawMarkers(
          context,
          { level: game?.marked() ?? level, art, clock },
          lens,
          levelOf(state).types,
          state.path,
          state.desk.editor.selectedObjects,
        );
      drawRun(context, lens, state);
      const mark = markAt(clock.time);
      if (!mark) return;
      for (const cell of [...mark.others, mark.cell]) {
        const outline = geometryOf(level).cellOutline(cell);
        const style = cell === mark.cell ? MARK : LESSER_MARK;
        drawOutline(context, level, lens.shifted(gridShift(state)), outline, style);
      }
      clock.changesAt(mark.until);
    },
  };
}
