import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { TilesetUse } from '../../level/level';
import { clamp } from '../../level/geometry/plane';
import { IconButton } from '../controls/IconButton';
import { TileSheet } from '../palette/TileSheet';

/** In CSS pixels: how wide a tile can be shown. */
const SIDES = [16, 24, 32, 48, 64, 96, 128];

interface Props extends Omit<ComponentProps<typeof TileSheet>, 'zoom'> {
  readonly tilesets: readonly TilesetUse[];
  readonly onTileset: (firstGid: number) => void;
  readonly hint: string;
  /** How wide a tile is shown at first. */
  readonly side?: 16 | 24 | 32;
  /** Controls above the sheet. */
  readonly children: ReactNode;
}

/** A tileset to mark, large enough to aim at corners. */
export function SheetPane({ tilesets, onTileset, hint, side, children, ...sheet }: Props): ReactNode {
  const { firstGid, tileset } = sheet.use;
  const [step, setStep] = useState(SIDES.indexOf(side ?? (tileset.tileWidth > 32 ? 64 : 48)));
  const zoomBy = (by: number) => (): void => setStep(clamp(step + by, 0, SIDES.length - 1));
  return (
    <div className="sheet-pane">
      <div className="sheet-bar">
        {children}
        <span className="spacer" />
        <IconButton label="Smaller tiles" icon={ZoomOut} small disabled={step === 0} onClick={zoomBy(-1)} />
        <IconButton
          label="Larger tiles"
          icon={ZoomIn}
          small
          disabled={step === SIDES.length - 1}
          onClick={zoomBy(1)}
        />
      </div>
      {tilesets.length > 1 && (
        <select
          className="input"
          aria-label="Tileset"
          value={firstGid}
          onChange={({ target }) => onTileset(Number(target.value))}
        >
          {tilesets.map((each) => (
            <option key={each.firstGid} value={each.firstGid}>
              {each.tileset.name || 'Unnamed'}
            </option>
          ))}
        </select>
      )}
      <TileSheet
        aria-label="Sheet"
        zoom={(SIDES[step] ?? 1) / (tileset.image ? tileset.tileWidth : 64)}
        {...sheet}
      />
      <p className="muted">{hint}</p>
    </div>
  );
}
