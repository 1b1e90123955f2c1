import type { ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { PANELS } from './allPanels';

function Sidebar({
  label,
  width,
  children,
}: {
  label: string;
  width: number;
  children: ReactNode;
}): ReactNode {
  const panel = usePanelRef();
  return (
    <Panel
      panelRef={panel}
      defaultSize={width}
      minSize={180}
      maxSize="60%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      <aside className="sidebar" aria-label={label} onFocus={() => panel.current?.expand()}>
        {children}
      </aside>
    </Panel>
  );
}

/** The panels on both sides of `children`. A sidebar that was dragged shut opens when it gets the focus. */
export function Sidebars({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group role="main" resizeTargetMinimumSize={{ fine: 5, coarse: 16 }}>
      <Sidebar label="Palette" width={272}>
        {[PANELS.tiles, PANELS.terrains, PANELS.things]}
      </Sidebar>
      <Separator className="divider" aria-label="Palette width" />
      <Panel minSize={120} className="middle">
        {children}
      </Panel>
      <Separator className="divider" aria-label="Details width" />
      <Sidebar label="Details" width={228}>
        {[PANELS.project, PANELS.layers, PANELS.objects, PANELS.inspector, PANELS.overview]}
      </Sidebar>
    </Group>
  );
}
