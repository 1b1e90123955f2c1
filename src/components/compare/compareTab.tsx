import type { ReactNode } from 'react';
import { closeComparison, useComparison } from '../../store/compare/comparison';
import { conflictCount } from '../../store/compare/onDemand';
import { useStore } from '../../store/store';
import { onDemand } from '../onDemand';
import { ConflictOffer } from './ConflictOffer';

export const CompareContent = onDemand(
  async () => (await import('./ComparePanel')).ComparePanel,
  closeComparison,
);
const Marks = onDemand(async () => (await import('./OnMap')).ChangeMarks);
const Chip = onDemand(async () => (await import('./OnMap')).ChangeChip);

export const useIsComparing = (): boolean => useComparison(({ baseline }) => baseline !== undefined);

const useIsEditing = (): boolean => useStore(({ play }) => !play);

export function ChangesOnMap(): ReactNode {
  const [isComparing, isEditing] = [useIsComparing(), useIsEditing()];
  return isComparing && isEditing && <Marks />;
}

export function ChangesNotice(): ReactNode {
  const kind = useComparison(({ baseline }) => baseline?.kind);
  const conflicts = useStore(({ desk }) => conflictCount(desk.settled));
  return (
    useIsEditing() && (
      <>
        {conflicts > 0 && kind !== 'conflicts' && <ConflictOffer count={conflicts} />}
        {kind && <Chip />}
      </>
    )
  );
}
