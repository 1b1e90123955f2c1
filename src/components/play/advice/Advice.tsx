// The parts of a play-test's advice, which load when they are first needed.
import type { ReactNode } from 'react';
import { hasTurns } from '../../../runtime/rewind';
import { useStore } from '../../../store/store';
import { onDemand } from '../../onDemand';

const Notice = onDemand(async () => (await import('./AdviceNotice')).AdviceNotice);
const Marks = onDemand(async () => (await import('./AdviceMarks')).AdviceMarks);

export const useHasTurns = (): boolean => useStore(({ play }) => play !== undefined && hasTurns(play.run));

export const AdviceInWords = (): ReactNode => useHasTurns() && <Notice />;

export function AdviceOnMap(): ReactNode {
  const isShown = useStore(({ advice }) => advice.loss !== undefined || advice.hint !== undefined);
  return isShown && <Marks />;
}
