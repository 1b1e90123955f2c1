import type { ReactNode } from 'react';
import { Field } from './Fields';

/** A dialog's first field. What it suggests is selected, so that typing replaces it. */
export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): ReactNode {
  return (
    <Field label="Name" stacked>
      <input
        className="input"
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
