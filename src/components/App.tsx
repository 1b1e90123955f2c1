import './controls/controls.css';
import './app.css';
import { FileUp } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useFileDrop } from '../hooks/useFileDrop';
import { useFolderSync } from '../hooks/useFolderSync';
import { usePaste } from '../hooks/usePaste';
import { StatusBar } from './bars/StatusBar';
import { TopBar } from './bars/TopBar';
import { Dialogs } from './dialogs/Dialogs';
import { Guard } from './Guard';
import { Minimap } from './layers/Minimap';
import { ObjectsPanel } from './objects/ObjectsPanel';
import { TerrainPanel } from './terrain/TerrainPanel';
import { Stage } from './map/Stage';
import { Inspector } from './panels/Inspector';
import { LayersPanel } from './layers/LayersPanel';
import { MapsPanel } from './panels/MapsPanel';
import { ThingsPanel } from './objects/ThingsPanel';
import { TilesPanel } from './tilesets/TilesPanel';

function DropTarget(): ReactNode {
  return (
    useFileDrop() && (
      <div className="drop-target">
        <FileUp size={36} />
        <strong>Drop to open</strong>
        <span className="muted">
          A sheet of tiles, a folder, a zip, Sokoban levels, or a Tiled map with its files
        </span>
      </div>
    )
  );
}

function Sidebar({
  label,
  width,
  children,
}: {
  label: string;
  width: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel
      defaultSize={width}
      minSize={180}
      maxSize="60%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      <aside className="sidebar" aria-label={label}>
        {children}
      </aside>
    </Panel>
  );
}

export function App(): ReactNode {
  useFolderSync();
  usePaste();
  return (
    <Tooltip.Provider delayDuration={350} disableHoverableContent>
      <div className="app">
        <Guard part="The top bar">
          <TopBar />
        </Guard>
        <Group resizeTargetMinimumSize={{ fine: 5, coarse: 16 }}>
          <Sidebar label="Palette" width={272}>
            <Guard part="The tiles panel">
              <TilesPanel />
            </Guard>
            <Guard part="The terrains panel">
              <TerrainPanel />
            </Guard>
            <Guard part="The things panel">
              <ThingsPanel />
            </Guard>
          </Sidebar>
          <Separator className="divider" aria-label="Palette width" />
          <Panel minSize={120}>
            <Guard part="The map">
              <Stage />
            </Guard>
          </Panel>
          <Separator className="divider" aria-label="Details width" />
          <Sidebar label="Details" width={228}>
            <Guard part="The project panel">
              <MapsPanel />
            </Guard>
            <Guard part="The layers panel">
              <LayersPanel />
            </Guard>
            <Guard part="The objects panel">
              <ObjectsPanel />
            </Guard>
            <Guard part="The inspector">
              <Inspector />
            </Guard>
            <Guard part="The overview">
              <Minimap />
            </Guard>
          </Sidebar>
        </Group>
        <Guard part="The status bar">
          <StatusBar />
        </Guard>
      </div>
      <Dialogs />
      <DropTarget />
    </Tooltip.Provider>
  );
}
