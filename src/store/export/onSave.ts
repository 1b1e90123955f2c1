// Refreshes the remembered exports after a save, in the background.
import { create } from 'zustand';
import { FormatError } from '../../formats';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import { findMap, levelAt } from '../../project/maps';
import { folded, pathsIn, type Project } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { type Destination, InTheWay, ITS_OWN } from '../../share/exports/delivery';
import { type Job, type Memory, type Outcome, runExports } from '../../share/exports/jobs';
import { bytesOf } from '../../storage/background/task';
import { fileInFolder, type Folder, removeFromFolder, writeInFolder } from '../../storage/disk/folder';
import { loadMapFile } from '../files/loadMapFile';
import { ask, dismiss, messageOf, named, notify, showDialog } from '../shell/shell';
import { getState, type Notice, useStore } from '../store';
import { pageSource } from './downloads';
import { rememberedAmong } from './remembered';

interface Refreshed {
  readonly isUnderWay: boolean;
  /** How each export of the open project last went, by `keyOf`. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

export const useRefreshed = create<Refreshed>()(() => ({ isUnderWay: false, outcomes: new Map() }));

export const keyOf = ({ exporter, from, to }: Job): string => JSON.stringify([exporter.name, from, to]);

let memory: Memory = new Map();
/** The save that is to be exported next, by its project's id. */
const latest = new Map<string, Project>();
let last: Promise<void> = Promise.resolve();
let complaint: Notice | undefined;

useStore.subscribe(({ project }, old) => {
  if (project.id === old.project.id) return;
  // What is under way goes on to its end, since the folder has been saved.
  memory = new Map();
  useRefreshed.setState({ outcomes: new Map() });
});

function destinationIn(folder: Folder, project: Project): Destination {
  const own = new Set(pathsIn(project).map(folded));
  return {
    has: async (path) => !!(await fileInFolder(folder, path)),
    read: (path) => fileInFolder(folder, path).then((file) => file && bytesOf(file)),
    write: (path, bytes) => writeInFolder(folder, path, bytes),
    remove: (path) => removeFromFolder(folder, path),
    whyBarred: (path) => (own.has(folded(path)) ? ITS_OWN : undefined),
  };
}

async function askToOverwrite(paths: readonly ProjectPath[], id: string): Promise<void> {
  const text =
    'These files were changed after the last export, or no export made them. Exporting over them loses what they hold.';
  const choice = await ask('Overwrite these files?', text, ['Overwrite'], paths);
  if (choice && getState().project.id === id) await refreshExports(getState().project, new Set(paths));
}

function tell({ id }: Project, outcomes: readonly Outcome[], faults: readonly Error[]): void {
  const [written, removed] = [
    outcomes.flatMap((each) => each.written),
    outcomes.flatMap((each) => each.removed),
  ];
  const failures = [...faults, ...outcomes.flatMap((each) => each.failures)];
  const hasNotes = outcomes.some((each) => each.written.length > 0 && each.notes.length > 0);
  const show = { label: 'Show', run: () => showDialog('exports') };
  const deeds = [
    written.length > 0 && `Exported ${named(written)}.`,
    removed.length > 0 && `Removed ${named(removed)}, which no export needs now.`,
  ].filter(Boolean);
  if (complaint) dismiss(complaint);
  if (deeds.length > 0)
    notify({
      kind: 'info',
      text: deeds.join(' '),
      action: hasNotes ? { ...show, label: 'Notes' } : undefined,
    });
  const [first] = failures;
  if (!first) return;
  const inTheWay = failures.flatMap((failure) => (failure instanceof InTheWay ? failure.paths : []));
  const count = failures.length > 1 ? counted(failures.length, 'export') : 'an export';
  complaint = {
    kind: 'error',
    text: `Your work is saved, but ${count} failed. ${first.message}`,
    action:
      inTheWay.length > 0
        ? { label: 'Overwrite…', run: () => void askToOverwrite([...new Set(inTheWay)], id) }
        : show,
  };
  notify(complaint);
}

async function refresh(project: Project, folder: Folder, agreed?: ReadonlySet<ProjectPath>): Promise<void> {
  // Work since the save is in no file yet, so the command would not export it either.
  const saved: Project = { ...project, edits: new Map(), changes: new Map() };
  const source = pageSource(new AbortController().signal, { ...getState(), project: saved });
  async function level(wanted: ProjectPath): Promise<Level | undefined> {
    const path = findMap(saved, wanted);
    if (path === undefined) return undefined;
    await source.pause();
    await loadMapFile(saved, path);
    return levelAt(saved, path);
  }
  const entries = rememberedAmong(saved.files).map(({ job }) => job);
  const jobs = entries.filter((job): job is Job => !(job instanceof FormatError));
  const after: Memory = new Map();
  const outcomes = await runExports(jobs, {
    source: { ...source, level },
    disk: destinationIn(folder, project),
    maps: levelMapsOf(saved),
    memory: [memory, after],
    overwrites: agreed && ((path) => agreed.has(path)),
  });
  tell(
    project,
    outcomes,
    entries.filter((job) => job instanceof FormatError),
  );
  if (getState().project.id !== project.id) return;
  memory = after;
  const keys = jobs.map(keyOf);
  useRefreshed.setState({ outcomes: new Map(outcomes.map((outcome, at) => [keys[at] ?? '', outcome])) });
}

/** Exports the project as it is saved. Saves that come during a run share the next one. Never rejects. */
export function refreshExports(project: Project, agreed?: ReadonlySet<ProjectPath>): Promise<void> {
  const { folder } = project;
  if (!folder) return last;
  latest.set(project.id, project);
  useRefreshed.setState({ isUnderWay: true });
  const done = last
    .then(() => {
      const due = latest.get(project.id) ?? (agreed && project);
      latest.delete(project.id);
      return due && refresh(due, folder, agreed);
    })
    .catch((error: unknown) =>
      notify({ kind: 'error', text: `Your work is saved, but not exported. ${messageOf(error)}` }),
    )
    .finally(() => last === done && useRefreshed.setState({ isUnderWay: false }));
  return (last = done);
}
