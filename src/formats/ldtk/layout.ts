import type { ProjectPath } from '../../level/paths';
import type { Placement } from '../world';
import type { LdtkLevel, LdtkWorld } from './project';

/** Where a world's maps lie, for each depth: levels of different depths overlap. */
export function layoutsOf(
  { worldLayout, levels }: LdtkWorld,
  pathOf: (level: LdtkLevel) => ProjectPath,
): Map<number, Placement[]> {
  const layouts = new Map<number, Placement[]>();
  const isLinear = worldLayout !== 'Free' && worldLayout !== 'GridVania';
  const next = { x: 0, y: 0 };
  for (const level of levels) {
    const { worldX, worldY, pxWid: width, pxHei: height } = level;
    const depth = isLinear ? 0 : level.worldDepth;
    const layout = layouts.get(depth) ?? [];
    layout.push({ path: pathOf(level), ...(isLinear ? next : { x: worldX, y: worldY }), width, height });
    layouts.set(depth, layout);
    if (worldLayout === 'LinearVertical') next.y += height;
    else next.x += width;
  }
  return layouts;
}
