import type { ReactNode } from 'react';
import { type DialogName, useStore } from '../../store/store';
import { GalleryDialog } from './GalleryDialog';
import { KeyHelpDialog } from './KeyHelpDialog';
import { NewMapDialog } from './NewMapDialog';

const DIALOGS: Record<DialogName, ReactNode> = {
  new: <NewMapDialog />,
  gallery: <GalleryDialog />,
  keys: <KeyHelpDialog />,
};

export function Dialogs(): ReactNode {
  const name = useStore(({ dialog }) => dialog);
  return name && DIALOGS[name];
}
