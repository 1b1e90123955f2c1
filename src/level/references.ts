import { imagesOf } from './images';
import { objectLayers } from './layerTree';
import type { Level } from './level';
import { memoize } from './memoize';
import type { ObjectLayer } from './layers';
import type { TemplateLink } from './objects';
import { isInTiled, type ProjectPath } from './paths';

const templatesOn = memoize((layer: ObjectLayer) => [
  ...new Map(layer.objects.flatMap(({ template }) => (template ? [[template.path, template]] : []))).values(),
]);

/** One link to each template, for each layer that uses it. */
export const templatesOf = (level: Level): TemplateLink[] =>
  objectLayers(level).flatMap(({ layer }) => templatesOn(layer));

/** The tilesets, templates, rules and images that a level takes from other files, each with whether it was found. */
export const referencesOf = memoize((level: Level): ReadonlyMap<ProjectPath, boolean> => {
  const parts = [
    ...[...level.tilesets, ...level.characters].map(({ tileset }) => tileset),
    ...templatesOf(level),
    ...level.ruleSets.map((use) => ({ path: use.path, missing: !use.ruleSet && use.isMissing })),
    ...imagesOf(level).map(({ path, bytes }) => ({ path, missing: !bytes })),
  ];
  return new Map(
    parts.flatMap(({ path, missing }) => (path && (missing || !isInTiled(path)) ? [[path, !missing]] : [])),
  );
});

export const missingFiles = (level: Level): ProjectPath[] =>
  [...referencesOf(level)].flatMap(([path, found]) => (found ? [] : path));
