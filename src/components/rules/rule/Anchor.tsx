import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo } from 'react';
import { anchoredAt, boxOf } from '../../../edit/ruleEditing/choices';
import { ARROWS } from '../../../hooks/events';
import { ORIGIN, type Point, type Rect } from '../../../level/geometry/plane';
import type { TilesetUse } from '../../../level/level';
import type { Piece } from '../../../level/rules/ruleSet';
import { editRule } from '../../../store/rules/changing';
import { PiecesPicture } from '../pictures';

/** In CSS pixels. */
const SIZE = 72;

/** A square of whole cells round the pieces and the rule's own cell, with one to spare beside the pieces. */
function frameOf(pieces: readonly Piece[]): Rect {
  const around = pieces.flatMap(({ x, y }) => [
    { x: Math.floor(x) - 1, y: Math.floor(y) - 1 },
    { x: Math.ceil(x) + 1, y: Math.ceil(y) + 1 },
  ]);
  const { x, y, width, height } = boxOf([ORIGIN, ...around]);
  const side = Math.max(width, height);
  return { x: x - ((side - width) >> 1), y: y - ((side - height) >> 1), width: side, height: side };
}

interface Props {
  readonly id: number;
  readonly use: TilesetUse;
  readonly pieces: readonly Piece[];
}

/** Shows where the tiles lie about the rule's own cell, which a click or an arrow moves. */
export function Anchor({ id, use, pieces }: Props): ReactNode {
  const frame = useMemo(() => frameOf(pieces), [pieces]);
  const side = SIZE / frame.width;
  const moveTo = (cell: Point): void =>
    editRule('Move anchor', id, ({ choices }) => ({ choices: anchoredAt(choices, cell) }));
  function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    moveTo({
      x: frame.x + Math.floor((clientX - left) / side),
      y: frame.y + Math.floor((clientY - top) / side),
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    if (!step) return;
    event.preventDefault();
    moveTo(step);
  }
  const { x, y } = boxOf(pieces);
  return (
    <div
      className="rule-anchor"
      role="application"
      tabIndex={0}
      aria-label={`Anchor: the tiles start at ${x}, ${y} from the rule’s own cell. The arrows move it`}
      title="The frame is the rule’s own cell. Click another to move it there."
      style={{ backgroundSize: `${side}px ${side}px` }}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <PiecesPicture use={use} pieces={pieces} size={SIZE} frame={frame} />
      <span
        className="own"
        style={{ left: -frame.x * side, top: -frame.y * side, width: side, height: side }}
      />
    </div>
  );
}
