import { type ComponentType, Fragment, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Dialog, DialogName, DialogSubjects } from '../../store/shell/dialogs';
import { closeDialog } from '../../store/shell/shell';
import { getState, useStore } from '../../store/store';
import { GoToDialog } from '../level/GoToDialog';
import { onDemand, reportCrash } from '../onDemand';
import { OnTileset } from '../tilesets/OnTileset';
import { CommandPalette } from './CommandPalette';
import { GalleryDialog } from './GalleryDialog';
import { NewMapDialog } from './NewMapDialog';
import { QuestionDialog } from './QuestionDialog';

const later = <Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  onDemand(load, closeDialog);

const KeyHelp = later(async () => (await import('./KeyHelpDialog')).KeyHelpDialog);
const Grid = later(async () => (await import('../grid/GridDialog')).GridDialog);
const Share = later(async () => (await import('../share/ShareDialog')).ShareDialog);
const Try = later(async () => (await import('../share/TryDialog')).TryDialog);
const World = later(async () => (await import('../world/WorldOverview')).WorldOverview);
const NewWorld = later(async () => (await import('../world/NewWorldDialog')).NewWorldDialog);
const AboutFile = later(async () => (await import('../files/FileDialog')).FileDialog);
const MoveFiles = later(async () => (await import('../files/MoveDialog')).MoveDialog);
const DeleteFiles = later(async () => (await import('../files/DeleteDialog')).DeleteDialog);
const LevelOrder = later(async () => (await import('../files/LevelOrderDialog')).LevelOrderDialog);
const LevelTable = later(async () => (await import('../tuning/LevelTableDialog')).LevelTableDialog);
const Projects = later(async () => (await import('../projects/ProjectsDialog')).ProjectsDialog);
const Snapshots = later(async () => (await import('../projects/SnapshotsDialog')).SnapshotsDialog);
const Replace = later(async () => (await import('../find/ReplaceDialog')).ReplaceDialog);
const Locate = later(async () => (await import('../problems/LocateDialog')).LocateDialog);
const Resize = later(async () => (await import('../level/ResizeDialog')).ResizeDialog);
const Shift = later(async () => (await import('../level/ShiftDialog')).ShiftDialog);
const AutoLayer = later(async () => (await import('../autoLayers/AddAutoLayerDialog')).AddAutoLayerDialog);
const NewTemplate = later(async () => (await import('../templates/NewTemplateDialog')).NewTemplateDialog);
const Template = later(async () => (await import('../templates/TemplateDialog')).TemplateDialog);
const NewTerrain = later(async () => (await import('../terrain/NewTerrainDialog')).NewTerrainDialog);
const Marks = later(async () => (await import('../terrain/MarksDialog')).MarksDialog);
const Screenshot = later(async () => (await import('../screenshot/ScreenshotDialog')).ScreenshotDialog);
const NewSheet = later(async () => (await import('../tilesets/SliceDialogs')).NewSheetDialog);
const Collection = later(async () => (await import('../tilesets/CollectionDialog')).CollectionDialog);
const Reslice = later(async () => (await import('../tilesets/SliceDialogs')).ResliceDialog);
const RenameTileset = later(async () => (await import('../tilesets/RenameDialog')).RenameDialog);
const Tile = later(async () => (await import('../tilesets/TileDialog')).TileDialog);
const Character = later(async () => (await import('../characters/CharacterDialog')).CharacterDialog);
const BlankSheet = later(async () => (await import('../sheets/BlankDialogs')).BlankSheetDialog);
const BlankCharacter = later(async () => (await import('../sheets/BlankDialogs')).BlankCharacterDialog);
const Classes = later(async () => (await import('../classes/ClassesDialog')).ClassesDialog);
const ProjectTilesets = later(
  async () => (await import('../tilesets/ProjectTilesetsDialog')).ProjectTilesetsDialog,
);

/** A dialog in which typing follows its key at once cannot wait to be loaded. */
const DIALOGS: { [Name in DialogName]: (subject: DialogSubjects[Name]) => ReactNode } = {
  commands: () => <CommandPalette />,
  keys: () => <KeyHelp />,
  gallery: () => <GalleryDialog />,
  projects: () => <Projects />,
  snapshots: (project) => <Snapshots {...project} />,
  newMap: () => <NewMapDialog inProject={false} />,
  addMap: () => <NewMapDialog inProject />,
  grid: (source) => <Grid {...source} />,
  share: () => <Share />,
  story: () => <Share tab="story" />,
  tryGame: (subject) => <Try {...subject} />,
  exports: () => <Share tab="exports" />,
  engine: () => <Share tab="engine" />,
  world: () => <World />,
  newWorld: () => <NewWorld />,
  file: ({ path }) => <AboutFile key={path} path={path} />,
  moveFiles: ({ paths }) => <MoveFiles paths={paths} />,
  deleteFiles: ({ paths }) => <DeleteFiles paths={paths} />,
  levelOrder: () => <LevelOrder />,
  levelTable: () => <LevelTable />,
  replace: (subject) => <Replace {...subject} />,
  locate: (subject) => <Locate {...subject} />,
  resize: () => <Resize />,
  shift: () => <Shift />,
  autoLayer: () => <AutoLayer />,
  goTo: () => <GoToDialog />,
  newTemplate: () => <NewTemplate />,
  template: ({ path }) => <Template path={path} />,
  newTerrain: () => <NewTerrain />,
  terrainMarks: () => <Marks />,
  slice: ({ images: [image, ...waiting] }) =>
    image && <NewSheet key={`${image.path} ${image.bytes?.length}`} image={image} waiting={waiting} />,
  screenshot: ({ image, waiting }) => (
    <Screenshot key={`${image.path} ${image.bytes?.length}`} image={image} waiting={waiting} />
  ),
  collection: (subject) => <Collection {...subject} />,
  reslice: ({ firstGid }) => <OnTileset firstGid={firstGid} Part={Reslice} />,
  renameTileset: ({ firstGid }) => <OnTileset firstGid={firstGid} Part={RenameTileset} />,
  tile: ({ firstGid }) => <OnTileset firstGid={firstGid} Part={Tile} />,
  projectTilesets: () => <ProjectTilesets />,
  character: (subject) => <Character {...subject} />,
  blankSheet: () => <BlankSheet />,
  blankCharacter: (subject) => <BlankCharacter {...subject} />,
  classes: (subject) => <Classes {...subject} />,
};

const shown = <Name extends DialogName>({ name, subject }: Dialog<Name>): ReactNode => DIALOGS[name](subject);

function onCrash(error: unknown): void {
  reportCrash(error);
  getState().question?.answer(undefined);
  closeDialog();
}

/** A question lies over the dialog, which keeps what was typed in it. */
export function Dialogs(): ReactNode {
  const dialog = useStore((state) => state.dialog);
  const question = useStore((state) => state.question);
  return (
    <ErrorBoundary fallback={null} resetKeys={[dialog, question]} onError={onCrash}>
      <Fragment key={dialog?.name}>{dialog && shown(dialog)}</Fragment>
      {question && <QuestionDialog question={question} />}
    </ErrorBoundary>
  );
}
