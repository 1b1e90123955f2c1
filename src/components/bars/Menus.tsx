import { Check, ChevronLeft, ChevronRight, Menu } from 'lucide-react';
import { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { isFocusAsked, isTabbing, returnFocus } from '../../hooks/keyboard/focus';
import { useCommand } from '../../hooks/useCommand';
import { type CommandName, COMMANDS, GROUP_NAMES, type GroupName, offeredIn } from '../../store/commands';
import { MENU_BOX, MenuPortal } from '../controls/MenuPortal';
import { Keys } from '../controls/Tip';

type Kit = typeof Menubar | typeof DropdownMenu;

function Item({ name, kit: Kit }: { name: CommandName; kit: Kit }): ReactNode {
  const { label, chord, enabled, checked, run } = useCommand(name);
  const shared = { className: 'menu-item', disabled: !enabled, onSelect: run, textValue: label };
  const keys = chord && <Keys chord={chord} />;
  if (checked === undefined) {
    return (
      <Kit.Item {...shared}>
        <span>{label}</span>
        {keys}
      </Kit.Item>
    );
  }
  return (
    <Kit.CheckboxItem {...shared} checked={checked}>
      <Kit.ItemIndicator className="menu-check">
        <Check size={14} />
      </Kit.ItemIndicator>
      <span>{label}</span>
      {keys}
    </Kit.CheckboxItem>
  );
}

function Submenu({ title, names }: { title: string; names: readonly CommandName[] }): ReactNode {
  const { className, collisionPadding } = MENU_BOX;
  return (
    <Menubar.Sub>
      <Menubar.SubTrigger className="menu-item">
        {title}
        <ChevronRight className="muted" size={16} />
      </Menubar.SubTrigger>
      <MenuPortal as={Menubar.Portal} label={title}>
        <Menubar.SubContent {...{ className, collisionPadding }} sideOffset={4} alignOffset={-6}>
          {names.map((name) => (
            <Item key={name} name={name} kit={Menubar} />
          ))}
        </Menubar.SubContent>
      </MenuPortal>
    </Menubar.Sub>
  );
}

/** The folded menus have no room beside them for submenus. */
function Items({ group, kit: Kit }: { group: GroupName; kit: Kit }): ReactNode {
  const names = offeredIn(group);
  return names.map((name, index) => {
    const { startsSection, submenu } = COMMANDS[name];
    const title = Kit === Menubar ? submenu : undefined;
    const inner = title ? names.filter((other) => COMMANDS[other].submenu === title) : [name];
    return (
      inner[0] === name && (
        <Fragment key={name}>
          {index > 0 && startsSection && <Kit.Separator className="menu-rule" />}
          {title ? <Submenu title={title} names={inner} /> : <Item name={name} kit={Kit} />}
        </Fragment>
      )
    );
  });
}

/** After Escape, whoever came by keyboard is still among the menus. */
function useClosing(): Pick<DropdownMenu.DropdownMenuContentProps, 'onEscapeKeyDown' | 'onCloseAutoFocus'> {
  const stays = useRef(false);
  return {
    onEscapeKeyDown: () => (stays.current = isTabbing()),
    onCloseAutoFocus(event) {
      if (!stays.current || isFocusAsked()) returnFocus(event);
      stays.current = false;
    },
  };
}

export function Menus(): ReactNode {
  const closing = useClosing();
  return (
    <Menubar.Root className="bar-group" data-part="menus" aria-label="Menus">
      {GROUP_NAMES.map((title) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger className="menu-trigger">{title}</Menubar.Trigger>
          <MenuPortal as={Menubar.Portal}>
            <Menubar.Content {...MENU_BOX} align="start" sideOffset={6} {...closing}>
              <Items group={title} kit={Menubar} />
            </Menubar.Content>
          </MenuPortal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

/** All the menus behind one button. A group takes the place of the list, as there is no room beside it. */
export function FoldedMenus(): ReactNode {
  const closing = useClosing();
  const [group, setGroup] = useState<GroupName>();
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => content.current?.focus(), [group]);
  const turningTo =
    (next?: GroupName) =>
    (event: Event): void => {
      event.preventDefault();
      setGroup(next);
    };
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(open) => open && setGroup(undefined)}>
      <DropdownMenu.Trigger className="icon-button" aria-label="Menu" data-part="menus">
        <Menu size={20} />
      </DropdownMenu.Trigger>
      <MenuPortal as={DropdownMenu.Portal}>
        <DropdownMenu.Content {...MENU_BOX} ref={content} align="start" sideOffset={4} {...closing}>
          {group ? (
            <>
              <DropdownMenu.Item className="menu-item back" aria-label="All menus" onSelect={turningTo()}>
                <ChevronLeft className="menu-check" size={16} />
                {group}
              </DropdownMenu.Item>
              <DropdownMenu.Separator className="menu-rule" />
              <Items group={group} kit={DropdownMenu} />
            </>
          ) : (
            <>
              <Item name="gallery" kit={DropdownMenu} />
              <Item name="palette" kit={DropdownMenu} />
              <DropdownMenu.Separator className="menu-rule" />
              {GROUP_NAMES.map((title) => (
                <DropdownMenu.Item key={title} className="menu-item" onSelect={turningTo(title)}>
                  {title}
                  <ChevronRight className="muted" size={16} />
                </DropdownMenu.Item>
              ))}
            </>
          )}
        </DropdownMenu.Content>
      </MenuPortal>
    </DropdownMenu.Root>
  );
}
