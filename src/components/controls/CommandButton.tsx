import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import type { CommandName } from '../../store/commands';
import { IconButton } from './IconButton';

interface Props {
  readonly name: CommandName;
  readonly icon: LucideIcon;
  readonly tip?: string;
  readonly small?: boolean;
  readonly className?: string;
}

export function CommandButton({ name, ...rest }: Props): ReactNode {
  const { label, chord, enabled, checked, run } = useCommand(name);
  return (
    <IconButton
      label={label}
      chord={chord}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={run}
      {...rest}
    />
  );
}
