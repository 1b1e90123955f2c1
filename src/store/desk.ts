import type { Desk } from '../edit/desk';
import { getState, setState } from './store';

/** The one way in which the open level changes. It keeps the project's list of edited maps in step. */
export function setDesk(desk: Desk): void {
  const { desk: old, project, path, pristine } = getState();
  if (desk === old) return;
  const level = desk.history.present;
  if (level === old.history.present) {
    setState({ desk });
    return;
  }
  const edits = new Map(project.edits);
  if (level === pristine) edits.delete(path);
  else edits.set(path, level);
  setState({ desk, project: { ...project, edits }, example: undefined });
}
