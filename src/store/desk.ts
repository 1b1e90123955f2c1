import type { Desk } from '../edit/desk';
import { withFilesOf } from './projectFiles';
import { outdate, refreshedOrAsItIs, withMap } from './refresh';
import { getState, setState } from './store';

/** The one way in which the open level is edited. It keeps the project's edited maps and files in step. */
export function setDesk(desk: Desk): void {
  const { desk: old, project: before, path, pristine } = getState();
  if (desk === old) return;
  if (desk.history.present === old.history.present) {
    setState({ desk });
    return;
  }
  // Undo can bring back a level from before a file changed.
  const map = refreshedOrAsItIs(before, path, { desk, pristine });
  const { project, changed } = withFilesOf(
    withMap(before, path, map),
    old.history.present,
    map.desk.history.present,
  );
  if (changed.length > 0) outdate(changed, false);
  setState({ ...map, project, example: undefined });
}
