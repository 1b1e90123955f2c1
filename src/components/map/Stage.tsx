import './map.css';
import '../play/play.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { autoLayersOf } from '../../level/rules/autoLayer';
import { useCheck } from '../../store/check/checking';
import { prefer } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { LostCrateOverlay } from '../check/LostCrateOverlay';
import { ReachOverlay } from '../check/ReachOverlay';
import { ChangesNotice, ChangesOnMap } from '../compare/compareTab';
import { IconButton } from '../controls/IconButton';
import { FlagWatch } from '../flags/FlagWatch';
import { JumpReach } from '../jump/JumpReach';
import { AdviceInWords, AdviceOnMap } from '../play/advice/Advice';
import { onDemand } from '../onDemand';
import { Hud } from '../play/Hud';
import { PlayKeys } from '../play/PlayKeys';
import { ResultCard } from '../play/ResultCard';
import { Speech } from '../play/Speech';
import { Timeline } from '../play/Timeline';
import { TouchControls } from '../play/TouchControls';
import { WayToWorld } from '../world/WayToWorld';
import { RefusedWork } from '../projects/RefusedWork';
import { RulesOnMap } from '../rules/rulesTab';
import { Legend } from './Legend';
import { MapView } from './MapView';
import { MissingFiles } from './MissingFiles';
import { Notices } from './Notices';
import { StatedSize } from './StatedSize';
import { ToolOptions } from './ToolOptions';
import { useLayout } from '../../hooks/useLayout';

const AutoLayerNotices = onDemand(async () => (await import('./AutoLayerNotices')).AutoLayerNotices);

function AboutAutoLayers(): ReactNode {
  const isWanted = useStore(({ desk, play }) => !play && autoLayersOf(desk.settled).length > 0);
  return isWanted && <AutoLayerNotices />;
}

const PixelDock = onDemand(async () => (await import('./pixels/PixelDock')).PixelDock);

const AboutPixels = (): ReactNode => useStore(({ tool }) => tool === 'pixels') && <PixelDock />;

const MarkOverlay = onDemand(async () => (await import('../check/MarkOverlay')).MarkOverlay);

function Marks(): ReactNode {
  const hasAny = useCheck(({ playable, searched }) => !!playable?.tightestJump || !!searched?.size);
  return hasAny && <MarkOverlay />;
}

function FirstHint(): ReactNode {
  const touched = useStore((state) => state.touched);
  return (
    <div className="first-hint">
      <p>
        <b>Drag</b> to scroll,{' '}
        {touched ? (
          <>
            <b>Play</b> to walk,
          </>
        ) : (
          <>
            <kbd>W A S D</kbd> to play,
          </>
        )}{' '}
        <b>pick a tile</b> to paint.
      </p>
      <IconButton label="Dismiss the hint" icon={X} small onClick={() => prefer({ hintDismissed: true })} />
    </div>
  );
}

/** Always there and always as high, so that the map never jumps and nothing covers its top row. */
function Strip(): ReactNode {
  const playing = useStore(({ play }) => play !== undefined);
  const hinting = useStore(
    ({ tool, preferences, cursor, hover }) =>
      tool === 'hand' && !preferences.hintDismissed && !cursor && hover?.by !== 'finger',
  );
  return (
    <div className="strip">
      {playing ? (
        <div className="play-strip">
          <Hud />
          <Timeline />
        </div>
      ) : hinting ? (
        <FirstHint />
      ) : (
        <ToolOptions />
      )}
    </div>
  );
}

/** While playing, the strip is the game's. */
function FloatingOptions(): ReactNode {
  const shown = useStore(({ play, tool }) => play !== undefined && tool !== 'hand');
  return (
    shown && (
      <div className="chip">
        <ToolOptions />
      </div>
    )
  );
}

/** The map and what floats over it. */
export function Stage(): ReactNode {
  // Larger windows have the way to the world beside the recent maps, where it covers nothing.
  const isPhone = ['upright', 'low'].includes(useLayout());
  return (
    <div className="stage">
      <Strip />
      <div className="stage-body">
        <div className="stage-view">
          <MapView />
          <ReachOverlay />
          <Marks />
          <LostCrateOverlay />
          <JumpReach />
          <RulesOnMap />
          <ChangesOnMap />
          <AdviceOnMap />
          <FlagWatch />
          <div className="floating top">
            {isPhone && <WayToWorld />}
            <MissingFiles />
            <StatedSize />
            <AboutAutoLayers />
            <ChangesNotice />
            <FloatingOptions />
            <div className="live" aria-live="polite">
              <Speech />
              <AdviceInWords />
            </div>
          </div>
          <div className="floating bottom">
            <RefusedWork />
            <Notices />
            <ResultCard />
            <TouchControls />
          </div>
        </div>
        <div className="dock">
          <AboutPixels />
          <Legend />
          <PlayKeys />
        </div>
      </div>
    </div>
  );
}
