// Where a rule matches.
import { CHUNK_SIZE } from '../../level/cells/grid';
import type { Rect } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import { chance } from '../../level/random';
import type { Edges } from './edges';
import type { ReadyRule, Test } from './readyRules';
import type { WorkingCells } from './workingCells';

/** What a rule map's rules read. */
export interface Scene {
  /** One for each of its `inputLayers`. */
  readonly layers: readonly WorkingCells[];
  readonly edges: Edges;
  readonly seed: number;
}

function holds({ layers, edges }: Scene, tests: readonly Test[], left: number, top: number): boolean {
  for (const test of tests) {
    const x = edges.x.read(left + test.x);
    const y = edges.y.read(top + test.y);
    const gid = Number.isNaN(x + y) ? 0 : (layers[test.layer]?.get(x, y) ?? 0);
    if (test.gids.includes(gid) !== test.isWanted) return false;
  }
  return true;
}

/** For how many places from here to the right the first test is sure to fail, or as a negative number, may hold. */
function outlook(
  { layers, edges: { map } }: Scene,
  test: Test | undefined,
  left: number,
  top: number,
): number {
  if (!test?.isWanted) return -CHUNK_SIZE;
  const x = left + test.x;
  const y = top + test.y;
  if (y < map.y || y >= map.y + map.height || x >= map.x + map.width) return -CHUNK_SIZE;
  if (x < map.x) return x - map.x;
  const length = Math.min(CHUNK_SIZE - (x & (CHUNK_SIZE - 1)), map.x + map.width - x);
  return layers[test.layer]?.mayHold(x, y, test.gids) ? -length : length;
}

/**
 * Visits the matches whose top left lies in `run`, from the left, so that each sees what the last wrote. Gives the work
 * that this took, in cells tested.
 */
export function matchRun(
  scene: Scene,
  { rule, inputs, salt }: ReadyRule,
  { x: start, y, width }: Rect,
  visit: (x: number, y: number) => void,
): number {
  const { modX, modY, probability } = rule;
  const phase = scene.edges.phaseOf(rule);
  if (modY > 1 && modulo(y - phase.y, modY) !== 0) return 1;
  let work = 0;
  for (let x = start; x < start + width; work += 3) {
    let length = start + width - x;
    let mayMatch = false;
    for (const tests of inputs) {
      const ahead = outlook(scene, tests[0], x, y);
      length = Math.min(length, Math.abs(ahead));
      mayMatch ||= ahead < 0;
    }
    const end = x + length;
    if (mayMatch) {
      work += length * inputs.length;
      for (x += modulo(phase.x - x, modX); x < end; x += modX) {
        let matches = false;
        for (const tests of inputs) matches ||= holds(scene, tests, x, y);
        if (!matches || (probability < 1 && chance(scene.seed, salt, x, y, 0) >= probability)) continue;
        visit(x, y);
        work += 4 * rule.reach.length;
      }
    }
    x = end;
  }
  return work;
}
