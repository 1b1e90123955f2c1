import { apply, cancel, drag, drawOn, lift, press, redoPress, release, undoPress } from '../../src/edit/desk';
import { singleTile } from '../../src/edit/painting/stamp';
import { TOOLS } from '../../src/edit/tools';
import { cellCentre } from '../../src/level/geometry';
import { cellAt } from '../../src/level/cells/grid';
import { findLayer } from '../../src/level/layerTree';
import { thingsOf } from '../../src/level/meaning/things';
import { finished } from '../../src/project/transaction';
import { stepsAhead, travel, withDesk } from '../../src/project/workspace';
import { workspaceOf } from './workspace';

/** Works a desk as a pointer would, without a browser. Cells are `[x, y]`, on any copy of the map. */
export class Driver {
  constructor(level) {
    this.workspace = workspaceOf(level);
  }

  get desk() {
    return this.workspace.desk;
  }

  get history() {
    return this.workspace.history;
  }

  get editor() {
    return this.desk.editor;
  }

  get level() {
    return this.editor.level;
  }

  #pointer([x, y], keys) {
    return {
      cell: { x, y },
      world: cellCentre(this.level, { x, y }),
      layerShift: { x: 0, y: 0 },
      slack: 2,
      mod: false,
      shift: false,
      alt: false,
      ...keys,
    };
  }

  #then(desk) {
    this.workspace = withDesk(this.workspace, desk);
    return this;
  }

  choose(choice) {
    return this.apply((editor) => ({ ...editor, ...choice }));
  }

  apply(change) {
    return this.#then(apply(this.desk, 'Change', change));
  }

  tile(gid) {
    return this.choose({ stamp: singleTile(gid) });
  }

  down(tool, cell, keys) {
    return this.#then(press(this.desk, TOOLS[tool], this.#pointer(cell, keys)));
  }

  move(cell, keys) {
    return this.#then(drag(this.desk, this.#pointer(cell, keys)));
  }

  up() {
    return this.#then(drawOn(lift(this.desk), Infinity));
  }

  /** Ends a gesture of several presses, as Enter does. */
  finish() {
    return this.#then(release(this.desk));
  }

  /** Presses on the first cell, moves through the rest and lets go. */
  use(tool, [first, ...rest], keys) {
    this.down(tool, first, keys);
    for (const cell of rest) this.move(cell, keys);
    return this.up();
  }

  escape() {
    return this.#then(cancel(this.desk));
  }

  #travel(side) {
    this.workspace = finished(travel(this.workspace, side, stepsAhead(this.workspace, side))).workspace;
    return this;
  }

  undo() {
    return this.desk.active ? this.#then(undoPress(this.desk)) : this.#travel('past');
  }

  redo() {
    return this.desk.active ? this.#then(redoPress(this.desk)) : this.#travel('future');
  }

  /** A layer as rows of one digit a cell, with `.` for none. */
  rows(layerId = 1) {
    const { cells } = findLayer(this.level, layerId).layer;
    return Array.from({ length: this.level.height }, (_, y) =>
      Array.from({ length: this.level.width }, (_, x) => (cellAt(cells, x, y) || '.').toString(36)).join(''),
    );
  }

  things() {
    return thingsOf(this.level).map(({ kind, cell }) => `${kind} ${cell.x},${cell.y}`);
  }
}
