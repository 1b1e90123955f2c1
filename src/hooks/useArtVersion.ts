import { useSyncExternalStore } from 'react';
import { art } from '../store/view/art';

const subscribe = (listener: () => void): (() => void) => art.subscribe(listener);

/** Changes whenever an image has been decoded or a stroke on one is over, so that what shows it can be drawn again. */
export const useArtVersion = (): number => useSyncExternalStore(subscribe, () => art.revision);
