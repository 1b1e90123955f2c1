import './tilesets.css';
import { Ellipsis, ImagePlus, Minus, Palette as PaletteIcon, Plus, SquarePen } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SOLID } from '../../edit/tilesets/tiles';
import { useCommand } from '../../hooks/useCommand';
import { useIsCoarse } from '../../hooks/useLayout';
import { CLASS_NAMES, knownClass } from '../../level/meaning/classes';
import type { TilesetUse } from '../../level/level';
import { whyUnreadable } from '../../formats/unreadable';
import { fileName } from '../../level/paths';
import type { CommandName } from '../../store/commands';
import { usePixelEditor } from '../../store/pixels/pixelEditor';
import { levelOf, useStore } from '../../store/store';
import { askForTileset, shownTileset, useTilesetView } from '../../store/tilesets/view';
import { CommandButton } from '../controls/CommandButton';
import { IconButton } from '../controls/IconButton';
import { MENU_BOX, MenuPortal } from '../controls/MenuPortal';
import { Tip } from '../controls/Tip';
import { paletteLayout, steppedZoom } from '../palette/layout';
import { Palette } from '../palette/Palette';
import { Section } from '../panels/Section';
import { aboutStamp } from './aboutStamp';
import { onDemand } from '../onDemand';
import { valueTilesets } from '../../edit/autoLayers/valueStamps';

const ValuePalette = onDemand(async () => (await import('../autoLayers/ValuePalette')).ValuePalette);

const MENU = [
  'findTile',
  'findTileset',
  'addProjectTileset',
  'blankSheet',
  'moreRows',
  'newCollection',
  'addToCollection',
  'removeFromCollection',
  'renameTileset',
  'resliceTileset',
  'replaceImage',
  'removeTileset',
] as const;

function MenuItem({ name }: { name: CommandName }): ReactNode {
  const { label, enabled, run } = useCommand(name);
  return (
    <DropdownMenu.Item className="menu-item" disabled={!enabled} onSelect={run}>
      {label}
    </DropdownMenu.Item>
  );
}

function TilesetMenu({ onFit }: { onFit: (() => void) | undefined }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton small label="More for this tileset" icon={Ellipsis} />
      </DropdownMenu.Trigger>
      <MenuPortal as={DropdownMenu.Portal}>
        <DropdownMenu.Content {...MENU_BOX} align="start" sideOffset={4}>
          {MENU.map((name) => (
            <MenuItem key={name} name={name} />
          ))}
          <DropdownMenu.Separator className="menu-rule" />
          <DropdownMenu.Item className="menu-item" disabled={!onFit} onSelect={onFit}>
            Fit the sheet to the panel
          </DropdownMenu.Item>
        </DropdownMenu.Content>
      </MenuPortal>
    </DropdownMenu.Root>
  );
}

function MarkToggle(): ReactNode {
  const { chord, enabled, run } = useCommand('markTiles');
  const marking = useTilesetView((view) => view.marking);
  return (
    <Tip text="Mark tiles as solid, or give them a class" chord={chord}>
      <button
        type="button"
        className="toggle"
        disabled={!enabled}
        aria-pressed={marking && enabled}
        onClick={run}
      >
        Meaning
      </button>
    </Tip>
  );
}

function MeaningBar(): ReactNode {
  const meaning = useTilesetView((view) => view.meaning);
  // Whoever turns to another tool or to the map expects the next click on the palette to pick a tile.
  useEffect(
    () =>
      useStore.subscribe(({ tool, desk }, old) => {
        if (tool !== old.tool || desk.active) useTilesetView.setState({ marking: false });
      }),
    [],
  );
  return (
    <div className="meaning-bar" title={knownClass(meaning)?.about ?? 'Nothing walks through a solid tile.'}>
      <select
        className="input"
        aria-label="Mark as"
        value={meaning}
        onChange={({ target }) => useTilesetView.setState({ meaning: target.value })}
      >
        {[SOLID, ...CLASS_NAMES].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <span>Drag over tiles to mark them, and again to clear.</span>
    </div>
  );
}

/** Only while drawing, when a sheet may run out of places. */
function MoreRows(): ReactNode {
  const { label, enabled, run } = useCommand('moreRows');
  const isDrawing = usePixelEditor(({ target }) => target !== undefined);
  return (
    isDrawing &&
    enabled && (
      <button type="button" className="toggle more-rows" onClick={run}>
        {label}
      </button>
    )
  );
}

function NoTileset(): ReactNode {
  const [add, blank] = [useCommand('addTileset'), useCommand('blankSheet')];
  return (
    <div className="no-tileset">
      <ImagePlus size={28} />
      <p>Drop or paste a sheet of tiles here to paint with your own art.</p>
      <button type="button" className="button primary" onClick={add.run}>
        Choose an image…
      </button>
      <button type="button" className="button" onClick={blank.run}>
        Start from a blank sheet…
      </button>
    </div>
  );
}

const keyOf = ({ firstGid, tileset }: TilesetUse): string =>
  `${tileset.path ?? firstGid} ${tileset.tileWidth}`;

export function TilesPanel(): ReactNode {
  const tilesets = useStore((state) => levelOf(state).tilesets);
  const ready = useStore((state) => state.ready);
  const about = useStore(aboutStamp);
  const asked = useTilesetView((view) => view.asked);
  const marking = useTilesetView((view) => view.marking);
  const use = useStore((state) => shownTileset(state, asked));
  const hasValues = useStore((state) => !!use && valueTilesets(levelOf(state)).includes(use)) && !marking;
  const [zooms, setZooms] = useState<ReadonlyMap<string, number | undefined>>(new Map());
  const fills = !useIsCoarse();
  const bar = useRef<HTMLDivElement>(null);
  const zoom = use && zooms.get(keyOf(use));
  const setZoom = (next?: number): void => use && setZooms(new Map(zooms).set(keyOf(use), next));
  function step(way: number): void {
    const width = bar.current?.parentElement?.querySelector('.palette')?.clientWidth ?? 0;
    if (use) setZoom(steppedZoom(paletteLayout(use, width, zoom, fills), way));
  }
  const actions = (
    <>
      <span className="muted section-note clipped tile-note" title={about}>
        {about}
      </span>
      <MarkToggle />
      <CommandButton small name="addTileset" icon={ImagePlus} />
      <TilesetMenu onFit={zoom === undefined ? undefined : () => setZoom()} />
    </>
  );
  return (
    <Section title="Tiles" grows actions={actions}>
      {use && (
        <div ref={bar} className="tiles-bar">
          <select
            className="input"
            aria-label="Tileset"
            value={use.firstGid}
            onChange={({ target }) => askForTileset(Number(target.value))}
          >
            {tilesets.map((each) => (
              <option key={each.firstGid} value={each.firstGid}>
                {each.tileset.name || 'Unnamed'}
              </option>
            ))}
          </select>
          <CommandButton small name="editPixels" icon={PaletteIcon} />
          <CommandButton
            small
            name="editTile"
            icon={SquarePen}
            tip="Class, properties, collision and animation"
          />
          <IconButton
            small
            label="Smaller tiles"
            tip="Smaller tiles (Ctrl and the wheel)"
            icon={Minus}
            disabled={hasValues}
            onClick={() => step(-1)}
          />
          <IconButton
            small
            label="Larger tiles"
            tip="Larger tiles (Ctrl and the wheel)"
            icon={Plus}
            disabled={hasValues}
            onClick={() => step(1)}
          />
        </div>
      )}
      {use?.tileset.missing && (
        <p className="empty">
          {fileName(use.tileset.path ?? '')}{' '}
          {whyUnreadable(use.tileset.path ?? '') ?? 'is missing. Drop it on the page to paint with it'}.
        </p>
      )}
      {use && hasValues && <ValuePalette use={use} />}
      {use && !use.tileset.missing && !hasValues && (
        <Palette key={keyOf(use)} use={use} zoom={zoom} fills={fills} onZoom={setZoom} />
      )}
      {!hasValues && !marking && <MoreRows />}
      {use && !use.tileset.missing && marking && <MeaningBar />}
      {ready && !use && <NoTileset />}
    </Section>
  );
}
