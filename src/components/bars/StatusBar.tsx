import './bars.css';
import './statusBar.css';
import { Blend, Footprints, Grid3x3, Minus, Plus, Route, Scan, Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsSmall } from '../../hooks/useLayout';
import { cellText } from '../../level/wording';
import { statusText } from '../../runtime/readouts';
import { useStore } from '../../store/store';
import { CheckBadge } from '../check/CheckBadge';
import { CommandButton } from '../controls/CommandButton';
import { Announcer } from './Announcer';
import { CellDetails, CursorReadout } from './CursorReadout';
import { SaveState } from './SaveState';
import { UpdateOffer } from './UpdateOffer';
import { isRuleMap } from '../../project/ruleMaps';

function GameReadout(): ReactNode {
  const game = useStore(({ play }) => play && statusText(play));
  const player = useStore(({ play }) => play?.run.game.player && cellText(play.run.game.player.cell));
  return (
    <>
      {player && (
        <span className="readout">
          <Footprints size={14} />
          <output aria-label="Player" aria-live="off">
            {player}
          </output>
        </span>
      )}
      <span className="live" aria-live="polite">
        {game && (
          <output aria-label="Game" className={game === 'Lost' ? 'pill bad' : 'pill'}>
            {game}
          </output>
        )}
      </span>
    </>
  );
}

function ZoomReadout(): ReactNode {
  const percent = useStore(({ view }) => Number((view.zoom * 100).toFixed(view.zoom < 0.1 ? 1 : 0)));
  return (
    <output aria-label="Zoom" aria-live="off" className="zoom-readout">
      {percent}%
    </output>
  );
}

/** A rule map is no level, so it is not checked. */
function Verdict(): ReactNode {
  const holdsRules = useStore(({ project, path }) => isRuleMap(project, path));
  return holdsRules ? <span className="muted">Automapping rules</span> : <CheckBadge />;
}

export function StatusBar(): ReactNode {
  const isSmall = useIsSmall();
  return (
    <footer className="status-bar">
      <CursorReadout />
      {!isSmall && <CellDetails />}
      <span className="spacer" />
      <GameReadout />
      <Verdict />
      <SaveState />
      <UpdateOffer />
      <span className="bar-group">
        <span className="bar-group view-switches">
          <span className="rule" />
          <CommandButton name="trail" icon={Route} small />
          <CommandButton name="grid" icon={Grid3x3} small />
          <CommandButton name="schematic" icon={Blocks} small />
          <CommandButton name="overlay" icon={Blend} small />
        </span>
        <span className="rule" />
        <CommandButton name="zoomOut" icon={Minus} small className="zoom-step" />
        <ZoomReadout />
        <CommandButton name="zoomIn" icon={Plus} small className="zoom-step" />
        <CommandButton name="fit" icon={Scan} small />
      </span>
      <Announcer />
    </footer>
  );
}
