import { type LevelPlan, newLevel } from '../edit/newLevel';
import { readLevel, readTileset } from '../formats';
import type { Level } from '../level/level';
import { asFileName } from '../level/paths';
import { type Example, exampleFiles } from '../storage/builtIn';
import { loadProject } from '../storage/loadProject';
import { type Bookmark, newProject, type Place, sourceOf } from '../storage/project';
import { adopt, unwrittenProject } from './autosave';
import { builtInFilesFor, builtInTilesetName } from './builtInArt';
import { whileBusy } from './shell';
import { decodeImages, showProject } from './showMap';
import { getState, setState } from './store';

export const placeAt = (path: string, bookmark?: Bookmark): Place => ({
  path,
  bookmarks: new Map(bookmark && [[path, bookmark]]),
});

/** An example ready to be drawn. */
export async function exampleLevel(example: Example): Promise<Level> {
  const { path, files } = await exampleFiles(example);
  const { level } = readLevel(path, sourceOf(files));
  await decodeImages(level);
  return level;
}

export function openExample(example: Example, bookmark?: Bookmark): Promise<boolean> {
  return whileBusy(`Opening ${example.title}`, async () => {
    const { path, files } = await exampleFiles(example);
    await showProject(newProject(example.title, files), placeAt(path, bookmark), example.name);
  });
}

/** `latest` is where this tab was, which can be newer than what is stored. */
export function openStored(id: string, latest?: Place): Promise<boolean> {
  return whileBusy('Opening your work', async () => {
    const unwritten = await unwrittenProject(id);
    if (unwritten) return showProject(unwritten.project, unwritten.place);
    const loaded = await loadProject(id);
    if (!loaded) throw new Error('That project is no longer in this browser.');
    adopt(loaded);
    const { path, bookmarks } = loaded.record.place;
    const known = latest && (loaded.project.files.has(latest.path) || loaded.project.edits.has(latest.path));
    await showProject(
      loaded.project,
      known ? { ...latest, bookmarks: new Map([...bookmarks, ...latest.bookmarks]) } : { path, bookmarks },
    );
  });
}

export function createMap(name: string, plan: LevelPlan): Promise<boolean> {
  return whileBusy('Making the map', async () => {
    const tilesetPath = builtInTilesetName(plan.tileSize);
    const files = await builtInFilesFor(tilesetPath);
    const level = newLevel(plan, readTileset(tilesetPath, sourceOf(files)).tileset);
    const path = `${asFileName(name)}.tmx`;
    await showProject(newProject(name.trim() || 'Untitled', files, new Map([[path, level]])), placeAt(path));
  });
}

export function renameProject(name: string): void {
  const { project } = getState();
  if (name.trim() && name.trim() !== project.name)
    setState({ project: { ...project, name: name.trim() }, example: undefined });
}
