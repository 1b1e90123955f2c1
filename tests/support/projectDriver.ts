import { apply } from '../../src/edit/desk';
import { caughtUp } from '../../src/project/autoArt/following';
import { deleting, deletingOnly, deletionOf } from '../../src/project/deleting';
import { ordering } from '../../src/project/levelOrder';
import { levelAt } from '../../src/project/maps';
import { copying, movesOf, moving } from '../../src/project/moving';
import { writtenFiles } from '../../src/project/written';
import { newProject } from '../../src/project/project';
import { finished, planNow } from '../../src/project/transaction';
import { committed, stepsAhead, travel, withDesk, withOpenMap, withSaved } from '../../src/project/workspace';
import { openWorkspace } from '../../src/project/openWorkspace';

/** Works a whole project without a browser or the store. */
export class ProjectDriver {
  constructor(files, path) {
    this.workspace = openWorkspace(newProject('Game', files), path);
  }

  get project() {
    return this.workspace.project;
  }

  get level() {
    return this.workspace.desk.settled;
  }

  #then(workspace) {
    this.workspace = workspace;
    return this;
  }

  levelAt(path) {
    return levelAt(this.project, path);
  }

  open(path) {
    return path === this.workspace.path ? this : this.#then(withOpenMap(this.workspace, path));
  }

  /** Changes the open level, as a tool or a command would. */
  edit(change) {
    const desk = apply(this.workspace.desk, 'Change', (editor) => ({
      ...editor,
      level: change(editor.level),
    }));
    return this.#then(withDesk(this.workspace, desk));
  }

  dispatch(transaction) {
    return this.#then(committed(this.workspace, planNow(this.project, transaction)));
  }

  /** Renames or moves a file or a folder. */
  move(from, to) {
    const moves = movesOf(this.files(), new Map([[from, to]]));
    const { documents } = finished(moving(this.files(), moves));
    return this.dispatch({ documents, moves, step: { label: 'Move', origin: this.workspace.path } });
  }

  copy(from, to) {
    const moves = movesOf(this.files(), new Map([[from, to]]), { keepsOld: true });
    const { documents } = finished(copying(this.files(), moves));
    return this.dispatch({ documents, step: { label: 'Duplicate', origin: this.workspace.path } });
  }

  /** Deletes files or folders, with the references to them unless `leavesReferences`. */
  delete(paths, { leavesReferences = false } = {}) {
    const files = this.files();
    const deletion = finished(deletionOf(files, paths));
    const { documents } = leavesReferences ? deletingOnly(deletion) : finished(deleting(files, deletion));
    return this.dispatch({ documents, step: { label: 'Delete', origin: this.workspace.path } });
  }

  /** Makes the levels that start in these maps follow each other, and those `apart` lead nowhere. */
  order(starts, apart) {
    const documents = finished(ordering(this.files(), starts, apart));
    return this.dispatch({ documents, step: { label: 'Order levels', origin: this.workspace.path } });
  }

  /** The steps that `travel` would go through. `side` is `past` for undo and `future` for redo. */
  ahead(side) {
    return stepsAhead(this.workspace, side);
  }

  travel(side) {
    return this.#then(finished(travel(this.workspace, side, this.ahead(side))).workspace);
  }

  /** Draws the maps that are behind, as the page does in a pause. */
  catchUp() {
    return this.#then([...this.workspace.behind.keys()].reduce(caughtUp, this.workspace));
  }

  /** Every file as Save would leave it. */
  files() {
    return writtenFiles(this.project);
  }

  save() {
    const { project } = this.catchUp();
    const written = [...this.files()].filter(([path, bytes]) => project.files.get(path) !== bytes);
    return this.#then({
      ...this.workspace,
      project: withSaved(project, project, new Map(written), [...project.removed.keys()]),
    });
  }
}
