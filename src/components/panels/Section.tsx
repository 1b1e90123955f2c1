import './panels.css';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** Buttons beside the title. */
  readonly actions?: ReactNode;
  readonly grows?: boolean;
  readonly children: ReactNode;
}

export function Section({ title, actions, grows, children }: Props): ReactNode {
  return (
    <section className={clsx('section', { grows })}>
      <header>
        <h2 className="clipped">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}
