import { ChevronRight, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { channelsOf, colourOf } from '../../level/properties/colour';
import type { Point } from '../../level/geometry/plane';
import type { Colour } from '../../level/properties/properties';
import { finishTool, liftTool } from '../../store/editing/editing';
import { Field, NumberInput } from './Fields';
import { IconButton } from './IconButton';

/** React's `onChange` comes at every move; the browser's own `change` comes once the user lets go. */
function finishesOnChange(input: HTMLInputElement): () => void {
  // After React has handled the same event.
  const finish = ({ target }: Event): void => (target === input ? liftTool() : undefined);
  window.addEventListener('change', finish);
  return () => window.removeEventListener('change', finish);
}

/** A slider or a colour well whose `onChange` calls `tryEdit`. Letting go makes all its moves one undo step. */
export function LiveInput(props: ComponentProps<'input'>): ReactNode {
  return <input ref={finishesOnChange} onBlur={liftTool} {...props} />;
}

interface ColourProps {
  readonly label: string;
  readonly value: Colour | undefined;
  /** Tries a colour out, with `tryEdit`. */
  readonly onTry: (colour: Colour | undefined) => void;
}

/** A colour or none. A stored transparency is kept. */
export function ColourField({ label, value, onTry }: ColourProps): ReactNode {
  const [red, green, blue, alpha] = channelsOf(value ?? '#ffffff');
  function pick(text: string): void {
    const [r, g, b] = channelsOf(text);
    onTry(colourOf([r, g, b, alpha]));
  }
  function clear(): void {
    onTry(undefined);
    finishTool();
  }
  return (
    <div className="field">
      <span aria-hidden>{label}</span>
      <span className="beside">
        <LiveInput
          type="color"
          className="well"
          aria-label={label}
          data-none={value === undefined}
          value={colourOf([red, green, blue, 255])}
          onChange={({ target }) => pick(target.value)}
        />
        <span className="muted clipped spacer">{value ?? 'None'}</span>
        {value && <IconButton small label={`No ${label.toLowerCase()}`} icon={X} onClick={clear} />}
      </span>
    </div>
  );
}

interface PairProps extends Pick<ComponentProps<typeof NumberInput>, 'whole' | 'least' | 'most'> {
  readonly label: string;
  readonly about: string;
  readonly value: Point;
  readonly onCommit: (value: Point) => void;
}

export function PairField({ label, about, value, onCommit, ...range }: PairProps): ReactNode {
  return (
    <div className="field" title={about}>
      <span aria-hidden>{label}</span>
      <span className="beside">
        {(['x', 'y'] as const).map((axis) => (
          <NumberInput
            key={axis}
            label={`${label} ${axis}`}
            value={value[axis]}
            onCommit={(typed) => typed !== value[axis] && onCommit({ ...value, [axis]: typed })}
            {...range}
          />
        ))}
      </span>
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly about: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, about, checked, onChange }: SwitchProps): ReactNode {
  return (
    <Field label={label} about={about}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
    </Field>
  );
}

interface MoreProps {
  readonly label: string;
  readonly children: ReactNode;
  /** The editor of custom properties, which comes last. It stays on show while there are some. */
  readonly properties: ReactNode;
  readonly hasProperties: boolean;
}

/** Settings that are seldom needed, folded away at first. */
export function More({ label, children, properties, hasProperties }: MoreProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="fold more" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={13} />
        {label}
      </button>
      {open && children}
      {(open || hasProperties) && properties}
    </>
  );
}
