import './mapPixels.css';
import { type ReactNode, useMemo } from 'react';
import { layerName } from '../../../edit/layers/editable';
import { rowOf } from '../../../edit/layers/rows';
import { useCommand } from '../../../hooks/useCommand';
import { imagesOf } from '../../../level/images';
import { knownRaster } from '../../../level/pixels/paint';
import { aimOf } from '../../../store/editing/pointer';
import { lastPlane } from '../../../store/pixels/onMap/aiming';
import { faultAt, planeInHand, useMapDrawing } from '../../../store/pixels/onMap/mapTool';
import { getState, type State, useStore } from '../../../store/store';
import { shownTileset } from '../../../store/tilesets/view';
import { Tip } from '../../controls/Tip';
import { PixelColour, PixelPalette } from '../../pixels/PixelColours';
import { toolHint } from '../toolHint';

/** What a stroke at the pointer would change, or why it would not. */
function aboutAim(state: State): string {
  const [aim, plane] = [aimOf(state), planeInHand(state)];
  const fault = aim && !state.desk.active ? faultAt(state, aim) : undefined;
  if (fault ?? !plane?.decal) return fault ?? toolHint(state);
  const layer = plane.home ? `${layerName(rowOf(plane.home))}: ` : '';
  return `${layer}${plane.decal.title}. Every use of it changes.`;
}

function Aim(): ReactNode {
  const makesUnique = useMapDrawing((drawing) => drawing.makesUnique);
  const text = useStore(aboutAim);
  return <p>{makesUnique ? 'Choose the tile of the map that is to be unique.' : text}</p>;
}

/** With the pointer on this button it is on no tile, so the next press on the map says which. */
function MakeUnique(): ReactNode {
  const { label, chord, enabled } = useCommand('makeUnique');
  const makesUnique = useMapDrawing((drawing) => drawing.makesUnique ?? false);
  return (
    <Tip text="Copy a tile of the map, so that drawing on it leaves its other uses" chord={chord}>
      <button
        type="button"
        className="toggle"
        disabled={!enabled}
        aria-pressed={makesUnique}
        onClick={() => useMapDrawing.setState({ makesUnique: !makesUnique })}
      >
        {label}
      </button>
    </Tip>
  );
}

/** Those of the sheet that was last drawn on or picked from. */
function SheetColours(): ReactNode {
  const settled = useStore(({ desk }) => desk.settled);
  const held = useMapDrawing((drawing) => drawing.held);
  const image = useMemo(
    () =>
      (held ?? lastPlane(getState()))?.decal?.image ??
      shownTileset(getState())?.tileset.image ??
      imagesOf(settled)[0],
    [settled, held],
  );
  const isDecoded = useStore(() => knownRaster(image?.bytes) !== undefined);
  return <PixelPalette image={isDecoded ? image : undefined} />;
}

/** Below the map while pixels are drawn on it: the colours, and what is under the pencil. */
export function PixelDock(): ReactNode {
  return (
    <div className="map-pixel-dock" role="group" aria-label="Drawing on the map">
      <PixelColour />
      <SheetColours />
      <div className="map-pixel-aim">
        <MakeUnique />
        <Aim />
      </div>
    </div>
  );
}
