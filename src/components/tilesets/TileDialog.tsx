import './tilesetDialogs.css';
import { type ReactNode, useMemo, useState } from 'react';
import { subjectOfTile } from '../../edit/behaviour/subjects';
import { pooled } from '../../edit/propertyEdits';
import type { Stamp } from '../../edit/painting/stamp';
import { withShapes } from '../../edit/tilesets/collision';
import { hasMeaning, SOLID, tileOf, withMeaning } from '../../edit/tilesets/tiles';
import { useDialogHistory } from '../../hooks/useDialogHistory';
import { classDefaults } from '../../level/properties/inheritance';
import type { TilesetUse } from '../../level/level';
import type { Size } from '../../level/geometry/plane';
import { type AnimationFrame, type Tile, tileIds, type Tileset } from '../../level/tileset';
import { customTypesOf } from '../../store/editing/customTypes';
import { targetOfTiles } from '../../store/pixels/chosenTarget';
import { getState, useStore } from '../../store/store';
import { editTiles } from '../../store/tilesets/editing';
import { heldTiles } from '../../store/tilesets/view';
import { ThingProperties } from '../behaviour/ThingProperties';
import { Field, NumberInput } from '../controls/Fields';
import { Modal } from '../dialogs/Modal';
import { shapeBadges } from '../palette/badges';
import { TileSheet } from '../palette/TileSheet';
import { stepByArrow, useBlockDrag } from '../palette/useBlockDrag';
import { EditPixelsButton } from '../pixels/pixelsTab';
import { ClassField } from '../properties/ClassField';
import { AnimationEditor } from './AnimationEditor';
import { CollisionEditor } from './collision/CollisionEditor';
import { traceTiles } from './collision/traceTiles';

const FRAME_MS = 150;

type Change = (label: string, change: (tile: Tile) => Tile) => void;

/** Changes all of `tiles`. A field that they differ in shows the first one's value. */
function TileFields({
  first,
  tiles,
  file,
  change,
}: {
  file: Tileset['path'];
  first: Tile;
  tiles: readonly Tile[];
  change: Change;
}): ReactNode {
  const types = useStore(customTypesOf);
  const differs = (valueOf: (tile: Tile) => unknown): boolean =>
    tiles.some((tile) => valueOf(tile) !== valueOf(first));
  const mixedClass = differs(({ className }) => className);
  const mixedSolid = differs((tile) => hasMeaning(tile, SOLID, types));
  const { properties, mixed } = pooled(tiles.map((tile) => tile.properties));
  return (
    <>
      <Field label="Solid" about="Nothing walks through a solid tile">
        <input
          type="checkbox"
          ref={(input) => {
            if (input) input.indeterminate = mixedSolid;
          }}
          checked={!mixedSolid && hasMeaning(first, SOLID, types)}
          onChange={({ target: { checked } }) =>
            change('Set solid', (tile) => withMeaning(tile, SOLID, checked, types))
          }
        />
      </Field>
      <ClassField
        useAs="tile"
        value={mixedClass ? '' : first.className}
        placeholder={mixedClass ? 'Several' : undefined}
        properties={() => properties}
        onChange={(className) => change('Set class', (tile) => ({ ...tile, className }))}
      />
      <Field label="Probability" about="How often random painting and terrains choose it, against the others">
        <NumberInput
          least={0}
          value={first.probability}
          onCommit={(probability) => change('Set probability', (tile) => ({ ...tile, probability }))}
        />
      </Field>
      <ThingProperties
        holder="tile"
        subjects={tiles.map((tile) => subjectOfTile(types, tile))}
        file={file}
        useAs="tile"
        properties={properties}
        className={mixedClass ? undefined : first.className}
        hidden={[SOLID]}
        mixed={mixed}
        onChange={(edit, label) =>
          change(label, (tile) => ({
            ...tile,
            properties: edit(tile.properties, classDefaults(types, 'tile', tile.className)),
          }))
        }
      />
    </>
  );
}

/** Everything that a tileset says about the chosen tiles. */
export function TileDialog({ use }: { use: TilesetUse }): ReactNode {
  const { firstGid, tileset } = use;
  const [ids, setIds] = useState(() => {
    const held = heldTiles(getState(), firstGid);
    return held.length > 0 ? held : tileIds(tileset).slice(0, 1);
  });
  const [adding, setAdding] = useState(false);
  const [zoom, setZoom] = useState<number>();
  const [id = 0] = ids;
  const first = tileOf(tileset, id);
  const change: Change = (label, changed) => editTiles(label, firstGid, ids, changed);
  const animate = (animation: readonly AnimationFrame[], label: string): void =>
    editTiles(label, firstGid, [id], (tile) => ({ ...tile, animation }));
  function addFrames(tileIds: readonly number[]): void {
    const duration = first.animation.at(-1)?.duration ?? FRAME_MS;
    animate([...first.animation, ...tileIds.map((tileId) => ({ tileId, duration }))], 'Add frames');
  }
  const idsIn = ({ gids }: Stamp): number[] => gids.filter(Boolean).map((gid) => gid - firstGid);
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  function takeBlock(block: Stamp): void {
    setIds(idsIn(block));
    setSize(block);
  }
  const [dragged, onDrag] = useBlockDrag((block) => (adding ? addFrames(idsIn(block)) : takeBlock(block)));
  const chosen = useMemo(
    () => new Set(dragged?.gids ?? ids.map((each) => firstGid + each)),
    [dragged, ids, firstGid],
  );
  const types = useStore(customTypesOf);
  const decorate = useMemo(() => shapeBadges(use, types), [use, types]);
  useDialogHistory();

  return (
    <Modal
      title={`${ids.length > 1 ? `${ids.length} tiles` : `Tile ${id}`} of “${tileset.name}”`}
      width={940}
    >
      <div className="tile-editor">
        <section className="tile-sheet" data-adding={adding || undefined}>
          <header>
            <h3 className="spacer">
              {adding ? 'Click or drag to add frames' : 'Click or drag to choose tiles'}
            </h3>
            <EditPixelsButton className="toggle" target={targetOfTiles(use, ids)} />
          </header>
          <TileSheet
            aria-label="Sheet"
            use={use}
            zoom={zoom}
            onZoom={setZoom}
            chosen={chosen}
            decorate={decorate}
            reveal={firstGid + id}
            onDrag={onDrag}
            onKeyDown={
              adding
                ? undefined
                : (event) => stepByArrow(event, { use, zoom, gid: firstGid + id, size }, takeBlock)
            }
          />
        </section>
        <section>
          <h3>Collision{ids.length > 1 && ', for all of them'}</h3>
          <CollisionEditor
            key={id}
            use={use}
            id={id}
            onChange={({ label, shapes, kinds }) => change(label, (tile) => withShapes(tile, shapes, kinds))}
            onTrace={() => traceTiles(use, ids)}
          />
        </section>
        <section className="tile-fields">
          <h3>Meaning</h3>
          <TileFields
            file={tileset.path}
            key={id}
            first={first}
            tiles={ids.map((each) => tileOf(tileset, each))}
            change={change}
          />
        </section>
        <section className="tile-animation">
          <header>
            <h3 className="spacer">Animation{ids.length > 1 && ` of tile ${id}`}, in milliseconds</h3>
            {ids.length > 1 && first.animation.length === 0 && (
              <button type="button" className="toggle" onClick={() => addFrames(ids)}>
                Use these {ids.length} as frames
              </button>
            )}
            {new Set(first.animation.map(({ duration }) => duration)).size > 1 && (
              <button
                type="button"
                className="toggle"
                onClick={() =>
                  animate(
                    first.animation.map((frame) => ({
                      ...frame,
                      duration: first.animation[0]?.duration ?? FRAME_MS,
                    })),
                    'Time frames',
                  )
                }
              >
                Time all like the first
              </button>
            )}
            <button type="button" className="toggle" aria-pressed={adding} onClick={() => setAdding(!adding)}>
              Add frames
            </button>
          </header>
          <AnimationEditor use={use} id={id} frames={first.animation} onChange={animate} />
        </section>
      </div>
    </Modal>
  );
}
