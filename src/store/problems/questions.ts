// What the badge and Share ask of the worker that checks the whole game.
import { type LinkFinder, type LinkName, linkNamesIn, spelledLinks } from '../../check/findLinks';
import type { LevelVerdict } from '../../check/game/gameCheck';
import type { Report } from '../../check/report';
import { linksOf, type MapLinks, type ProjectLinks } from '../../check/starts';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { findMap } from '../../project/maps';
import { currentFiles, type Files, mapsOf, type Project } from '../../project/project';
import { finish, inSlices } from '../../storage/background/task';
import { isText } from '../../storage/index/fileMirror';
import { gestureEnded } from '../editing/waiting';
import { allFiles } from '../files/allFiles';
import { levelReader } from '../files/levels';
import { getState, type State } from '../store';
import { gameMirror, type GameWorker, inGameWorker, urgently } from './gameWorker';

/** Of the open map and the edited ones, which the page has at hand. */
async function ownLinks(state: State, signal: AbortSignal): Promise<ProjectLinks> {
  const levelAt = levelReader(state, signal);
  const links = new Map<ProjectPath, MapLinks>();
  for (const path of new Set([...state.project.edits.keys(), state.path])) {
    const level = await levelAt(path);
    if (level) links.set(path, linksOf(level));
  }
  return links;
}

const namesIn = memoize((bytes: Uint8Array) => finish(linkNamesIn(bytes)));

/** By a glance at their text. Many games have no links at all, and their badge does not wait for the worker. */
async function mayOthersBeLinked(
  project: Project,
  own: ProjectLinks,
  signal: AbortSignal,
  names: readonly LinkName[] = ['map', 'next'],
): Promise<boolean> {
  if (mapsOf(project).every((path) => own.has(path))) return false;
  const ledTo = [...own.values()].flatMap(({ portals, next }) =>
    names.includes('next') ? [...portals, ...next] : portals,
  );
  if (ledTo.some((path) => !own.has(path))) return true;
  const glances: Promise<Set<LinkName>>[] = [];
  const others = [...currentFiles(project)].filter(([path]) => isText(path) && !own.has(path));
  await inSlices(others, ([, bytes]) => glances.push(namesIn(bytes)), { signal });
  return (await Promise.all(glances)).some((found) => names.some((name) => found.has(name)));
}

/** No edited map is written for this: the worker keeps whichever version it has, and is told the links. */
function filesForLinks(project: Project): Files {
  const files = new Map(currentFiles(project));
  for (const path of project.edits.keys()) files.set(path, gameMirror.sent.get(path) ?? new Uint8Array());
  return files;
}

/** The last answer for each choice of names. Most edits change no link, and then the worker is not waited for. */
const answers = memoize<Files, Map<string, { own: string; links: ProjectLinks }>>(() => new Map());

/** Finds the links between the project's maps as they are in `state`, without parsing any in the page. */
export const linkFinder =
  (state: State, signal: AbortSignal): LinkFinder =>
  async (names) => {
    const { project } = state;
    const given = await ownLinks(state, signal);
    const spelled = (path: ProjectPath): ProjectPath => findMap(project, path) ?? path;
    const near = new Map([...given].map(([path, links]) => [path, spelledLinks(links, spelled)]));
    if (!(await mayOthersBeLinked(project, near, signal, names))) return near;
    const [known, own] = [answers(currentFiles(project)), JSON.stringify([...given])];
    const last = known.get(String(names));
    if (last?.own === own) return last.links;
    const links = await urgently(() =>
      inGameWorker(project, filesForLinks(project), signal, (worker) =>
        worker.call('links', { given, names }, { signal }),
      ),
    );
    known.set(String(names), { own, links });
    return links;
  };

const ask = <Result>(signal: AbortSignal, work: (worker: GameWorker) => Promise<Result>): Promise<Result> =>
  urgently(async () => {
    await gestureEnded();
    const { project } = getState();
    return inGameWorker(project, await allFiles(project, { signal }), signal, work);
  });

/** Tells the verdict on each level in turn. Those that the list of problems has take no time. */
export const judgeLevels = (
  starts: readonly ProjectPath[],
  signal: AbortSignal,
  onVerdict: (verdict: LevelVerdict) => void,
): Promise<void> =>
  ask(signal, async (worker) => {
    for (const start of starts) onVerdict(await worker.call('verdict', start, { signal }));
  });

/** The badge's check of a level whose maps are too many for the page to hold. */
export const reportsOn = (
  start: ProjectPath,
  seconds: number,
  signal: AbortSignal,
  progress: (report: Report) => void,
): Promise<void> => ask(signal, (worker) => worker.call('reports', { start, seconds }, { signal, progress }));
