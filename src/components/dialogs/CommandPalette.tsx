import { Command as List } from 'cmdk';
import type { ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import { type CommandName, GROUP_NAMES, type GroupName, namesIn } from '../../store/commands';
import { Keys } from '../controls/Tip';
import { closeDialog, Modal } from './Modal';

/** Every word typed must be in the name. Names that start with it come first. */
function score(value: string, search: string): number {
  const [name, typed] = [value.toLowerCase(), search.toLowerCase().trim()];
  if (!typed.split(/\s+/).every((word) => name.includes(word))) return 0;
  return name.startsWith(typed) ? 1 : 0.5;
}

function Item({ name, group }: { name: CommandName; group: GroupName }): ReactNode {
  const { label, chord, enabled, run } = useCommand(name);
  function choose(): void {
    closeDialog();
    run();
  }
  return (
    name !== 'palette' && (
      <List.Item className="menu-item" value={`${label} ${group}`} disabled={!enabled} onSelect={choose}>
        <span className="clipped spacer">
          {label} <span className="row-note">{group}</span>
        </span>
        {chord && <Keys chord={chord} />}
      </List.Item>
    )
  );
}

export function CommandPalette(): ReactNode {
  return (
    <Modal title="Find a command" width={520}>
      <List className="command-palette" label="Commands" filter={score} loop>
        <List.Input className="input" placeholder="Type what you want to do" />
        <List.List>
          <List.Empty className="empty">No command is called that.</List.Empty>
          {GROUP_NAMES.flatMap((group) =>
            namesIn(group).map((name) => <Item key={name} name={name} group={group} />),
          )}
        </List.List>
      </List>
    </Modal>
  );
}
