import { looksLikeGrid } from '../../formats/grid/detect';
import { looksLikeSokoban } from '../../formats/sokoban/collection';
import { fromFiles } from '../../storage/disk/incoming';
import { COMMANDS } from '../../store/commands';
import { openDelivery, openGridText } from '../../store/import/importing';
import { pixelModeOf } from '../../store/pixels/onMap/mode';
import { getState } from '../../store/store';
import { isInPopup, isTyping, type Listen, useListeners } from '../events';

const listen: Listen = (_, options) => {
  function onPaste(event: ClipboardEvent): void {
    if (isTyping(event) || isInPopup(event) || !getState().ready) return;
    event.preventDefault();
    // Copied pixels do not pass through the system's clipboard, which may still hold anything.
    if (pixelModeOf(getState()) && getState().desk.editor.pixels.copied) {
      COMMANDS.paste.run();
      return;
    }
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isSokoban = files.length === 0 && looksLikeSokoban(text);
    if (isSokoban) files.push(new File([text], 'Pasted.sok'));
    // Spreadsheets copy a picture of the cells along with their text.
    const isGrid = !isSokoban && files.every(({ type }) => type.startsWith('image/')) && looksLikeGrid(text);
    if (isGrid) void openGridText(text);
    else if (files.length > 0) void openDelivery(fromFiles(files));
    else COMMANDS.paste.run();
  }
  document.addEventListener('paste', onPaste, options);
};

/**
 * Pasted files, an image among them, count as dropped, and so does the text of a Sokoban level. A grid of
 * numbers opens its dialog. Anything else pastes what was copied in Tilewalk.
 */
export const usePaste = (): void => useListeners(listen);
