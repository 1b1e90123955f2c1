import { looksLikeSokoban } from '../formats/sokoban/collection';
import { fromFiles } from '../storage/disk/incoming';
import { paste } from '../store/clipboard';
import { openDelivery } from '../store/importing';
import { getState } from '../store/store';
import { isInPopup, isTyping, type Listen, useListeners } from './events';

const listen: Listen = (_, options) => {
  function onPaste(event: ClipboardEvent): void {
    if (isTyping(event) || isInPopup(event) || !getState().ready) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (files.length === 0 && looksLikeSokoban(text)) files.push(new File([text], 'Pasted.sok'));
    void (files.length > 0 ? openDelivery(fromFiles(files)) : paste());
  }
  document.addEventListener('paste', onPaste, options);
};

/**
 * Pasted files, an image among them, count as dropped, and so does the text of a Sokoban level. Anything else
 * pastes what was copied in Tilewalk.
 */
export const usePaste = (): void => useListeners(listen);
