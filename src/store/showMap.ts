import { openDesk } from '../edit/desk';
import { readLevel } from '../formats';
import { imagesOf } from '../level/images';
import type { Level } from '../level/level';
import { fileName, type ProjectPath } from '../level/paths';
import { opensAsSchematic } from '../level/settings';
import type { ViewStyle } from '../render/renderer';
import { openingView } from '../render/view';
import { type Place, type Project, sourceOf } from '../storage/project';
import { art } from './art';
import { builtInFilesFor } from './builtInArt';
import { withStamp } from './editing';
import { notify } from './shell';
import { getState, setState } from './store';

const STYLES: readonly ViewStyle[] = ['art', 'schematic', 'overlay'];

/** Reads a map's file. Built-in tilesets that it names but the project lacks join the project. */
async function readMap(project: Project, path: ProjectPath): Promise<{ project: Project; level: Level }> {
  const { level, missing } = readLevel(path, sourceOf(project.files));
  const supplied = (await Promise.all(missing.map(builtInFilesFor))).flatMap((files) => [...files]);
  if (supplied.length === 0) return { project, level };
  const files = new Map([...supplied, ...project.files]);
  return { project: { ...project, files }, level: readLevel(path, sourceOf(files)).level };
}

export async function decodeImages(level: Level): Promise<void> {
  const broken = await art.load(imagesOf(level));
  if (broken.length === 0) return;
  const names = broken.map(({ path }) => (path ? fileName(path) : 'an embedded image'));
  notify({
    kind: 'error',
    text: `The browser cannot show ${names.join(', ')}: the file is damaged or of an unknown kind.`,
  });
}

/** Makes a project the open one. Nothing changes if its map cannot be read. */
export async function showProject(
  given: Project,
  { path, bookmarks }: Place,
  example?: string,
): Promise<void> {
  const edited = given.edits.get(path);
  const { project, level } = edited ? { project: given, level: edited } : await readMap(given, path);
  await decodeImages(level);
  const desk = openDesk(level);
  const bookmark = bookmarks.get(path);
  setState({
    ready: true,
    project,
    example,
    path,
    bookmarks,
    saveState: { kind: example ? 'example' : 'saved' },
    desk: { ...desk, editor: withStamp(desk.editor, desk.editor.stamp) },
    pristine: edited ? undefined : level,
    view: bookmark?.view ?? openingView(level, getState().size),
    style:
      STYLES.find((style) => style === bookmark?.style) ?? (opensAsSchematic(level) ? 'schematic' : 'art'),
    play: undefined,
    dialog: undefined,
  });
}
