import './map.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefer } from '../../store/shell';
import { useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { Hud, PlayKeys } from './Hud';
import { Legend } from './Legend';
import { MapView } from './MapView';
import { MissingFiles } from './MissingFiles';
import { Notices } from './Notices';
import { ResultCard } from './ResultCard';
import { ToolOptions } from './ToolOptions';

function FirstHint(): ReactNode {
  const shown = useStore(
    ({ ready, play, tool, preferences }) => ready && !play && tool === 'hand' && !preferences.hintDismissed,
  );
  return (
    shown && (
      <div className="chip">
        <p>
          <b>Drag</b> to scroll, <kbd>W A S D</kbd> to play, <b>pick a tile</b> to paint.
        </p>
        <IconButton label="Dismiss the hint" icon={X} small onClick={() => prefer({ hintDismissed: true })} />
      </div>
    )
  );
}

/** The map and what floats over it. */
export function Stage(): ReactNode {
  return (
    <main className="stage">
      <MapView />
      <div className="floating top">
        <ToolOptions />
        <FirstHint />
        <MissingFiles />
        <Hud />
      </div>
      <div className="floating bottom">
        <Notices />
        <ResultCard />
        <Legend />
        <PlayKeys />
      </div>
    </main>
  );
}
