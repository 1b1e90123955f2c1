import './panes.css';
import { Layers, LayoutGrid, type LucideIcon, Mountain, PawPrint, SlidersHorizontal } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { openPane, type PaneName, usePanes } from '../../store/panes';
import { useStore } from '../../store/store';
import { PANELS } from './allPanels';

const PANES: readonly { name: PaneName; label: string; icon: LucideIcon; panels: ReactNode }[] = [
  { name: 'tiles', label: 'Tiles', icon: LayoutGrid, panels: PANELS.tiles },
  { name: 'terrains', label: 'Terrains', icon: Mountain, panels: PANELS.terrains },
  { name: 'things', label: 'Things', icon: PawPrint, panels: [PANELS.things, PANELS.objects] },
  { name: 'layers', label: 'Layers', icon: Layers, panels: [PANELS.layers, PANELS.project, PANELS.overview] },
  { name: 'inspector', label: 'Inspector', icon: SlidersHorizontal, panels: PANELS.inspector },
];

/** All the panels behind tabs. If they are `closable`, they start shut and a second press shuts one. */
export function Panes({ closable }: { closable: boolean }): ReactNode {
  const open = usePanes((panes) => panes.open ?? (closable ? undefined : 'tiles'));
  const hasObjects = useStore(({ desk }) => desk.editor.selectedObjects.length > 0);
  return (
    <Tabs.Root asChild value={open ?? ''} activationMode="manual">
      <aside className="panes" aria-label="Panels">
        <Tabs.List className="pane-tabs" aria-label="Panels">
          {PANES.map(({ name, label, icon: Icon }) => (
            <Tabs.Trigger
              key={name}
              value={name}
              data-news={(name === 'inspector' && hasObjects) || undefined}
              onClick={() => openPane(closable && name === open ? undefined : name)}
            >
              <Icon size={18} />
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {/* Shut panes stay, with what is folded, zoomed and typed in them. */}
        {PANES.map(({ name, panels }) => (
          <Tabs.Content
            key={name}
            className="sidebar pane"
            value={name}
            forceMount
            hidden={name !== open}
            tabIndex={-1}
          >
            {panels}
          </Tabs.Content>
        ))}
      </aside>
    </Tabs.Root>
  );
}
