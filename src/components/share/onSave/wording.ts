import { findLayer } from '../../../level/layerTree';
import { extensionOf, fileName, folderOf, withoutExtension } from '../../../level/paths';
import { isParsed, readableLevel } from '../../../project/maps';
import type { Project } from '../../../project/project';
import type { Job } from '../../../share/exports/jobs';

function layerName({ from, options: { layer } = {} }: Job, project: Project): string {
  const level =
    typeof layer === 'number' && isParsed(project, from) ? readableLevel(project, from) : undefined;
  const name = typeof layer === 'string' ? layer : level && findLayer(level, layer ?? 0)?.layer.name;
  return name === undefined ? 'one layer' : `the layer “${name}”`;
}

export function whatOf(job: Job, project: Project): string {
  const { exporter, from, isFolder, isGame, options = {} } = job;
  const maps = isFolder
    ? `every map${from && ` in ${from}`}`
    : isGame || !exporter.takes.includes('map')
      ? `the game from ${fileName(from)} on`
      : fileName(from);
  const details = [
    options.layer !== undefined && layerName(job, project),
    options.collision && 'collision',
    options.everyLayer && 'every layer',
    options.embed && 'tilesets embedded',
    options.schematic && 'schematic',
    options.area && 'a part',
    options.scale && `scale ${options.scale}`,
  ].filter(Boolean);
  return `${exporter.label} of ${maps}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

export function whereOf({ isFolder, isGame, to, options }: Job): string {
  const folder = isFolder ? to : folderOf(to);
  if (isFolder || (isGame && extensionOf(to) !== 'zip'))
    return folder ? `Into the folder ${folder}` : 'Into the project’s folder';
  return options?.everyLayer && extensionOf(to) !== 'zip'
    ? `Into the folder ${withoutExtension(to)}`
    : `To ${to}`;
}
