// Where a search that found no win got stuck, in a designer's words.
import type { Point } from '../../../level/geometry/plane';
import { wayBetween } from '../../../level/geometry/wrap';
import { paceOf } from '../../../level/meaning/settings';
import type { Thing } from '../../../level/meaning/things';
import { counted } from '../../../level/wording';
import type { Gap } from '../../verdict';
import { widestGap } from './flight';
import type { Guide, Plan } from './guide';
import { HARM, LEFT, RIGHT, type Terrain } from './terrain';
import { STAND, stateOf } from './ways';

const cells = (count: number): string => counted(count, 'cell');

function obstacleText({ kind }: Thing): string {
  if (kind === 'door') return 'a locked door';
  if (kind === 'gate') return 'a closed gate';
  return kind === 'hazard' ? 'a hazard' : 'something that is in the way';
}

/** `way` leads from one foothold to the next, which is `to`, by the cells `between`. */
function leapText(terrain: Terrain, way: Point, to: number, between: readonly number[]): string {
  const { level, flight } = terrain;
  const harms = new Set(between.filter((cell) => terrain.has(cell, HARM))).size;
  if (!flight) return harms > 0 ? `${cells(harms)} of hazards` : 'a stretch that it could not cross';
  const { jumpHeight } = paceOf(level);
  const [rise, width] = [-way.y, Math.max(0, Math.abs(way.x) - 1)];
  const { x, y } = terrain.plan.cellAt(to);
  const widest = widestGap(level, rise);
  const jumps = (text: string): string => (jumpHeight > 0 ? text : 'there is no jumping');
  if (widest === undefined) {
    const under = Array.from({ length: rise }, (_, row) => terrain.plan.indexOf({ x, y: y + 1 + row }));
    const isWall = width <= 1 && under.every((cell) => terrain.has(cell, (1 << LEFT) | (1 << RIGHT)));
    const what = isWall ? `a wall ${cells(rise)} high` : `a climb of ${cells(rise)}`;
    return `${what}; ${jumps(`a jump rises ${Math.floor(jumpHeight)}`)}`;
  }
  const gap = `a gap of ${cells(width)}${rise === 0 ? '' : `, ${Math.abs(rise)} ${rise > 0 ? 'up' : 'down'}`}`;
  const isHarmful = (back: number): boolean =>
    terrain.has(terrain.plan.indexOf({ x: x - Math.sign(way.x) * back, y }), HARM);
  if (width > 0 && rise === 0 && isHarmful(1) && isHarmful(width)) return `${cells(width)} of hazards`;
  if (width > widest) return `${gap}; ${jumps(`a jump clears ${widest}`)}`;
  if (harms > 0) return 'hazards that leave no room to pass';
  return width > 0 ? `${gap}, with no clear way across` : 'a stretch that it could not pass';
}

/** The first stretch of the route that the search did not pass. `stood` are the places where the player had a footing. */
export function gapOf(
  { ways, map }: Guide,
  { route, stage }: Plan,
  stood: ReadonlySet<number>,
): Gap | undefined {
  const nodeOf = (number: number): number => map.nodes[number] ?? 0;
  const stands = (number: number): boolean => stateOf(nodeOf(number)) === STAND && !route.tolls[number];
  const costOf = (number: number): number => route.costs[number] ?? Infinity;
  const [nearest] = [...stood]
    .flatMap((place) => map.byPlace.get(place)?.filter(stands) ?? [])
    .filter((number) => costOf(number) < Infinity)
    .sort((a, b) => costOf(a) - costOf(b));
  if (nearest === undefined) return undefined;

  let places = [ways.placeOf(nodeOf(nearest))];
  let obstacle: Thing | undefined;
  const isBlocked = (number: number): boolean => {
    for (let each = number; each >= 0; each = route.next[each] ?? -1) if (route.tolls[each]) return true;
    return false;
  };
  const seeksToll = isBlocked(nearest);
  let hasPaid = false;
  for (let number = route.next[nearest] ?? -1; number >= 0 && !obstacle; number = route.next[number] ?? -1) {
    const place = ways.placeOf(nodeOf(number));
    if (ways.terrainAt(place) !== ways.terrainAt(places[0] ?? 0)) break;
    places.push(place);
    obstacle = stage.errands.obstacles.get(place);
    hasPaid ||= !!route.tolls[number];
    if (!stands(number)) continue;
    if (hasPaid || !seeksToll || !stood.has(place)) break;
    places = [place];
  }
  const terrain = ways.terrainAt(places[0] ?? 0);
  const between = places.map((place) => place - terrain.offset);
  const [first = 0, last = 0] = [between[0], between.at(-1)];
  if (first === last) return undefined;
  const [from, to] = [terrain.plan.cellAt(first), terrain.plan.cellAt(last)];
  const text = obstacle
    ? obstacleText(obstacle)
    : leapText(terrain, wayBetween(terrain.plan.field, from, to), last, between);
  return { path: terrain.map.path, from, to, text };
}
