import { useCallback, useState } from 'react';
import { fromDrop } from '../../storage/disk/incoming';
import { openDelivery } from '../../store/import/importing';
import { type Listen, useListeners } from '../events';

const carriesFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/** Opens files that are dropped anywhere on the page. Returns whether some are being held over it. */
export function useFileDrop(): boolean {
  const [over, setOver] = useState(false);
  const listen = useCallback<Listen>((_, options) => {
    function onOver(event: DragEvent): void {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setOver(true);
    }
    function onDrop(event: DragEvent): void {
      if (!carriesFiles(event)) return;
      setOver(false);
      // A part of the page has taken them.
      if (event.defaultPrevented) return;
      event.preventDefault();
      if (event.dataTransfer) void openDelivery(fromDrop(event.dataTransfer));
    }
    window.addEventListener('dragover', onOver, options);
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false), options);
    window.addEventListener('drop', onDrop, options);
  }, []);
  useListeners(listen);
  return over;
}
