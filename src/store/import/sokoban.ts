import { writeLevel } from '../../formats';
import { SOKOBAN } from '../../formats/sokoban/format';
import type { Files } from '../../project/project';
import type { Task } from '../../storage/background/task';
import type { Incoming } from '../../storage/disk/incoming';
import { importedProject } from '../../storage/importedProject';
import { showProject } from '../files/showProject';
import { placeAt } from '../projects/opening';
import { notify } from '../shell/shell';
import { readSources, sentenceOf } from './imported';

const MOST_WARNINGS = 2;

/** Collections hold thousands of levels, so the project gets them as files, to be parsed when they are needed. */
export async function openCollections(sources: Files, incoming: Incoming, task: Task): Promise<void> {
  const { levels, needed, title = '', notes } = await readSources(SOKOBAN.reader, sources, incoming, task);
  const maps = [...levels].map(([path, level]) => [path, writeLevel(level, path).bytes] as const);
  await showProject(
    importedProject(incoming.name ?? title, incoming, { files: new Map([...needed, ...maps]) }),
    placeAt(maps[0]?.[0] ?? ''),
  );

  const opened =
    maps.length === 1 ? 'a Sokoban level' : `${maps.length} Sokoban levels, each leading to the next`;
  notify({ kind: 'info', text: `Opened ${opened}.` });
  const warnings = notes.map(sentenceOf);
  const more = warnings.length > MOST_WARNINGS ? [`And ${warnings.length - MOST_WARNINGS} more.`] : [];
  if (warnings.length > 0)
    notify({ kind: 'info', text: [...warnings.slice(0, MOST_WARNINGS), ...more].join(' ') });
}
