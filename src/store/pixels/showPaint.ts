import { LiveArt } from '../../render/live/liveArt';
import { isUndrawn } from '../sheets/undrawn';
import { getState, useStore } from '../store';
import { art } from '../view/art';

const live = new LiveArt(art);

/** Has everything that draws show the pixels of the gesture under way. Gives a function that stops it. */
export function keepPaintShown(): () => void {
  art.live = live;
  art.isUndrawn = isUndrawn;
  return useStore.subscribe(({ project }, old) => {
    if (project.id !== old.project.id) live.canvases.forget();
    live.show(getState().desk.editor.paint);
  });
}
