import { deselectPixels, selectedArea } from '../../edit/pixels/selection';
import { chordOf } from '../../store/commands/chords';
import { modeOf } from '../../store/commands/command';
import { cancelTool, edit } from '../../store/editing/editing';
import { pixelCommandFor } from '../../store/pixels/commands';
import { editorSurface, isDrawing } from '../../store/pixels/drawing';
import { getState } from '../../store/store';
import { type ElementRef, isTyping, type Listen, useListeners } from '../events';

/** Returns whether there was anything to call off or let go of. */
function backOut(): boolean {
  const surface = editorSurface();
  if (isDrawing()) cancelTool();
  else if (surface && selectedArea(getState().desk.editor, surface)) edit('', deselectPixels);
  else return false;
  return true;
}

const listen: Listen = (panel, options) => {
  function onKeyDown(event: KeyboardEvent): void {
    if (isTyping(event)) return;
    const chord = chordOf(event);
    const command = pixelCommandFor(chord, modeOf(getState()));
    if (!command && !(['Escape', 'mod+shift+a'].includes(chord) && backOut())) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || command?.repeats) command?.run(editorSurface);
  }
  panel.addEventListener('keydown', onKeyDown, options);
};

/** While the focus is in the pixel editor, its keys come first. All others, such as Undo's, are the page's. */
export const usePixelKeys = (panel: ElementRef): void => useListeners(listen, panel);
