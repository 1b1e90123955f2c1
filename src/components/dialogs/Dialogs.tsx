import type { ReactNode } from 'react';
import { type DialogName, useStore } from '../../store/store';
import { GalleryDialog } from './GalleryDialog';
import { KeyHelpDialog } from './KeyHelpDialog';
import { NewMapDialog } from './NewMapDialog';
import { QuestionDialog } from './QuestionDialog';

const DIALOGS: Record<DialogName, ReactNode> = {
  newMap: <NewMapDialog inProject={false} />,
  addMap: <NewMapDialog inProject />,
  gallery: <GalleryDialog />,
  keys: <KeyHelpDialog />,
};

export function Dialogs(): ReactNode {
  const name = useStore(({ dialog }) => dialog);
  const question = useStore((state) => state.question);
  return question ? <QuestionDialog question={question} /> : name && DIALOGS[name];
}
