import { Palette } from 'lucide-react';
import type { ReactNode } from 'react';
import { closePixelEditor, openPixelEditor, usePixelEditor } from '../../store/pixels/pixelEditor';
import type { PixelTarget } from '../../store/pixels/target';
import { onDemand } from '../onDemand';

export const PixelsContent = onDemand(
  async () => (await import('./PixelsPanel')).PixelsPanel,
  closePixelEditor,
);

export const useArePixelsOpen = (): boolean => usePixelEditor(({ target }) => target !== undefined);

/** A dialog's way to the pixel editor. */
export function EditPixelsButton({
  target,
  className = 'button',
}: {
  target: PixelTarget;
  className?: string;
}): ReactNode {
  return (
    <button type="button" className={className} onClick={() => openPixelEditor(target)}>
      {className === 'button' && <Palette size={14} />}
      Edit pixels
    </button>
  );
}
