import { imagesOf } from './images';
import { objectLayers } from './layerTree';
import type { Level } from './level';
import { memoize } from './memoize';
import type { ObjectLayer } from './layers';
import type { ProjectPath } from './paths';

const templatesOf = memoize((layer: ObjectLayer) => [
  ...new Map(layer.objects.flatMap(({ template }) => (template ? [[template.path, template]] : []))).values(),
]);

/** The tilesets, templates and images that a level takes from other files, each with whether it was found. */
export const referencesOf = memoize((level: Level): ReadonlyMap<ProjectPath, boolean> => {
  const parts = [
    ...level.tilesets.map(({ tileset }) => tileset),
    ...objectLayers(level).flatMap(({ layer }) => templatesOf(layer)),
    ...imagesOf(level).map(({ path, bytes }) => ({ path, missing: !bytes })),
  ];
  return new Map(parts.flatMap(({ path, missing }) => (path ? [[path, !missing]] : [])));
});

export const missingFiles = (level: Level): ProjectPath[] =>
  [...referencesOf(level)].flatMap(([path, found]) => (found ? [] : path));
