import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { type HoverReadout, useHoverReadout } from '../../hooks/useHover';
import type { Cause } from '../../level/blocking';
import { flipsOf } from '../../level/gid';
import { resolveGid, type TilesetUse } from '../../level/level';
import { cellText } from '../../level/wording';
import { levelOf, useStore } from '../../store/store';

const CAUSES: Record<Cause, (layer: string) => string> = {
  'tile property': (layer) => `solid tile on ${layer}`,
  'collision shapes': (layer) => `tile with collision shapes on ${layer}`,
  'layer property': (layer) => `${layer} is a solid layer`,
  'layer name': (layer) => `the layer is named ${layer}`,
  'object property': (layer) => `solid object on ${layer}`,
  'object class': (layer) => `wall object on ${layer}`,
};

function tileText(tilesets: readonly TilesetUse[], { gid, layerName = '' }: HoverReadout): string {
  if (gid === 0) return 'No tile';
  const ref = resolveGid(tilesets, gid);
  const notes = [ref?.tile?.className, flipsOf(gid) !== 0 && 'flipped'].filter(Boolean).join(', ');
  const owner = ref && tilesets.length > 1 ? ` of ${ref.tileset.name}` : '';
  return `Tile ${ref?.id ?? gid}${owner}${notes && ` (${notes})`} on ${layerName}`;
}

export function CursorReadout(): ReactNode {
  const readout = useHoverReadout();
  const tilesets = useStore((state) => levelOf(state).tilesets);
  return (
    <>
      <span className="readout">
        <Crosshair size={14} />
        <output aria-label="Cursor" aria-live="off">
          {readout ? cellText(readout) : '–'}
        </output>
      </span>
      {readout && <span className="muted clipped">{tileText(tilesets, readout)}</span>}
      {readout?.cause && (
        <span className="pill bad clipped">
          Blocks: {CAUSES[readout.cause](readout.blockingLayerName ?? '')}
        </span>
      )}
      {readout && !readout.cause && <span className="pill">Walkable</span>}
    </>
  );
}
