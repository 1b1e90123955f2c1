import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { cellOf } from '../../../edit/ruleExample/patch';
import { ARROWS } from '../../../hooks/events';
import { useScrollWindow } from '../../../hooks/useScrollWindow';
import { add, clamp, type Point, samePoint } from '../../../level/geometry/plane';
import type { Example } from '../../../level/rules/example';
import { cellText, counted } from '../../../level/wording';
import type { Context } from '../../../render/platform';
import { drawPatch, type PatchLook } from './drawPatch';
import { Picture } from './Picture';

export interface Touch {
  readonly cell: Point;
  readonly erases: boolean;
  readonly shift: boolean;
}

interface Props {
  readonly example: Example;
  readonly look: PatchLook;
  readonly nameOf: (value: number) => string;
  /** The example after a touch of the pen. */
  readonly touched: (example: Example, touch: Touch) => Example;
  readonly onChange: (example: Example) => void;
}

/** In CSS pixels. A larger example scrolls. */
const [SMALLEST_CELL, LARGEST_CELL] = [16, 32];

/** The example, to draw on. It shows what a click would do, and has a cursor for the keyboard. */
export function PatchView({ example, look, nameOf, touched, onChange }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const cursorBox = useRef<HTMLDivElement>(null);
  const { width: room } = useScrollWindow(scroller);
  const [cursor, setCursor] = useState<Point>({ x: 1, y: 2 });
  const [hover, setHover] = useState<Touch>();
  const [stroke, setStroke] = useState<{ example: Example; last: Touch }>();
  const width = clamp(Math.floor(room / example.width), SMALLEST_CELL, LARGEST_CELL);
  const height = Math.round((width * look.use.tileset.tileHeight) / look.use.tileset.tileWidth);
  const shown = useMemo(
    () => stroke?.example ?? (hover ? touched(example, hover) : example),
    [stroke, hover, touched, example],
  );
  const draw = useCallback((context: Context) => drawPatch(context, shown, look), [shown, look]);
  useEffect(() => {
    cursorBox.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  function touchOf({ currentTarget, clientX, clientY, button, altKey, shiftKey }: PointerEvent): Touch {
    const { left, top } = currentTarget.getBoundingClientRect();
    const cell = { x: Math.floor((clientX - left) / width), y: Math.floor((clientY - top) / height) };
    return { cell, erases: button === 2 || altKey, shift: shiftKey };
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 && event.button !== 2) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const last = touchOf(event);
    setStroke({ example: touched(example, last), last });
  }

  function onPointerMove(event: PointerEvent): void {
    const touch = touchOf(event);
    if (!stroke) {
      if (!hover || !samePoint(hover.cell, touch.cell) || hover.shift !== touch.shift) setHover(touch);
      return;
    }
    let { example: drawn, last } = stroke;
    while (!samePoint(last.cell, touch.cell)) {
      const step = { x: Math.sign(touch.cell.x - last.cell.x), y: Math.sign(touch.cell.y - last.cell.y) };
      last = { ...last, cell: add(last.cell, step) };
      drawn = touched(drawn, last);
    }
    if (last !== stroke.last) setStroke({ example: drawn, last });
  }

  function endStroke(isKept: boolean): void {
    if (stroke && isKept) onChange(stroke.example);
    setStroke(undefined);
    setHover(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    const erases = event.key === 'Delete' || event.key === 'Backspace';
    if (event.key === 'Escape') endStroke(false);
    if (!step && !erases && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    setHover(undefined);
    if (!step) {
      onChange(touched(example, { cell: cursor, erases, shift: event.shiftKey }));
      return;
    }
    const { x, y } = add(cursor, step);
    setCursor({ x: clamp(x, 0, example.width - 1), y: clamp(y, 0, example.height - 1) });
  }

  const { value = 0, tiles = [] } = cellOf(example, cursor) ?? {};
  return (
    <div
      ref={scroller}
      className="example-patch"
      role="application"
      aria-label="Example"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={() => endStroke(true)}
        onPointerCancel={() => endStroke(false)}
        onPointerLeave={() => setHover(undefined)}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Picture width={width * example.width} height={height * example.height} draw={draw} />
        <div
          ref={cursorBox}
          className="sheet-cursor"
          style={{ left: cursor.x * width, top: cursor.y * height, width, height }}
        />
      </div>
      <span className="unseen" aria-live="polite">
        {`${cellText(cursor)}, ${value ? nameOf(value) : 'empty'}, ${counted(tiles.length, 'tile')}`}
      </span>
    </div>
  );
}
