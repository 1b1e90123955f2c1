import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tip } from './Tip';

interface Props extends ComponentProps<'button'> {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly chord?: string;
  /** Says more than the label. */
  readonly tip?: string;
  readonly small?: boolean;
}

export function IconButton({ label, icon: Icon, chord, tip, small, className, ...rest }: Props): ReactNode {
  return (
    <Tip text={tip ?? label} chord={chord}>
      <button
        type="button"
        aria-label={label}
        className={clsx('icon-button', { small }, className)}
        {...rest}
      >
        <Icon size={small ? 15 : 18} />
      </button>
    </Tip>
  );
}
