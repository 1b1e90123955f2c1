import { Check } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { useCommand } from '../../hooks/useCommand';
import { type CommandName, COMMANDS, GROUP_NAMES, namesIn } from '../../store/commands';
import { focusMap } from '../map/focusMap';
import { Keys } from '../controls/Tip';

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
      {GROUP_NAMES.map((title) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger className="menu-trigger">{title}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={6} onCloseAutoFocus={focusMap}>
              {namesIn(title).map((name, index) => (
                <Fragment key={name}>
                  {index > 0 && COMMANDS[name].startsSection && <Menubar.Separator className="menu-rule" />}
                  <Item name={name} />
                </Fragment>
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
