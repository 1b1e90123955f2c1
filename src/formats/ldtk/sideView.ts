import { centreOf, type Point } from '../../level/plane';
import { kindOfClass } from '../../level/things';
import { entityBox } from './entities';
import type { GridValue, Meanings } from './meanings';
import type { LdtkLayer, LdtkProject } from './project';

/** Fewer entities on the ground may be there by chance. */
const FEWEST_STANDING = 4;

function roleAt(meanings: Meanings, layer: LdtkLayer, { x, y }: Point): GridValue['role'] {
  const column = Math.floor((x - layer.__pxTotalOffsetX) / layer.__gridSize);
  const row = Math.floor((y - layer.__pxTotalOffsetY) / layer.__gridSize);
  if (column < 0 || column >= layer.__cWid) return undefined;
  return meanings.get(layer.definition)?.get(layer.values[row * layer.__cWid + column] ?? 0)?.role;
}

/**
 * LDtk does not say how a game is seen. From above, an entity has a wall over it as often as under it, and
 * mostly neither. From the side, the player and many others stand on one, and few hang from one.
 */
export function isSideView(project: LdtkProject, meanings: Meanings): boolean {
  const count = { all: 0, standing: 0, hanging: 0, players: 0, standingPlayers: 0 };
  for (const { layers } of project.levels) {
    const grids = layers.filter(({ values }) => values.length > 0);
    const isFirm = (point: Point): boolean =>
      grids.some((grid) => ['wall', 'oneway'].includes(roleAt(meanings, grid, point) ?? ''));
    for (const { entityInstances, __pxTotalOffsetX: left, __pxTotalOffsetY: top } of layers) {
      for (const entity of entityInstances) {
        const box = entityBox(project, entity);
        const { x, y } = centreOf(box);
        const firmAt = (height: number): boolean => isFirm({ x: x + left, y: height + top });
        const [below, above] = [firmAt(box.y + box.height + 1), firmAt(box.y - 1)];
        if (kindOfClass(entity.__identifier) === 'player') {
          count.players++;
          count.standingPlayers += Number(below);
        }
        // One in a wall or in a doorway tells nothing.
        if (firmAt(y) || (below && above)) continue;
        count.all++;
        count.standing += Number(below);
        count.hanging += Number(above);
      }
    }
  }
  const { all, standing, hanging, players, standingPlayers } = count;
  return standing >= Math.max(FEWEST_STANDING, 0.4 * all, 4 * hanging) && 2 * standingPlayers >= players;
}
