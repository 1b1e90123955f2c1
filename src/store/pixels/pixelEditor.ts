import { create } from 'zustand';
import { goToPart } from '../shell/panels';
import { closeDialog } from '../shell/shell';
import type { PixelTarget } from './target';

/** The editor is open while it has a target. */
export const usePixelEditor = create<{ readonly target?: PixelTarget }>()(() => ({}));

/** Shows the pixel editor, in place of any dialog, and gives it the focus. */
export function openPixelEditor(target: PixelTarget): void {
  closeDialog();
  usePixelEditor.setState({ target });
  goToPart('pixels');
}

export const closePixelEditor = (): void => usePixelEditor.setState({ target: undefined });
