import { lazy, type ReactNode, Suspense } from 'react';
import { type LevelDialog, useLevelDialog } from '../../store/mapEditing';
import { GoToDialog } from './GoToDialog';

const ResizeDialog = lazy(async () => ({ default: (await import('./ResizeDialog')).ResizeDialog }));
const ShiftDialog = lazy(async () => ({ default: (await import('./ShiftDialog')).ShiftDialog }));

const DIALOGS: Record<LevelDialog, ReactNode> = {
  resize: <ResizeDialog />,
  shift: <ShiftDialog />,
  // Typing follows its key at once, so it cannot wait to be loaded.
  goTo: <GoToDialog />,
};

export function LevelDialogs(): ReactNode {
  const name = useLevelDialog((dialog) => dialog.name);
  return <Suspense>{name && DIALOGS[name]}</Suspense>;
}
