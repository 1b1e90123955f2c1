import './levelTable.css';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { clamp } from '../../level/geometry/plane';
import { counted } from '../../level/wording';
import { type Column, sortBy, sortedLevels, useLevelTable } from '../../store/problems/levelTable';
import type { LevelState } from '../../store/problems/methods';
import { useProblems } from '../../store/problems/problems';
import { useStore } from '../../store/store';
import { Modal } from '../dialogs/Modal';
import { LevelRow } from './LevelRow';

const COLUMNS: readonly (readonly [Column, string])[] = [
  ['number', 'Order'],
  ['name', 'Level'],
  ['verdict', 'Verdict'],
  ['moves', 'Moves'],
  ['pushes', 'Pushes'],
  ['seconds', 'Seconds'],
  ['unneeded', 'Never needed'],
];

const ROW_KEYS: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 15,
  PageUp: -15,
  Home: -Infinity,
  End: Infinity,
};
const BUTTON_KEYS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** Up and down go from level to level, and left and right through a row's buttons. */
function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const [rows, across] = [ROW_KEYS[event.key], BUTTON_KEYS[event.key]];
  const row = document.activeElement?.closest('tr');
  if (!row || event.altKey || event.ctrlKey || event.metaKey || !(rows ?? across)) return;
  event.preventDefault();
  const all = event.currentTarget.rows;
  const buttons = [...row.querySelectorAll('button')];
  const next = rows
    ? all[clamp(row.rowIndex + rows, 1, all.length - 1)]?.querySelector('button')
    : buttons[buttons.findIndex((each) => each === document.activeElement) + (across ?? 0)];
  next?.focus();
}

function Heading({ column, title }: { column: Column; title: string }): ReactNode {
  const sorting = useLevelTable((state) => state.sorting);
  const way = sorting.isDescending ? 'descending' : 'ascending';
  const Arrow = sorting.isDescending ? ArrowDown : ArrowUp;
  return (
    <th scope="col" data-column={column} aria-sort={sorting.column === column ? way : undefined}>
      <button type="button" onClick={() => sortBy(column)}>
        {title}
        <Arrow size={12} />
      </button>
    </th>
  );
}

function Table({ levels }: { levels: readonly LevelState[] }): ReactNode {
  const { sorting, current } = useLevelTable();
  const open = useStore(({ path }) => path);
  const sorted = useMemo(() => sortedLevels(levels, sorting), [levels, sorting]);
  const chosen =
    [current, open].find((path) => levels.some(({ start }) => start === path)) ?? sorted[0]?.start;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.scrollTo({ top: 0 });
  }, [sorting]);
  useEffect(() => ref.current?.querySelector<HTMLElement>('.current button')?.focus(), []);
  return (
    <div ref={ref} className="level-table">
      <table aria-label="Levels" onKeyDown={moveFocus}>
        <thead>
          <tr>
            {COLUMNS.map(([column, title]) => (
              <Heading key={column} column={column} title={title} />
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((level) => (
            <LevelRow key={level.start} level={level} isCurrent={level.start === chosen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Status(): ReactNode {
  const { report, share, failure } = useProblems();
  const isPlaying = useStore(({ play }) => !!play);
  const levels = report?.levels ?? [];
  const left = levels.filter(({ isPending }) => isPending).length;
  const spare = levels.filter(({ tuning }) => tuning?.unneededCount).length;
  const doing = isPlaying ? 'Checking goes on after the run' : 'Checking…';
  const notes = [
    report && counted(levels.length, 'level'),
    spare > 0 && `${spare} with something that the solution never needs`,
    failure === undefined
      ? share < 1 && (left > 0 ? `${doing} (${left} to go)` : doing)
      : `The check failed: ${failure}`,
  ];
  return (
    <output aria-label="State of the table" aria-live="off" className="muted">
      {notes.filter(Boolean).join(' · ')}
    </output>
  );
}

/** Every level's verdict and figures, for tuning a pack. */
export function LevelTableDialog(): ReactNode {
  const levels = useDeferredValue(useProblems(({ report }) => report?.levels));
  return (
    <Modal title="Table of the levels" width={1120}>
      <Status />
      {levels && <Table levels={levels} />}
    </Modal>
  );
}
