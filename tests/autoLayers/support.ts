import { forEachTile } from '../../src/level/cells/grid';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { newProject } from '../../src/project/project';
import { openWorkspace } from '../../src/project/openWorkspace';
import { Driver } from '../support/driver';
import { SOURCE, WALL } from './game';

export * from './game';

/** A driver that is ready to paint walls. */
export function painter(files) {
  const workspace = openWorkspace(newProject('Game', files), 'a.tmx');
  const driver = Object.assign(new Driver(workspace.desk.settled), { workspace });
  return driver.choose({ layerId: SOURCE, picksLayer: false }).tile(WALL);
}

/** The art of the first auto layer, without ids: a line for each tile, bottom layer first. */
export function artOf(level) {
  return autoLayersOf(level)[0].art.flatMap((layer) => {
    const looks = `${layer.name}${layer.opacity < 1 ? ` alpha ${layer.opacity}` : ''}${layer.offset.x || layer.offset.y ? ` offset ${layer.offset.x},${layer.offset.y}` : ''}`;
    if (layer.kind === 'objects')
      return layer.objects.map(({ x, y, gid }) => `${looks}: ${gid} at ${x},${y} px`);
    const tiles = [];
    forEachTile(layer.cells, (x, y, gid) => tiles.push(`${looks}: ${gid} at ${x},${y}`));
    return tiles.sort();
  });
}
