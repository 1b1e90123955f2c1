import { lazy, type ReactNode, Suspense } from 'react';
import { useTilesetView } from '../../store/tilesetView';

const OpenDialog = lazy(() => import('./OpenDialog'));

export function TilesetDialogs(): ReactNode {
  const dialog = useTilesetView((view) => view.dialog);
  return <Suspense>{dialog && <OpenDialog dialog={dialog} />}</Suspense>;
}
