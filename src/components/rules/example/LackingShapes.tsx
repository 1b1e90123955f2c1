import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { CORNERS, type Shape, SIDES, spotOf } from '../../../edit/ruleExample/conditions';
import { lackingShapes } from '../../../edit/ruleExample/patch';
import type { Example } from '../../../level/rules/example';
import { Tip } from '../../controls/Tip';

/** A cell among the neighbours that it joins. */
function ShapeIcon({ shape }: { shape: Shape }): ReactNode {
  const isOpen = (x: number, y: number): boolean =>
    [spotOf(x, 0), spotOf(0, y), spotOf(x, y)].some((spot) => {
      const at = [...SIDES, ...CORNERS].indexOf(spot);
      return at >= 0 && shape & (1 << at);
    });
  const joined = [-1, 0, 1].flatMap((y) =>
    [-1, 0, 1].flatMap((x) => (isOpen(x, y) ? [] : `M${x} ${y}h1v1h-1z`)),
  );
  return (
    <svg viewBox="-1 -1 3 3" aria-hidden>
      <path d={joined.join('')} />
      <rect width={1} height={1} />
    </svg>
  );
}

interface Props {
  readonly example: Example;
  readonly value: number;
  readonly name: string;
  /** Absent unless one tile is in hand. */
  readonly onFill?: (shape: Shape) => void;
}

export function LackingShapes({ example, value, name, onFill }: Props): ReactNode {
  const lacking = useMemo(() => lackingShapes(example, value), [example, value]);
  function fill({ currentTarget }: MouseEvent<HTMLElement>, shape: Shape): void {
    // The button goes once its shape has a tile, so the focus moves to their group.
    if (onFill) currentTarget.parentElement?.focus();
    onFill?.(shape);
  }
  return (
    <div className="example-lacking" role="group" aria-label="Shapes without a tile" tabIndex={-1}>
      <p className="muted">
        {lacking.length > 0
          ? `${name} has no tile for these shapes. To add one, pick it and click its shape.`
          : `Every shape of ${name} has its tile.`}
      </p>
      {lacking.map(({ shape, name: label }) => (
        <Tip key={shape} text={label}>
          <button
            type="button"
            aria-label={label}
            aria-disabled={!onFill}
            onClick={(event) => fill(event, shape)}
          >
            <ShapeIcon shape={shape} />
          </button>
        </Tip>
      ))}
    </div>
  );
}
