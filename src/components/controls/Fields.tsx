import { clsx } from 'clsx';
import { ToggleGroup } from 'radix-ui';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../level/geometry/plane';

export function Field({
  label,
  about,
  stacked,
  children,
}: {
  label: string;
  about?: string;
  stacked?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={clsx('field', { stacked })} title={about}>
      <span className="clipped">{label}</span>
      {children}
    </label>
  );
}

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly value: string;
  readonly onCommit: (text: string) => void;
}

/** Hands its text over on Enter or on leaving, so that typing is one undo step. Escape takes it back. */
export function TextInput({ value, onCommit, className = 'input', ...rest }: TextInputProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) onCommit(draft);
  }
  function onKeyDown({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') flushSync(() => setDraft(undefined));
    if (key === 'Enter' || key === 'Escape') currentTarget.blur();
  }
  return (
    <input
      className={className}
      value={draft ?? value}
      spellCheck={false}
      // A field that comes up with the focus is there for this one entry.
      data-takes-escape={draft !== undefined || rest.autoFocus}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}

interface NumberInputProps {
  readonly value: number;
  readonly onCommit: (value: number) => void;
  readonly whole?: boolean;
  readonly least?: number;
  readonly most?: number;
  readonly label?: string;
}

/** What is not a number is dropped, and what is out of range is brought into it. */
export function NumberInput({ value, onCommit, whole, least, most, label }: NumberInputProps): ReactNode {
  function commit(text: string): void {
    const typed = text.trim() === '' ? NaN : Number(text);
    if (Number.isFinite(typed))
      onCommit(clamp(whole ? Math.round(typed) : typed, least ?? -Infinity, most ?? Infinity));
  }
  const shown = String(Number(value.toPrecision(12)));
  return (
    <TextInput
      type="number"
      step={whole ? 1 : 'any'}
      min={least}
      max={most}
      aria-label={label}
      value={shown}
      onCommit={commit}
    />
  );
}

interface ChoicesProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Readonly<Partial<Record<Value, string>>>;
  readonly onChange: (value: Value) => void;
}

/** One of a few options, in a single line. */
export function Dropdown<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  return (
    <Field label={label}>
      <select
        className="input"
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {Object.entries<string | undefined>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few options side by side, under their label. */
export function Choices<Value extends string>({
  label,
  value,
  options,
  onChange,
  pictureOf,
}: ChoicesProps<Value> & { pictureOf?: (option: string) => string }): ReactNode {
  return (
    <div className="field stacked">
      <span aria-hidden>{label}</span>
      <ToggleGroup.Root
        type="single"
        className="choices"
        aria-label={label}
        value={value}
        onValueChange={(next) => next && onChange(next as Value)}
      >
        {Object.entries<string | undefined>(options).map(([option, text]) => (
          <ToggleGroup.Item key={option} value={option}>
            {pictureOf && <img src={pictureOf(option)} alt="" width={80} height={64} />}
            {text}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </div>
  );
}
