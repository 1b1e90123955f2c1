import './mapPixels.css';
import { type ReactNode, useMemo } from 'react';
import { layerName } from '../../../edit/layers/editable';
import { rowOf } from '../../../edit/layers/rows';
import { imagesOf } from '../../../level/images';
import { knownRaster } from '../../../level/pixels/paint';
import { aimOf } from '../../../store/editing/pointer';
import { lastPlane } from '../../../store/pixels/onMap/aiming';
import { faultAt, planeInHand, useMapDrawing } from '../../../store/pixels/onMap/mapTool';
import { getState, type State, useStore } from '../../../store/store';
import { shownTileset } from '../../../store/tilesets/view';
import { PixelColour, PixelPalette } from '../../pixels/PixelColours';
import { UniqueButton } from '../../sheets/UniqueButton';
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
  const text = useStore(aboutAim);
  return <p>{text}</p>;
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
        <UniqueButton />
        <Aim />
      </div>
    </div>
  );
}
