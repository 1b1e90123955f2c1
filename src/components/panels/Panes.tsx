import './panes.css';
import {
  FolderTree,
  Layers,
  LayoutGrid,
  type LucideIcon,
  Mountain,
  PawPrint,
  SlidersHorizontal,
} from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type Listen, useListeners } from '../../hooks/events';
import type { PanelName } from '../../store/shell/panels';
import { useStore } from '../../store/store';
import { type Panel, PANELS } from './allPanels';
import { ownTab, panelsAt, PanelTabs, type Tab } from './PanelTabs';
import { useEditorTabs } from './useEditorTabs';

const named = (...names: readonly PanelName[]): readonly Panel[] =>
  PANELS.filter(({ name }) => names.includes(name));

/** Something is selected, and can be changed here. */
function SelectionDot(): ReactNode {
  return useStore(({ desk }) => desk.editor.selectedObjects.length > 0) && <span className="news" />;
}

/** A tab whose panels are tabs within it. */
const nested = (label: string, icon: LucideIcon, panels: readonly Panel[]): Tab => ({
  label,
  icon,
  panels,
  content: <PanelTabs label={label} className="text-tabs" tabs={panels.map(ownTab)} />,
});

const TABS: readonly Tab[] = [
  { label: 'Tiles', icon: LayoutGrid, panels: named('tiles') },
  { label: 'Terrains', icon: Mountain, panels: named('terrains') },
  { label: 'Things', icon: PawPrint, panels: named('things') },
  { label: 'Layers', icon: Layers, panels: named('layers', 'overview') },
  { label: 'Inspector', icon: SlidersHorizontal, panels: named('inspector'), Badge: SelectionDot },
  nested('Project', FolderTree, [...panelsAt('project'), ...panelsAt('map')]),
];

/** Turning a phone gives the pane another shape, which would scroll away the field or the menu that is in use. */
const keepInView: Listen = (panes, options) => {
  const observer = new ResizeObserver(() => {
    panes.querySelector(':focus, [aria-haspopup][aria-expanded=true]')?.scrollIntoView({ block: 'nearest' });
  });
  observer.observe(panes);
  options.signal.addEventListener('abort', () => observer.disconnect());
};

/** All the panels behind tabs, where there is no room for two sidebars. */
export function Panes({ closable }: { closable: boolean }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useListeners(keepInView, ref);
  const tabs = [...TABS, ...useEditorTabs()];
  return (
    <aside ref={ref} className="panes" aria-label="Panels">
      <PanelTabs label="Panels" className="pane-tabs" tabs={tabs} closable={closable} />
    </aside>
  );
}
