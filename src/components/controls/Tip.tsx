import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { keyCaps } from '../../store/commands/chords';
import { MenuPortal } from './MenuPortal';

export function Keys({ chord }: { chord: string }): ReactNode {
  return (
    <span className="keys">
      {keyCaps(chord).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

export function Tip({
  text,
  chord,
  children,
}: {
  text: string;
  chord?: string;
  children: ReactElement;
}): ReactNode {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <MenuPortal as={Tooltip.Portal} label="Tip">
        <Tooltip.Content className="tip" side="bottom" sideOffset={6} collisionPadding={6}>
          {text}
          {chord && <Keys chord={chord} />}
        </Tooltip.Content>
      </MenuPortal>
    </Tooltip.Root>
  );
}
