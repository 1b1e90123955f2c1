import type { Desk } from '../edit/desk';
import { withMap } from './refresh';
import { getState, setState } from './store';

/** The one way in which the open level is edited. It keeps the project's list of edited maps in step. */
export function setDesk(desk: Desk): void {
  const { desk: old, project, path, pristine } = getState();
  if (desk === old) return;
  if (desk.history.present === old.history.present) setState({ desk });
  else setState({ desk, project: withMap(project, path, { desk, pristine }), example: undefined });
}
