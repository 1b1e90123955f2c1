import type { ReactNode } from 'react';

interface Props {
  readonly about: string;
  /** Why it cannot be done. */
  readonly fault: string | undefined;
  readonly isReady?: boolean;
  readonly label: string;
  readonly onCancel: () => void;
}

/** What a form would do, and its buttons. */
export const Actions = ({ about, fault, isReady = true, label, onCancel }: Props): ReactNode => (
  <div className="terrain-actions">
    <p className={fault ? 'form-error' : 'muted'} aria-live="polite">
      {fault ?? about}
    </p>
    <button type="button" className="button" onClick={onCancel}>
      Cancel
    </button>
    <button type="submit" className="button primary" disabled={fault !== undefined || !isReady}>
      {label}
    </button>
  </div>
);
