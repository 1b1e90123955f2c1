// The list of problems as a tree.
import type { Fault, Spot } from '../../check/game/fault';
import { isSandbox } from '../../check/verdict';
import { fileName, type ProjectPath } from '../../level/paths';
import { cellText, counted } from '../../level/wording';
import type { GameReport, LevelState } from '../../store/problems/methods';
import { badgeOf, type Tone } from '../check/wording';

export interface Entry {
  /** The same in the next report, if the entry is still there. */
  readonly key: string;
  readonly title: string;
  readonly note?: string;
  /** The file that it is about. */
  readonly path?: ProjectPath;
  readonly tone?: Tone | 'warning';
  readonly children?: readonly Entry[];
  readonly startsFolded?: boolean;
  /** What it leads to: a place, or the level that starts at `path`. */
  readonly target?: Spot | Fault | 'level';
  /** What its button puts right. */
  readonly toMend?: Fault;
}

const spotText = ({ cell, object, tile, property }: Spot): string =>
  [
    cell && cellText(cell),
    object !== undefined && `object ${object}`,
    tile !== undefined && `tile ${tile}`,
    property,
  ]
    .filter(Boolean)
    .join(', ');

function fileEntry(fault: Fault): Entry {
  const { kind, path, text, uses = [], elsewhere: [other = ''] = [] } = fault;
  const key = `${kind} ${path}`;
  const users = new Set(uses.map((use) => use.path));
  const usedBy = `Used by ${users.size === 1 ? fileName(uses[0]?.path ?? '') : counted(users.size, 'file')}`;
  return {
    key,
    path,
    toMend: kind === 'unreadable-file' ? undefined : fault,
    title: fileName(path),
    note:
      kind === 'missing-file'
        ? usedBy
        : kind === 'wrong-case'
          ? `It is ${other}`
          : text.replace(/^[^:]*: /, ''),
    tone: 'bad',
    startsFolded: true,
    children: uses.map((use, at) => ({
      key: `${key} ${at}`,
      path: use.path,
      title: fileName(use.path),
      note: spotText(use),
      target: use,
    })),
  };
}

const faultEntry = (fault: Fault): Entry => ({
  key: JSON.stringify(fault),
  path: fault.path,
  title: fault.text,
  note: spotText(fault) + (fault.others ? `, and ${counted(fault.others.length, 'more place')}` : ''),
  tone: 'warning',
  target: fault,
});

function levelEntry({ start, mapCount, problemCount, conclusion, isPending }: LevelState): Entry {
  const { text, tone } = badgeOf({ conclusion, crashed: !isPending });
  const notes = [
    text,
    problemCount > 0 && counted(problemCount, 'problem'),
    mapCount > 1 && counted(mapCount, 'map'),
  ];
  return {
    key: `level ${start}`,
    path: start,
    title: fileName(start),
    note: notes.filter(Boolean).join(' · '),
    tone: isPending ? 'waiting' : tone,
    target: 'level',
  };
}

/** The worst first. */
const LEVEL_GROUPS = {
  bad: 'Levels not beatable',
  unsure: 'Levels not proven',
  waiting: 'Levels to check',
  good: 'Beatable levels',
  sandbox: 'Nothing to achieve',
} as const;

function groupOf({ conclusion, isPending }: LevelState): keyof typeof LEVEL_GROUPS {
  const { tone } = badgeOf({ conclusion, crashed: !isPending });
  return conclusion && isSandbox(conclusion.verdict) ? 'sandbox' : tone;
}

/** A group of levels that need no work starts folded if it has more. */
const FEW_LEVELS = 20;

export function entriesOf({ faults, levels }: GameReport): Entry[] {
  const files = (kind: Fault['kind'], title: string): Entry => ({
    key: kind,
    title,
    children: faults.filter((fault) => fault.kind === kind).map(fileEntry),
  });
  const byFile = new Map<ProjectPath, Entry[]>();
  for (const fault of faults.filter(({ uses }) => !uses))
    if (!byFile.get(fault.path)?.push(faultEntry(fault))) byFile.set(fault.path, [faultEntry(fault)]);
  const levelGroups = Object.entries(LEVEL_GROUPS).map(([key, title]): Entry => {
    const children = levels.filter((level) => groupOf(level) === key).map(levelEntry);
    return {
      key,
      title,
      children,
      startsFolded: !['bad', 'unsure'].includes(key) && children.length > FEW_LEVELS,
    };
  });
  return [
    files('missing-file', 'Missing files'),
    files('wrong-case', 'Wrong capital letters'),
    files('unreadable-file', 'Files that cannot be read'),
    ...levelGroups.slice(0, 1),
    ...[...byFile].map(([path, children]) => ({ key: `in ${path}`, path, title: fileName(path), children })),
    ...levelGroups.slice(1),
  ].filter(({ children }) => children?.length);
}

/** The entries that have every word of the filter, with all that is below them, and unfolded down to them. */
export function filtered(entries: readonly Entry[], filter: string): readonly Entry[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries.flatMap((entry) => {
    const text = [entry.title, entry.note, entry.path].join(' ').toLowerCase();
    if (words.every((word) => text.includes(word))) return entry;
    const children = filtered(entry.children ?? [], filter);
    return children.length > 0 ? { ...entry, children, startsFolded: false } : [];
  });
}

export interface Row {
  readonly entry: Entry;
  readonly depth: number;
  /** Among its siblings, and how many those are. */
  readonly index: number;
  readonly count: number;
  /** Absent if there is nothing below it. */
  readonly isOpen: boolean | undefined;
}

/** `opened` holds what the user has folded or unfolded. */
export const rowsOf = (entries: readonly Entry[], opened: ReadonlyMap<string, boolean>, depth = 0): Row[] =>
  entries.flatMap((entry, index) => {
    const { key, children = [], startsFolded } = entry;
    const isOpen = children.length > 0 ? (opened.get(key) ?? !startsFolded) : undefined;
    const row = { entry, depth, index, count: entries.length, isOpen };
    return isOpen ? [row, ...rowsOf(children, opened, depth + 1)] : row;
  });
