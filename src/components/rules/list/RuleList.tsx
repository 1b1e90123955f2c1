import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { followRowDrag, type RowTarget } from '../../../hooks/pointer/rowDrag';
import { useScrollWindow } from '../../../hooks/useScrollWindow';
import { clamp } from '../../../level/geometry/plane';
import { activeGroups } from '../../../level/rules/autoLayer';
import { chordOf } from '../../../store/commands/chords';
import { editRules } from '../../../store/rules/changing';
import { foldGroups, type ShownRules, useRulesView } from '../shown';
import {
  deleteRow,
  dropped,
  duplicateRow,
  openRow,
  reveal,
  type Row,
  ROW_HEIGHT,
  rowsOf,
  stepRow,
} from './rows';
import { RuleRow } from './RuleRow';

/** Rows that are kept ready on each side of those in view. */
const SPARE_ROWS = 3;

/** Groups and their rules. Only the rows in view are on the page, and the current one. */
export function RuleList(shown: ShownRules): ReactNode {
  const { level, auto, ruleSet } = shown;
  const ref = useRef<HTMLDivElement>(null);
  const hasKeys = useRef(false);
  const view = useScrollWindow(ref);
  const folded = useRulesView((state) => state.folded);
  const current = useRulesView((state) => state.current);
  const rows = useMemo(() => rowsOf(ruleSet, folded), [ruleSet, folded]);
  const active = new Set(activeGroups(level, auto, ruleSet));
  const currentAt = Math.max(
    0,
    rows.findIndex(({ key }) => key === current),
  );
  const rowElement = (index: number): HTMLElement | null | undefined =>
    ref.current?.querySelector(`[data-index="${index}"]`);

  useLayoutEffect(() => {
    const row = ref.current?.querySelector<HTMLElement>('[aria-current=true]');
    row?.parentElement?.scrollIntoView({ block: 'nearest' });
    if (hasKeys.current) row?.focus();
    hasKeys.current = false;
  }, [currentAt, current]);
  useEffect(() => () => useRulesView.setState({ hovered: undefined, focused: undefined }), []);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[currentAt];
    // A menu's keys come through its portal.
    if (!row || !event.currentTarget.contains(event.target as Node) || event.defaultPrevented) return;
    const go = (to: number) => (): void =>
      useRulesView.setState({ current: rows[clamp(to, 0, rows.length - 1)]?.key });
    const page = Math.floor(view.height / ROW_HEIGHT);
    const actions: Partial<Record<string, (row: Row) => void>> = {
      ArrowUp: go(currentAt - 1),
      ArrowDown: go(currentAt + 1),
      PageUp: go(currentAt - page),
      PageDown: go(currentAt + page),
      Home: go(0),
      End: go(rows.length),
      ArrowLeft: row.rule ? go(currentAt - row.at - 1) : () => foldGroups([row.group.name], true),
      ArrowRight: () => foldGroups([row.group.name], false),
      'alt+ArrowUp': () => stepRow(row, -1),
      'alt+ArrowDown': () => stepRow(row, 1),
      'mod+d': duplicateRow,
      F2: openRow,
      Delete: deleteRow,
      Backspace: deleteRow,
    };
    const action = actions[chordOf(event.nativeEvent)];
    if (!action) return;
    event.preventDefault();
    hasKeys.current = true;
    action(row);
  }

  function targetAt(row: Row, list: HTMLElement, y: number): RowTarget | undefined {
    const { top, bottom } = list.getBoundingClientRect();
    const place = clamp((clamp(y, top, bottom) - top + list.scrollTop) / ROW_HEIGHT, 0, rows.length - 0.01);
    const onto = rows[Math.floor(place)];
    if (!onto) return undefined;
    const isBelow = row.rule ? !onto.rule || place % 1 >= 0.5 : onto.groupAt > row.groupAt;
    const isOfGroup = ({ group }: Row): boolean => group === onto.group;
    const edge = isBelow ? rows.findLastIndex(isOfGroup) : rows.findIndex(isOfGroup);
    const element = (!row.rule && rowElement(edge)) || rowElement(Math.floor(place));
    if (!element || dropped(ruleSet, row, onto, isBelow) === ruleSet) return undefined;
    function drop(): void {
      if (onto) editRules(row.rule ? 'Move rule' : 'Move group', (now) => dropped(now, row, onto, isBelow));
      reveal(row.key);
    }
    return { row: element, side: isBelow ? 'below' : 'above', drop };
  }

  function onPointerDown({ target, button, clientY, currentTarget }: PointerEvent<HTMLElement>): void {
    const element = (target as Element).closest('.row-name')?.parentElement;
    const row = rows[Number(element?.dataset.index)];
    hasKeys.current = false;
    if (element && row && button === 0)
      followRowDrag(currentTarget, element, clientY, (y) => targetAt(row, currentTarget, y));
  }

  const [first, last] = [view.y / ROW_HEIGHT - SPARE_ROWS, (view.y + view.height) / ROW_HEIGHT + SPARE_ROWS];
  return (
    <div
      ref={ref}
      className="rule-rows"
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerLeave={() => useRulesView.setState({ hovered: undefined })}
      onBlur={() => useRulesView.setState({ focused: undefined })}
    >
      <ul aria-label="Groups and rules" style={{ height: rows.length * ROW_HEIGHT }}>
        {rows.map(
          (row, index) =>
            (index === currentAt || (index >= first && index <= last)) && (
              <RuleRow
                key={`${typeof row.key} ${row.key}`}
                shown={shown}
                row={row}
                index={index}
                isCurrent={index === currentAt}
                isFolded={folded.has(row.group.name)}
                applies={active.has(row.group)}
              />
            ),
        )}
      </ul>
    </div>
  );
}
