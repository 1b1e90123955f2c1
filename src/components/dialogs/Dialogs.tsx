import type { ReactNode } from 'react';
import { type DialogName, useStore } from '../../store/store';
import { LevelDialogs } from '../layers/LevelDialogs';
import { TerrainDialogs } from '../terrain/TerrainDialogs';
import { TilesetDialogs } from '../tilesets/TilesetDialogs';
import { CommandPalette } from './CommandPalette';
import { GalleryDialog } from './GalleryDialog';
import { KeyHelpDialog } from './KeyHelpDialog';
import { NewMapDialog } from './NewMapDialog';
import { QuestionDialog } from './QuestionDialog';

const DIALOGS: Record<DialogName, ReactNode> = {
  newMap: <NewMapDialog inProject={false} />,
  addMap: <NewMapDialog inProject />,
  gallery: <GalleryDialog />,
  keys: <KeyHelpDialog />,
  commands: <CommandPalette />,
};

export function Dialogs(): ReactNode {
  const name = useStore(({ dialog }) => dialog);
  const question = useStore((state) => state.question);
  return (
    <>
      <TilesetDialogs />
      <TerrainDialogs />
      <LevelDialogs />
      {question ? <QuestionDialog question={question} /> : name && DIALOGS[name]}
    </>
  );
}
