import { lackOf, outOfDate } from '../../edit/autoLayers/faults';
import { Refusal } from '../../edit/refusal';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import type { Problem } from '../problem';

type LayerProblem = Problem & { readonly layer?: number };

/** Of a level that has its rule sets. It runs all their rules. */
export function autoLayerFaults(path: ProjectPath, level: Level): LayerProblem[] {
  const fault = ({ group: { layer } }: AutoLayer, kind: Problem['kind'], says: string): LayerProblem => ({
    kind,
    path,
    layer: layer.id,
    text: `The auto layer “${layer.name}” ${says}`,
  });
  const lacks = autoLayersOf(level).flatMap((auto) => {
    const lack = lackOf(level, auto);
    return lack ? fault(auto, 'auto-layer', lack) : [];
  });
  try {
    return [
      ...lacks,
      ...outOfDate(level).map((auto) => fault(auto, 'old-art', 'has art that is out of date')),
    ];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [...lacks, { kind: 'auto-layer', path, text: error.message.replace(/\.$/, '') }];
  }
}
