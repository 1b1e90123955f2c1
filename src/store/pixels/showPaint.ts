import { centreOf } from '../../level/geometry/plane';
import { LiveArt } from '../../render/live/liveArt';
import type { Pencil } from '../../render/live/pageRetoucher';
import { visibleWorld, worldAt } from '../../render/view';
import { aimOf } from '../editing/pointer';
import { isUndrawn } from '../sheets/undrawn';
import { getState, type State, useStore } from '../store';
import { art } from '../view/art';

const live = new LiveArt(art);

function pencilOf(state: State): Pencil | undefined {
  const [aim, { view, size }] = [aimOf(state), state];
  return aim && { world: worldAt(view, aim), viewCentre: centreOf(visibleWorld(view, size)) };
}

/** Has everything that draws show the pixels of the gesture under way. Gives a function that stops it. */
export function keepPaintShown(): () => void {
  art.live = live;
  art.isUndrawn = isUndrawn;
  return useStore.subscribe(({ project }, old) => {
    if (project.id !== old.project.id) live.canvases.forget();
    const state = getState();
    const { paint } = state.desk.editor;
    live.show(paint, paint && pencilOf(state));
  });
}
