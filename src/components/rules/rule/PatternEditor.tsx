import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { nextTerm, resizedPattern } from '../../../edit/ruleEditing/pattern';
import { termName } from '../../../edit/ruleEditing/values';
import { ARROWS } from '../../../hooks/events';
import { clamp, type Point } from '../../../level/geometry/plane';
import {
  ANY_VALUE,
  EMPTY_CELL,
  type Rule,
  RULE_LIMITS,
  sideOf,
  type Term,
} from '../../../level/rules/ruleSet';
import { editRule } from '../../../store/rules/changing';
import { stepThroughRadios } from '../../controls/radioGrid';
import { type Looks, PatternPicture } from '../pictures';

/** In CSS pixels. */
const gridSize = (side: number): number => (side <= 3 ? 120 : side * Math.max(24, 150 / side));

const SIDES = Array.from({ length: (RULE_LIMITS.pattern + 1) / 2 }, (_, at) => 2 * at + 1);

const placeName = ({ x, y }: Point): string =>
  [y && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`, x && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`]
    .filter(Boolean)
    .join(', ') || 'Own cell';

interface Props {
  readonly looks: Looks;
  readonly rule: Rule;
}

function Cells({ looks, rule, held }: Props & { held: Term }): ReactNode {
  const { id, pattern } = rule;
  const [side, middle] = [sideOf(rule), pattern.length >> 1];
  const [current, setCurrent] = useState(middle);
  const put = (at: number, term: Term | undefined): void =>
    editRule('Change pattern', id, { pattern: pattern.with(at, term) });
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    if (!step && event.key !== 'Delete' && event.key !== 'Backspace') return;
    event.preventDefault();
    if (!step) put(current, undefined);
    else {
      const [x, y] = [(current % side) + step.x, Math.floor(current / side) + step.y];
      const cells = event.currentTarget.querySelectorAll('button');
      cells[clamp(y, 0, side - 1) * side + clamp(x, 0, side - 1)]?.focus();
    }
  }
  return (
    <div
      className="pattern-cells"
      role="group"
      aria-label="Pattern"
      style={{
        grid: `repeat(${side}, 1fr) / repeat(${side}, 1fr)`,
        width: gridSize(side),
        height: gridSize(side),
      }}
      onKeyDown={onKeyDown}
    >
      <PatternPicture looks={looks} pattern={pattern} size={gridSize(side)} />
      {pattern.map((term, at) => {
        const place = placeName({ x: (at % side) - (side >> 1), y: Math.floor(at / side) - (side >> 1) });
        const label = `${place}: ${termName(looks.values, term)}`;
        return (
          <button
            key={at}
            type="button"
            className={at === middle ? 'own' : undefined}
            aria-label={label}
            title={label}
            tabIndex={at === current ? 0 : -1}
            data-first-focus={at === current || undefined}
            onFocus={() => setCurrent(at)}
            onClick={() => put(at, nextTerm(term, held))}
            onContextMenu={(event) => {
              event.preventDefault();
              put(at, undefined);
            }}
          />
        );
      })}
    </div>
  );
}

/** The cells to click, beside what a click puts in them. */
export function PatternEditor({ looks, rule }: Props): ReactNode {
  const terms = useMemo(() => {
    const is = (value: number | string): Term => ({ value, isNot: false });
    const all = [EMPTY_CELL, ANY_VALUE, ...[...looks.values.keys(), ...looks.valueGroups.keys()].map(is)];
    return all.map((term) => [term] as const);
  }, [looks]);
  const [chosen, choose] = useState(0);
  const heldAt = chosen < terms.length ? chosen : 0;
  const held = terms[heldAt]?.[0] ?? EMPTY_CELL;
  const side = sideOf(rule);
  return (
    <>
      <div className="beside">
        <h3 className="spacer">Where the map looks like this</h3>
        <select
          className="input"
          aria-label="Size of the pattern"
          value={side}
          onChange={({ target }) =>
            editRule('Resize pattern', rule.id, {
              pattern: resizedPattern(rule.pattern, Number(target.value)),
            })
          }
        >
          {SIDES.map((each) => (
            <option key={each} value={each}>{`${each} × ${each}`}</option>
          ))}
        </select>
      </div>
      <div className="beside pattern-editor">
        <Cells key={side} looks={looks} rule={rule} held={held} />
        <div
          className="pattern-terms"
          role="radiogroup"
          aria-label="What a click asks for"
          style={{ maxHeight: gridSize(side) }}
          onKeyDown={stepThroughRadios}
        >
          {terms.map((pattern, at) => (
            <button
              key={at}
              type="button"
              role="radio"
              title={termName(looks.values, pattern[0])}
              aria-checked={at === heldAt}
              tabIndex={at === heldAt ? 0 : -1}
              onClick={() => choose(at)}
            >
              <PatternPicture looks={looks} pattern={pattern} size={16} />
              <span className="clipped">{termName(looks.values, pattern[0])}</span>
            </button>
          ))}
        </div>
      </div>
      <p className="row-note clipped">
        Click a cell for “{termName(looks.values, held)}”, again for “
        {termName(looks.values, { ...held, isNot: !held.isNot })}”, again to clear.
      </p>
    </>
  );
}
