import { type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { boxOf } from '../../edit/ruleEditing/choices';
import type { Values } from '../../edit/ruleEditing/values';
import { useArtVersion } from '../../hooks/useArtVersion';
import { prepareCanvas } from '../../hooks/useLiveCanvas';
import { withFlips } from '../../level/cells/gid';
import { centreOf, type Rect } from '../../level/geometry/plane';
import type { TilesetUse } from '../../level/level';
import { idAtPlace, type Piece, type Rule, type RuleSet, type Term } from '../../level/rules/ruleSet';
import { FrameClock } from '../../render/clock';
import type { Context } from '../../render/platform';
import { TilePen } from '../../render/tiles/tilePen';
import { art } from '../../store/view/art';
import { fittedInto, levelFor } from '../palette/drawPalette';

/** What it takes to show a set's rules. */
export interface Looks {
  readonly values: Values;
  readonly valueGroups: RuleSet['valueGroups'];
  /** Of the art. */
  readonly use: TilesetUse | undefined;
}

const penFor = (use: TilesetUse): TilePen => new TilePen(levelFor(use), art, new FrameClock(0));

/** `size` is in CSS pixels, and `draw` is given it in the canvas's own. */
function Square({ size, draw }: { size: number; draw: (context: Context, side: number) => void }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const artVersion = useArtVersion();
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    prepareCanvas(context, { width: size, height: size }, devicePixelRatio);
    context.imageSmoothingEnabled = false;
    draw(context, context.canvas.width);
  }, [size, draw, artVersion]);
  return <canvas ref={canvas} className="rule-picture" aria-hidden />;
}

function drawCross(context: Context, { x, y, width, height }: Rect): void {
  const inset = width * 0.18;
  context.beginPath();
  context.moveTo(x + inset, y + inset);
  context.lineTo(x + width - inset, y + height - inset);
  context.moveTo(x + width - inset, y + inset);
  context.lineTo(x + inset, y + height - inset);
  Object.assign(context, { strokeStyle: '#fff', lineWidth: width * 0.26, lineCap: 'round' }).stroke();
  Object.assign(context, { strokeStyle: '#d92d20', lineWidth: width * 0.15 }).stroke();
}

/** Several values are stripes. Empty is a ring on white, and any value a dot on black. */
function drawTerm(context: Context, { values, valueGroups }: Looks, { value, isNot }: Term, box: Rect): void {
  const { x, y, width, height } = box;
  context.fillStyle = value !== 0 ? '#888' : isNot ? '#33363f' : '#fff';
  context.fillRect(x, y, width, height);
  if (value === 0) {
    const middle = centreOf(box);
    context.beginPath();
    context.arc(middle.x, middle.y, width * 0.2, 0, 2 * Math.PI);
    if (isNot) Object.assign(context, { fillStyle: '#fff' }).fill();
    else Object.assign(context, { strokeStyle: '#6b7080', lineWidth: Math.max(1, width / 16) }).stroke();
    return;
  }
  const members = typeof value === 'number' ? [value] : (valueGroups.get(value) ?? []).slice(0, 4);
  members.forEach((member, at) => {
    const [found, stripe] = [values.get(member), width / members.length];
    if (found)
      penFor(found.use).draw(context, found.use.firstGid + found.tile.id, {
        ...box,
        x: x + at * stripe,
        width: stripe,
      });
  });
  if (isNot) drawCross(context, box);
}

interface PatternProps {
  readonly looks: Looks;
  readonly pattern: Rule['pattern'];
  readonly size: number;
}

export function PatternPicture({ looks, pattern, size }: PatternProps): ReactNode {
  const draw = useCallback(
    (context: Context, pixels: number) => {
      const side = Math.sqrt(pattern.length);
      const [edge, gap] = [
        (line: number): number => Math.round((line * pixels) / side),
        Number(side > 1 && pixels >= 6 * side),
      ];
      pattern.forEach((term, at) => {
        const [column, row] = [at % side, Math.floor(at / side)];
        const [x, y] = [edge(column), edge(row)];
        const box = { x, y, width: edge(column + 1) - x - gap, height: edge(row + 1) - y - gap };
        if (term) drawTerm(context, looks, term, box);
        else Object.assign(context, { fillStyle: '#8883' }).fillRect(x, y, box.width, box.height);
      });
    },
    [looks, pattern],
  );
  return <Square size={size} draw={draw} />;
}

interface PiecesProps {
  readonly use: TilesetUse | undefined;
  readonly pieces: readonly Piece[];
  readonly size: number;
  /** The cells to show. Without it, those of the pieces. */
  readonly frame?: Rect;
}

/** A tile that is not on the sheet is a cross. */
export function PiecesPicture({ use, pieces, size, frame }: PiecesProps): ReactNode {
  const draw = useCallback(
    (context: Context, pixels: number) => {
      const box = frame ?? boxOf(pieces);
      const whole = fittedInto({ x: 0, y: 0, width: pixels, height: pixels }, box);
      const side = whole.width / box.width;
      for (const piece of pieces) {
        const [x, y] = [whole.x + (piece.x - box.x) * side, whole.y + (piece.y - box.y) * side];
        const slot = { x, y, width: Math.ceil(side), height: Math.ceil(side) };
        const id = use && idAtPlace(use.tileset, piece);
        if (!use || id === undefined) drawCross(context, slot);
        else {
          const [pen, gid] = [penFor(use), withFlips(use.firstGid + id, piece.flips)];
          pen.draw(context, gid, fittedInto(slot, pen.sizeOf(gid)));
        }
      }
    },
    [use, pieces, frame],
  );
  return <Square size={size} draw={draw} />;
}
