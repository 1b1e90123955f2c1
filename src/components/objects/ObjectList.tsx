import './objects.css';
import { clsx } from 'clsx';
import { EyeOff } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { objectTitle } from '../../edit/objects/objects';
import { useScrollWindow } from '../../hooks/useScrollWindow';
import { objectClass } from '../../level/properties/inheritance';
import { cachedPerObject } from '../../level/incremental';
import { type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { clamp } from '../../level/geometry/plane';
import { classColours } from '../../render/editor/classColours';
import { customTypesOf } from '../../store/editing/customTypes';
import { goToObjects } from '../../store/editing/objects';
import { useStore } from '../../store/store';
import { SHAPE_ICONS } from './icons';
import { ownObjectLayers, ownObjects } from '../../edit/layers/rows';

const [MOUSE_ROW, TOUCH_ROW] = [28, 40];
const SPARE_ROWS = 4;

/** The top layer and its last object first. */
const allRows = memoize((level: Level) => ownObjects(level).reverse());

const searchTexts = cachedPerObject((level, { object }) =>
  `${objectTitle(level, object)} ${objectClass(level, object)} #${object.id}`.toLowerCase(),
);

/** Every word of the filter must be in an object's name, class, id or layer. */
function listed(level: Level, filter: string): PlacedObject[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return allRows(level);
  const found = ownObjectLayers(level).flatMap((home) => {
    const texts = searchTexts(level, home);
    const wanted = words.filter((word) => !home.layer.name.toLowerCase().includes(word));
    return home.layer.objects
      .filter((_, index) => wanted.every((word) => texts[index]?.includes(word)))
      .map((object) => ({ object, home }));
  });
  return found.reverse();
}

function Rows({ level, rows }: { level: Level; rows: readonly PlacedObject[] }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const rowHeight = useStore(({ touched }) => (touched ? TOUCH_ROW : MOUSE_ROW));
  const { y, height } = useScrollWindow(ref);
  const top = Math.max(0, Math.floor(y / rowHeight) - SPARE_ROWS);
  const { colourOf } = classColours(useStore(customTypesOf))(level);
  const selected = useStore(({ desk }) => desk.editor.selectedObjects);
  const chosen = useMemo(() => new Set(selected), [selected]);
  const lastId = selected.at(-1);
  const current = useMemo(() => rows.findIndex(({ object }) => object.id === lastId), [rows, lastId]);
  useEffect(() => {
    const list = ref.current;
    if (list && current >= 0 && height > 0)
      list.scrollTop = clamp(list.scrollTop, (current + 1) * rowHeight - height, current * rowHeight);
  }, [current, rowHeight, height]);

  function choose(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const id = rows[index]?.object.id;
    if (id === undefined) return;
    const others = selected.filter((other) => other !== id);
    if (shiftKey && current >= 0) {
      const between = rows
        .slice(Math.min(index, current) + 1, Math.max(index, current))
        .map(({ object }) => object.id);
      goToObjects([...new Set([...others, ...between, id])], id);
    } else if (ctrlKey || metaKey) goToObjects(chosen.has(id) ? others : [...others, id], id);
    else goToObjects([id], id);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const index = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: rows.length - 1 }[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    choose(index, event);
  }
  return (
    <div
      ref={ref}
      className="object-list"
      role="listbox"
      aria-label="Objects"
      aria-multiselectable
      aria-activedescendant={current < 0 ? undefined : `object-${lastId ?? 0}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.length * rowHeight, paddingTop: Math.min(top, rows.length) * rowHeight }}>
        {rows
          .slice(top, top + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS)
          .map(({ object, home }, offset) => {
            const Icon = SHAPE_ICONS[object.gid ? 'tile' : object.shape.kind];
            const hidden = !object.visible || !home.visible;
            return (
              <div
                key={object.id}
                id={`object-${object.id}`}
                role="option"
                aria-selected={chosen.has(object.id)}
                aria-setsize={rows.length}
                aria-posinset={top + offset + 1}
                className={clsx('row', { current: chosen.has(object.id), dimmed: hidden })}
                style={{ height: rowHeight }}
                title={`On ${home.layer.name}${hidden ? ', hidden' : ''}`}
                onClick={(event) => choose(top + offset, event)}
              >
                <span className="row-name">
                  <span className="class-mark" style={{ background: colourOf({ object, home }) }} />
                  <Icon size={14} className="muted" />
                  <span className="clipped">{objectTitle(level, object)}</span>
                  {hidden && <EyeOff size={13} className="muted" />}
                </span>{' '}
                <span className="row-note">#{object.id}</span>
              </div>
            );
          })}
      </div>
    </div>
  );
}

/** Only the rows in view are rendered. */
export function ObjectList(): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const [filter, setFilter] = useState('');
  const rows = useMemo(() => listed(level, filter), [level, filter]);
  if (rows.length === 0 && filter === '')
    return <p className="empty">No objects yet. Pick one of the palette’s Things, or draw one (U).</p>;
  return (
    <>
      <input
        type="search"
        className="input inset"
        aria-label="Filter objects"
        placeholder={`Filter ${rows.length.toLocaleString('en')} by name or class`}
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      {rows.length > 0 ? (
        <Rows key={filter} level={level} rows={rows} />
      ) : (
        <p className="empty">No object matches. Try fewer letters.</p>
      )}
    </>
  );
}
