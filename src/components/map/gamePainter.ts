import type { Painter } from '../../hooks/useLiveCanvas';
import { playingScene } from '../../render/things/playingScene';
import { shownEditorOf } from '../../store/editing/shown';
import { scenePainter } from './scenePainter';
import { layersBehind } from '../../edit/layers/rows';
import { ShownValues } from '../../render/editor/values';
import { type Frame, Renderer } from '../../render/renderer';
import type { Context } from '../../render/platform';
import type { State } from '../../store/store';
import { art } from '../../store/view/art';

function valuesPainter(): (context: Context, state: State, frame: Frame) => void {
  const [values, renderer] = [new ShownValues(), new Renderer(art)];
  return (context, { play, tool, style, preferences, desk }, frame) => {
    if (style === 'schematic') return;
    const [{ level }, editing] = [frame.scene, !play || tool !== 'hand'];
    const inHand = editing ? layersBehind(level, desk.editor.layerId)[0]?.layer.id : undefined;
    const shown = values.of(level, editing && preferences.showValues, inHand, frame.lens.visible);
    if (shown) renderer.draw(context, { ...frame, scene: { level: shown, figures: [], effects: [] } });
  };
}

/** The level itself, and the game when it runs. */
export const gamePainter = (): Painter =>
  scenePainter((state, isStill) => {
    if (!state.play) return undefined;
    const { level, game, pose } = state.play.run;
    return { scene: playingScene(level, game, pose, isStill), marked: () => shownEditorOf(state).level };
  }, valuesPainter());
