import { FormatError } from '../../formats';
import { fileName, type ProjectPath } from '../../level/paths';
import { prepare } from '../projects/opening';
import { whileReading } from '../shell/shell';
import { currentFiles } from '../../project/project';
import { withOpenMap } from '../../project/workspace';
import { bookmarkOf } from '../projects/autosave';
import { dispatch } from '../dispatch';
import { describeProject, setWorkspace } from '../setWorkspace';
import { finishTool } from '../editing/editing';
import { artDrawn, waitsForArt } from '../editing/waiting';
import { getState } from '../store';
import { arrivalAt } from '../view/arrival';
import { finish } from '../../storage/background/task';
import { readTilesets } from '../../project/tilesets';
import { knownScan } from '../../project/references/scan';
import { artToSupply, readied, withFirstStamp, withSuppliedArt } from './showProject';

/** Goes to another map of the open project. */
export async function showMap(path: ProjectPath, keepsPlaying = false): Promise<void> {
  const before = getState();
  // The user may go on painting meanwhile, or go elsewhere.
  const isWanted = (): boolean =>
    getState().project.id === before.project.id && getState().path === before.path;
  if (path === before.path) return;
  // The index knows which tilesets a map uses before it is read.
  const bytes = currentFiles(before.project).get(path);
  const scan = bytes && knownScan(path, bytes);
  if (scan && !(scan instanceof FormatError))
    await finish(
      readTilesets(
        before.project,
        scan.map(({ target }) => target),
      ),
    );
  const files = await artToSupply(before.project, path);
  if (!isWanted()) return;
  if (files.size > 0) {
    dispatch({ files });
    describeProject({ unsavedFiles: withSuppliedArt(getState().project) });
  }
  await artDrawn();
  await readied(getState().project, path);
  if (!isWanted()) return;
  finishTool();
  const now = getState();
  const opened = withOpenMap(now, path);
  const workspace = now.choices.has(path) ? opened : withFirstStamp(opened);
  const earlier = [...now.bookmarks].filter(([other]) => other !== now.path);
  const arrival = arrivalAt(workspace, new Map([...earlier, [now.path, bookmarkOf(now)]]));
  const play = keepsPlaying && now.play ? { ...now.play, editView: arrival.view } : undefined;
  setWorkspace(workspace, { ...arrival, play, notices: [] });
}

/** The same, with progress and Cancel where the map is large. */
export async function openMap(path: ProjectPath): Promise<boolean> {
  // The drawing keeps its own progress and Cancel.
  if (waitsForArt()) await artDrawn();
  return whileReading(`Opening ${fileName(path)}`, async (task) => {
    const { project } = getState();
    await prepare(project, path, task);
    // The user may have gone on working meanwhile.
    if (getState().project.id === project.id) await showMap(path);
  });
}
