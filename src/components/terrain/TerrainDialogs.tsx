import { lazy, type ReactNode, Suspense } from 'react';
import { useTerrainDialog } from '../../store/terrain';

const NewTerrainDialog = lazy(async () => ({
  default: (await import('./NewTerrainDialog')).NewTerrainDialog,
}));
const MarksDialog = lazy(async () => ({ default: (await import('./MarksDialog')).MarksDialog }));

export function TerrainDialogs(): ReactNode {
  const dialog = useTerrainDialog();
  return dialog && <Suspense>{dialog === 'new' ? <NewTerrainDialog /> : <MarksDialog />}</Suspense>;
}
