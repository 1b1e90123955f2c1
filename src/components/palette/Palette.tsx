import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useArtVersion } from '../../hooks/useArtVersion';
import { prepareCanvas } from '../../hooks/useLiveCanvas';
import { useScrollWindow } from '../../hooks/useScrollWindow';
import { withoutFlips } from '../../level/gid';
import type { TilesetUse } from '../../level/level';
import { add, intersection, ORIGIN, type Point, type Rect, union } from '../../level/plane';
import { Lens } from '../../render/lens';
import { chooseStamp } from '../../store/editing';
import { useStore } from '../../store/store';
import { drawPalette } from './drawPalette';
import { gidAt, paletteLayout, slotAt, slotOf, stampOf } from './layout';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const slots = (from: Point, to: Point): Rect =>
  union({ ...from, width: 1, height: 1 }, { ...to, width: 1, height: 1 });

/** One tileset to pick from: a click takes a tile, a drag a block. Only what is in view is drawn. */
export function Palette({ use }: { use: TilesetUse }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useScrollWindow(scroller);
  const layout = useMemo(() => paletteLayout(use, view.width), [use, view.width]);
  const stamp = useStore(({ desk }) => desk.editor.stamp);
  const [dragged, setDragged] = useState<{ from: Point; to: Point }>();
  const [hovered, setHovered] = useState(false);
  const artVersion = useArtVersion();
  const sheet = useMemo(
    () => ({ width: layout.columns * layout.cell.width, height: layout.rows * layout.cell.height }),
    [layout],
  );
  const shown = useMemo(() => intersection(view, { ...ORIGIN, ...sheet }), [view, sheet]);
  const first = withoutFlips(stamp.gids.find(Boolean) ?? 0);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !shown) return;
    const { gids } = dragged ? stampOf(layout, slots(dragged.from, dragged.to)) : stamp;
    prepareCanvas(context, shown, devicePixelRatio);
    drawPalette(
      context,
      layout,
      Lens.of({ ...shown, zoom: 1 }, context.canvas, devicePixelRatio),
      new Set(gids.map(withoutFlips)),
      hovered,
    );
  }, [layout, shown, stamp, dragged, hovered, artVersion]);

  // A tile picked on the map is brought into view.
  useEffect(() => {
    const slot = slotOf(layout, first);
    const element = scroller.current;
    if (!slot || !element) return;
    const [left, top] = [slot.x * layout.cell.width, slot.y * layout.cell.height];
    element.scrollLeft = Math.min(
      left,
      Math.max(element.scrollLeft, left + layout.cell.width - element.clientWidth),
    );
    element.scrollTop = Math.min(
      top,
      Math.max(element.scrollTop, top + layout.cell.height - element.clientHeight),
    );
  }, [layout, first]);

  function slotUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return slotAt(layout, { x: clientX - left, y: clientY - top });
  }

  function take(area: Rect): void {
    const taken = stampOf(layout, area);
    if (taken.gids.some(Boolean)) chooseStamp(taken);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDragged({ from: slotUnder(event), to: slotUnder(event) });
  }

  function onPointerUp(event: PointerEvent): void {
    if (dragged) take(slots(dragged.from, slotUnder(event)));
    setDragged(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    if (!step) return;
    event.preventDefault();
    const from = slotOf(layout, first);
    const next = from ? add(from, step) : ORIGIN;
    if (gidAt(layout, next)) take({ ...next, width: 1, height: 1 });
  }

  return (
    <div
      ref={scroller}
      className="palette"
      role="application"
      aria-label="Tiles"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div
        className="palette-sheet"
        style={sheet}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => dragged && setDragged({ ...dragged, to: slotUnder(event) })}
        onPointerUp={onPointerUp}
        onPointerCancel={() => setDragged(undefined)}
      >
        <canvas ref={canvas} style={{ left: shown?.x, top: shown?.y }} />
      </div>
    </div>
  );
}
