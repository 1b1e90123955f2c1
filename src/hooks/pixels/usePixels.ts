import { useSyncExternalStore } from 'react';
import { useDecoded } from '../../store/pixels/following';
import { usePixelEditor } from '../../store/pixels/pixelEditor';
import { usePixelView } from '../../store/pixels/pixelView';
import { getState, type State, useStore } from '../../store/store';

/** Tells of each change to the pixel editor that is not in the main store. Gives a function that stops it. */
export function watchPixelEditor(listener: () => void): () => void {
  const stops = [usePixelEditor, usePixelView, useDecoded].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** The same, and of each change to the main store. */
export function watchPixels(listener: () => void): () => void {
  const stops = [watchPixelEditor(listener), useStore.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** As `useStore`, for a value that also rests on the pixel editor's own state. */
export const usePixels = <Value>(select: (state: State) => Value): Value =>
  useSyncExternalStore(watchPixels, () => select(getState()));
