import './controls/controls.css';
import './app.css';
import './touch.css';
import './controls/menus.css';
import { FileUp } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { useDoubleClickGuard } from '../hooks/pointer/useDoubleClickGuard';
import { useFileDrop } from '../hooks/files/useFileDrop';
import { useCustomTypesNotice } from '../hooks/files/useCustomTypesNotice';
import { useFocus } from '../hooks/keyboard/useFocus';
import { useFolderSync } from '../hooks/files/useFolderSync';
import { useHandForPlay } from '../hooks/play/useHandForPlay';
import { useLayout } from '../hooks/useLayout';
import { usePaste } from '../hooks/files/usePaste';
import { keepRulesReady } from '../store/automap/onDemand';
import { keepFollowingAseprite } from '../store/characters/keepFollowing';
import { startFollowing } from '../store/projects/otherTabs';
import { keepIndexed } from '../store/index/indexing';
import { keepSpritesWhole } from '../store/pixels/keepSpritesWhole';
import { keepPaintShown } from '../store/pixels/showPaint';
import { keepProblemsCurrent } from '../store/problems/problems';
import { keepArtDrawn } from '../store/rules/following';
import { useStore } from '../store/store';
import { StatusBar } from './bars/StatusBar';
import { Tools } from './bars/Tools';
import { TopBar } from './bars/TopBar';
import { Dialogs } from './dialogs/Dialogs';
import { Guard } from './Guard';
import { Stage } from './map/Stage';
import { Panes } from './panels/Panes';
import { RecentMaps } from './panels/RecentMaps';
import { Sidebars } from './panels/Sidebars';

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

const STAGE = (
  <Guard part="The map">
    <Stage />
  </Guard>
);

const RECENT_MAPS = (
  <Guard part="The list of recent maps">
    <RecentMaps />
  </Guard>
);

const RAIL = (
  <section className="rail" aria-label="Toolbox">
    <Tools />
  </section>
);

function Frame(): ReactNode {
  const layout = useLayout();
  useHandForPlay(layout === 'upright' || layout === 'low');
  const onlyPlays = useStore(({ play, tool }) => play !== undefined && tool === 'hand');
  const hasRail = layout !== 'wide' && layout !== 'low';
  return (
    <div className="app" data-layout={layout} data-playing={onlyPlays || undefined}>
      <Guard part="The top bar">
        <TopBar>{!hasRail && <Tools />}</TopBar>
      </Guard>
      {layout === 'wide' || layout === 'laptop' ? (
        <Sidebars>
          {hasRail && RAIL}
          {RECENT_MAPS}
          {STAGE}
        </Sidebars>
      ) : (
        <>
          {hasRail && RAIL}
          <main className="middle">
            {layout === 'tablet' && RECENT_MAPS}
            {STAGE}
          </main>
          <Panes closable={layout !== 'tablet'} />
        </>
      )}
      <Guard part="The status bar">
        <StatusBar />
      </Guard>
    </div>
  );
}

export function App(): ReactNode {
  useFolderSync();
  useEffect(startFollowing, []);
  useEffect(keepIndexed, []);
  useEffect(keepPaintShown, []);
  useEffect(keepArtDrawn, []);
  useEffect(keepRulesReady, []);
  useEffect(keepFollowingAseprite, []);
  useEffect(keepSpritesWhole, []);
  useEffect(keepProblemsCurrent, []);
  useCustomTypesNotice();
  usePaste();
  useFocus();
  useDoubleClickGuard();
  return (
    <Tooltip.Provider delayDuration={350} disableHoverableContent>
      <Frame />
      <Dialogs />
      <DropTarget />
    </Tooltip.Provider>
  );
}
