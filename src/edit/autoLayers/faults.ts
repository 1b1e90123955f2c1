// Why an auto layer's rules cannot run, and whether its art is what they would draw.
import { sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { fileName } from '../../level/paths';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import { findTileset } from '../../level/rules/ruleSet';
import { drawingAfresh } from './redraw';
import { Progress, type Work } from './work';

/** What the map itself lacks, in words that follow the layer's name. A fault of another file is not among them. */
export function lackOf(level: Level, { rules, source }: AutoLayer): string | undefined {
  if (!source) return 'has no layer of values to draw from';
  const name = rules?.ruleSet?.tileset;
  if (!name || findTileset(level, name)) return undefined;
  const tileset = 'path' in name ? fileName(name.path) : `“${name.embedded}”`;
  return `draws with the tileset ${tileset}, which this map does not have`;
}

/** Those whose art differs from a fresh run of their rules, which this makes. It may throw a `Refusal`. */
export function* findingOutOfDate(level: Level): Work<AutoLayer[]> {
  const fresh = autoLayersOf(yield* drawingAfresh(level));
  return autoLayersOf(level).filter(({ art }, at) => !sameItems(art, fresh[at]?.art ?? []));
}

/** The same at once. */
export const outOfDate = (level: Level): AutoLayer[] => new Progress(findingOutOfDate(level)).finish();
