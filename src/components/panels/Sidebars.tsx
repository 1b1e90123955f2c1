import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { Group, Panel, type PanelImperativeHandle, Separator, usePanelRef } from 'react-resizable-panels';
import { clamp } from '../../level/geometry/plane';
import { showPanel } from '../../store/shell/panels';
import { prefer } from '../../store/shell/shell';
import { getState, useStore } from '../../store/store';
import type { PanelArea } from './allPanels';
import { ownTab, panelsAt, PanelTabs, Stack, type Tab } from './PanelTabs';
import { useEditorTabs } from './useEditorTabs';
import { useWhenShown } from './useWhenShown';

const TABS: readonly Tab[] = [
  { label: 'Palette', panels: panelsAt('palette') },
  ...panelsAt('map', 'project').map(ownTab),
];

const DETAILS = (
  <>
    <Stack panels={panelsAt('layers')} />
    <div className="details">
      <Stack panels={panelsAt('details')} />
    </div>
  </>
);

const LAYERS: Tab = { label: 'Layers', panels: panelsAt('layers', 'details'), content: DETAILS };

/** In CSS pixels. */
const [NARROWEST, LEFT_WIDTH] = [180, 272];

/** From 1440 px on the map has 65% of the window, and what is over goes to the properties. */
const firstWidths = (): readonly [number, number] =>
  getState().preferences.sidebarWidths ?? [
    LEFT_WIDTH,
    clamp(Math.floor(innerWidth * 0.35) - LEFT_WIDTH - 4, 228, 340),
  ];

interface SidebarProps {
  readonly label: string;
  readonly width: number;
  readonly places: readonly PanelArea[];
  readonly panel: RefObject<PanelImperativeHandle | null>;
  readonly children: ReactNode;
}

function Sidebar({ label, width, places, panel, children }: SidebarProps): ReactNode {
  const expand = (): void => panel.current?.expand();
  useWhenShown(panelsAt(...places), expand);
  return (
    <Panel
      panelRef={panel}
      defaultSize={Math.max(width, NARROWEST)}
      minSize={NARROWEST}
      maxSize="60%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      <aside className="sidebar" aria-label={label} onFocus={expand}>
        {children}
      </aside>
    </Panel>
  );
}

/** The panels on both sides of `children`. A sidebar that was dragged shut opens when it is wanted. */
export function Sidebars({ children }: { children: ReactNode }): ReactNode {
  const [[leftWidth, rightWidth]] = useState(firstWidths);
  const left = usePanelRef();
  const right = usePanelRef();
  // The button that reconnects the folder is among the files.
  const isLocked = useStore((state) => state.folderLocked);
  useEffect(() => {
    if (isLocked) showPanel('files');
  }, [isLocked]);
  const editors = useEditorTabs();
  const needed = Math.max(0, ...editors.map(({ width }) => width));
  const ownWidth = useRef<number>(undefined);
  useEffect(() => {
    const own = ownWidth.current ?? right.current?.getSize().inPixels ?? needed;
    if (own < needed || ownWidth.current !== undefined) right.current?.resize(Math.max(own, needed));
    ownWidth.current = own < needed ? own : undefined;
  }, [needed, right]);
  const tabs = [LAYERS, ...editors.map((tab) => ({ ...tab, icon: undefined }))];
  function remember(): void {
    if (left.current && right.current)
      prefer({ sidebarWidths: [left.current.getSize().inPixels, right.current.getSize().inPixels] });
  }
  return (
    <Group
      role="main"
      resizeTargetMinimumSize={{ fine: 5, coarse: 16 }}
      // The new widths are on the page by the next frame.
      onLayoutChanged={(_, { isUserInteraction }) => isUserInteraction && requestAnimationFrame(remember)}
    >
      <Sidebar label="Palette" width={leftWidth} panel={left} places={['palette', 'map', 'project']}>
        <PanelTabs label="Panels" className="text-tabs" tabs={TABS} />
      </Sidebar>
      <Separator className="divider" aria-label="Palette width" />
      <Panel minSize={120} className="middle">
        {children}
      </Panel>
      <Separator className="divider" aria-label="Details width" />
      <Sidebar label="Details" width={rightWidth} panel={right} places={['layers', 'details', 'editor']}>
        {editors.length > 0 ? <PanelTabs label="Details" className="text-tabs" tabs={tabs} /> : DETAILS}
      </Sidebar>
    </Group>
  );
}
