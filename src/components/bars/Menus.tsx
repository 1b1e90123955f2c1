import { Check } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import type { CommandName } from '../../store/commands';
import { focusMap } from '../map/focusMap';
import { Keys } from '../controls/Tip';

/** Each menu's commands, in groups that a line parts. */
const MENUS: Readonly<Record<string, readonly (readonly CommandName[])[]>> = {
  File: [
    ['newMap', 'gallery', 'openFiles', 'openFolder'],
    ['save', 'downloadTmx', 'downloadTmj', 'downloadProject'],
  ],
  Edit: [['undo', 'redo'], ['delete', 'deselect'], ['newField']],
  View: [
    ['zoomIn', 'zoomOut', 'actualSize', 'fit'],
    ['grid', 'schematic', 'overlay'],
  ],
  Test: [
    ['play', 'playFromHover'],
    ['pause', 'restart', 'stop'],
  ],
  Help: [['keyHelp']],
};

function Item({ name }: { name: CommandName }): ReactNode {
  const { label, chord, enabled, checked, run } = useCommand(name);
  const shared = { className: 'menu-item', disabled: !enabled, onSelect: run, textValue: label };
  const keys = chord && <Keys chord={chord} />;
  if (checked === undefined) {
    return (
      <Menubar.Item {...shared}>
        <span>{label}</span>
        {keys}
      </Menubar.Item>
    );
  }
  return (
    <Menubar.CheckboxItem {...shared} checked={checked}>
      <Menubar.ItemIndicator className="menu-check">
        <Check size={14} />
      </Menubar.ItemIndicator>
      <span>{label}</span>
      {keys}
    </Menubar.CheckboxItem>
  );
}

export function Menus(): ReactNode {
  return (
    <Menubar.Root className="bar-group">
      {Object.entries(MENUS).map(([title, groups]) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger className="menu-trigger">{title}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={6} onCloseAutoFocus={focusMap}>
              {groups.map((group, index) => (
                <Fragment key={group[0]}>
                  {index > 0 && <Menubar.Separator className="menu-rule" />}
                  {group.map((name) => (
                    <Item key={name} name={name} />
                  ))}
                </Fragment>
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
