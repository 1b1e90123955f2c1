import type { Gid } from '../../level/cells/gid';
import type { LevelImage } from '../../level/image';
import type { ProjectPath } from '../../level/paths';
import type { ClassUse } from '../../level/properties/inheritance';
import type { Properties } from '../../level/properties/properties';
import type { Wearer } from '../../project/looks';
import type { Query } from '../../project/search/query';

/** A class to edit, or if it has no definition, what to define it from. */
export interface ClassDraft {
  readonly name?: string;
  readonly use?: ClassUse;
  readonly properties?: Properties;
  /** Gives the class to the things that it is defined from. */
  readonly assign?: (name: string) => void;
  /** It is defined from the one selected object, and takes that one's kind and look with its values. */
  readonly isOfOneObject?: boolean;
}

/** Every dialog, with what it opens on. `components/dialogs/Dialogs.tsx` says what each shows. */
export interface DialogSubjects {
  commands: undefined;
  keys: undefined;
  gallery: undefined;
  projects: undefined;
  snapshots: { readonly id: string; readonly name: string };
  newMap: undefined;
  addMap: undefined;
  grid: { readonly name: string; readonly text: string; readonly note?: string };
  share: undefined;
  story: undefined;
  engine: undefined;
  exports: undefined;
  /** Closing it goes `back` to a tab of Share. */
  tryGame: { readonly start: ProjectPath; readonly back: 'share' | 'story' };
  world: { readonly path: ProjectPath };
  newWorld: undefined;
  file: { readonly path: ProjectPath };
  moveFiles: { readonly paths: readonly ProjectPath[] };
  deleteFiles: { readonly paths: readonly ProjectPath[] };
  levelOrder: undefined;
  levelTable: undefined;
  resize: undefined;
  shift: undefined;
  autoLayer: undefined;
  goTo: undefined;
  newTemplate: undefined;
  template: { readonly path: ProjectPath };
  /** `to` is what to offer in place of a text. */
  replace: { readonly query: Query; readonly to?: string };
  /** A missing file, and those of its name that the project has. */
  locate: { readonly path: ProjectPath; readonly elsewhere: readonly ProjectPath[] };
  newTerrain: undefined;
  terrainMarks: undefined;
  /** The images wait their turn. */
  slice: { readonly images: readonly LevelImage[] };
  /** With `waiting`, it came from the slicer, and can go back there. */
  screenshot: { readonly image: LevelImage; readonly waiting?: readonly LevelImage[] };
  /** The images are from outside the project. With `firstGid`, it offers to add to that collection. */
  collection: { readonly images: readonly LevelImage[]; readonly firstGid?: Gid };
  /** A new sprite sheet, or a character of the project. With neither, it is the look of what is selected. */
  character: { readonly image?: LevelImage; readonly path?: ProjectPath };
  blankSheet: undefined;
  blankCharacter: { readonly wearer?: Wearer };
  reslice: { readonly firstGid: Gid };
  renameTileset: { readonly firstGid: Gid };
  tile: { readonly firstGid: Gid };
  projectTilesets: undefined;
  /** Closing it goes `back` to the dialog that it was opened from. */
  classes: ClassDraft & { readonly back?: Dialog };
}

export type DialogName = keyof DialogSubjects;

export type Dialog<Names extends DialogName = DialogName> = {
  [Name in Names]: { readonly name: Name; readonly subject: DialogSubjects[Name] };
}[Names];
