import type { LucideIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import type { CommandName } from '../../store/commands';
import { IconButton } from '../controls/IconButton';
import { MENU_BOX, MenuPortal } from '../controls/MenuPortal';
import { Keys } from '../controls/Tip';

interface Listed {
  readonly names: readonly CommandName[];
}

function Item({ name, as: Kind }: { name: CommandName; as: typeof DropdownMenu.Item }): ReactNode {
  const { label, chord, enabled, run } = useCommand(name);
  return (
    <Kind className="menu-item plain" disabled={!enabled} onSelect={run}>
      <span>{label}</span>
      {chord && <Keys chord={chord} />}
    </Kind>
  );
}

/** A button that opens a list of commands. */
export function MenuButton({ names, ...button }: Listed & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton small {...button} />
      </DropdownMenu.Trigger>
      <MenuPortal as={DropdownMenu.Portal}>
        <DropdownMenu.Content {...MENU_BOX} align="end" sideOffset={4}>
          {names.map((name) => (
            <Item key={name} name={name} as={DropdownMenu.Item} />
          ))}
        </DropdownMenu.Content>
      </MenuPortal>
    </DropdownMenu.Root>
  );
}

export function RightClickMenu({ names, children }: Listed & { children: ReactElement }): ReactNode {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <MenuPortal as={ContextMenu.Portal}>
        <ContextMenu.Content {...MENU_BOX} sticky="always">
          {names.map((name) => (
            <Item key={name} name={name} as={ContextMenu.Item} />
          ))}
        </ContextMenu.Content>
      </MenuPortal>
    </ContextMenu.Root>
  );
}
