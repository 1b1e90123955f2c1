import { writeLevel } from '../../src/formats';
import { cellCentre } from '../../src/level/geometry';
import { imagesOf } from '../../src/level/images';
import { newProject } from '../../src/project/project';
import { dragTool, liftTool } from '../../src/store/editing/editing';
import { pressTool } from '../../src/store/editing/tools';
import { placeAt } from '../../src/store/projects/opening';
import { showProject } from '../../src/store/files/showProject';
import { getState, levelOf, NO_MODIFIERS, setState } from '../../src/store/store';

/** Opens the first of `{ path: level or text }` in the store, with a screen pixel for each of the world's. */
export async function openProject(contents) {
  const files = Object.entries(contents).flatMap(([path, content]) =>
    typeof content === 'string'
      ? [[path, new TextEncoder().encode(content)]]
      : [
          [path, writeLevel(content, path).bytes],
          ...imagesOf(content).map((image) => [image.path, image.bytes]),
        ],
  );
  await showProject(newProject('Test', new Map(files)), placeAt(files[0][0]));
  setState({ view: { x: 0, y: 0, zoom: 1 }, size: { width: 400, height: 300 }, notices: [] });
}

export const onCell = ([x, y]) => ({ ...cellCentre(levelOf(getState()), { x, y }), ...NO_MODIFIERS });

/** Presses over the first of the map's cells, moves through the rest and lets go. */
export function useTool(tool, first, ...rest) {
  setState({ tool });
  pressTool(tool, onCell(first));
  for (const cell of rest) dragTool(onCell(cell));
  liftTool();
}

export const lastNotice = () => getState().notices.at(-1)?.text;
