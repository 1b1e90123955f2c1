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
  return (
    <div className="first-hint">
      <p>
        <b>Drag</b> to scroll, <kbd>W A S D</kbd> to play, <b>pick a tile</b> to paint.
      </p>
      <IconButton label="Dismiss the hint" icon={X} small onClick={() => prefer({ hintDismissed: true })} />
    </div>
  );
}

/** Always there and always as high, so that the map never jumps and nothing covers its top row. */
function Strip(): ReactNode {
  const playing = useStore(({ play }) => play !== undefined);
  const hinting = useStore(({ tool, preferences }) => tool === 'hand' && !preferences.hintDismissed);
  return <div className="strip">{playing ? <Hud /> : hinting ? <FirstHint /> : <ToolOptions />}</div>;
}

/** The map and what floats over it. */
export function Stage(): ReactNode {
  return (
    <main className="stage">
      <Strip />
      <div className="stage-view">
        <MapView />
        <div className="floating top">
          <MissingFiles />
        </div>
        <div className="floating bottom">
          <Notices />
          <ResultCard />
          <Legend />
          <PlayKeys />
        </div>
      </div>
    </main>
  );
}
