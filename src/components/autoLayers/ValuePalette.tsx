import './autoLayers.css';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { addValue, colourValue } from '../../edit/autoLayers/values';
import { takeStamp } from '../../edit/layers/editable';
import { singleTile } from '../../edit/painting/stamp';
import { changeTiles, hasMeaning, SOLID, withMeaning } from '../../edit/tilesets/tiles';
import { withoutFlips } from '../../level/cells/gid';
import type { TilesetUse } from '../../level/level';
import { withProperty } from '../../level/properties/properties';
import { valuesIn, type ValueTile } from '../../level/rules/values';
import type { Tile } from '../../level/tileset';
import { chooseStamp, edit, editLevel, pickStamp } from '../../store/editing/editing';
import { prefer } from '../../store/shell/shell';
import { getState, levelOf, useStore } from '../../store/store';
import { decodeImages } from '../../store/view/decodeImages';
import { Field, TextInput } from '../controls/Fields';
import { stepThroughRadios } from '../controls/radioGrid';
import { Switch } from '../controls/settingFields';
import { TilePicture } from '../tilesets/TilePicture';

/** Art stays where its value was painted, so these are the classes that neither move nor go. */
const CLASSES = ['ladder', 'oneway', 'hazard', 'ice', 'conveyor', 'spring', 'checkpoint', 'goal', 'target'];

const showSheet = (): void => void decodeImages(levelOf(getState()));

/** Each colour is a new image, so only the one that the user settles on counts: the browser's own `change`. */
function ColourWell({ colour, gid }: { colour: string | undefined; gid: number }): ReactNode {
  function listen(input: HTMLInputElement): () => void {
    function settle(): void {
      editLevel('Colour value', (level) => colourValue(level, gid, input.value));
      showSheet();
    }
    input.addEventListener('change', settle);
    return () => input.removeEventListener('change', settle);
  }
  const shown = `#${colour?.slice(-6) ?? '808080'}`;
  return (
    <input
      ref={listen}
      key={shown}
      type="color"
      className="well"
      aria-label="Value colour"
      data-none={!colour}
      defaultValue={shown}
    />
  );
}

function ValueFields({
  firstGid,
  value: { tile, name, colour },
}: {
  firstGid: number;
  value: ValueTile;
}): ReactNode {
  const types = useStore(({ desk }) => desk.settled.types);
  const change = (label: string, changed: (tile: Tile) => Tile): void =>
    editLevel(label, (level) => changeTiles(level, firstGid, [tile.id], changed));
  const rename = (value: string): void =>
    change('Rename value', (old) => ({
      ...old,
      properties: withProperty(old.properties, { name: 'name', type: 'string', value }),
    }));
  return (
    <div className="section-body tight">
      <span className="beside">
        <ColourWell colour={colour} gid={firstGid + tile.id} />
        <TextInput
          aria-label="Value name"
          value={name}
          onCommit={(text) => text.trim() && rename(text.trim())}
        />
      </span>
      <Switch
        label="Solid value"
        about="Nothing walks through this value"
        checked={hasMeaning(tile, SOLID, types)}
        onChange={(on) => change('Set solid', (old) => withMeaning(old, SOLID, on, types))}
      />
      <Field label="Plays as" about="The class of this value, such as a ladder or a hazard">
        <select
          className="input"
          value={tile.className}
          onChange={({ target }) => change('Set class', (old) => ({ ...old, className: target.value }))}
        >
          {[...new Set(['', ...CLASSES, tile.className])].map((each) => (
            <option key={each} value={each}>
              {each || 'nothing'}
            </option>
          ))}
        </select>
      </Field>
    </div>
  );
}

/** Takes the sheet's place for a tileset of values. */
export function ValuePalette({ use }: { use: TilesetUse }): ReactNode {
  const { firstGid, tileset } = use;
  const types = useStore(({ desk }) => desk.settled.types);
  const held = useStore(({ desk: { editor } }) =>
    editor.stamp.gids.length === 1 ? withoutFlips(editor.stamp.gids[0] ?? 0) : 0,
  );
  const showsValues = useStore(({ preferences }) => preferences.showValues);
  const ref = useRef<HTMLDivElement>(null);
  const values = valuesIn(tileset, types);
  const current = values.find(({ tile }) => firstGid + tile.id === held);
  const tabStop = (current ?? values[0])?.tile;
  function add(): void {
    pickStamp(() =>
      edit('Add value', (editor) => {
        const { level, gid } = addValue(editor.level, firstGid);
        return takeStamp({ ...editor, level }, singleTile(gid));
      }),
    );
    showSheet();
    requestAnimationFrame(() =>
      ref.current?.querySelector<HTMLInputElement>('[aria-label="Value name"]')?.select(),
    );
  }
  return (
    <div ref={ref} className="values">
      <div className="value-list" role="radiogroup" aria-label="Values" onKeyDown={stepThroughRadios}>
        {values.map(({ tile, name, value }) => (
          <div key={tile.id} className={clsx('row', { current: tile === current?.tile })}>
            <button
              type="button"
              className="row-name"
              title={`${name}: value ${value}`}
              role="radio"
              aria-checked={tile === current?.tile}
              tabIndex={tile === tabStop ? 0 : -1}
              data-first-focus={tile === tabStop || undefined}
              onClick={() => chooseStamp(singleTile(firstGid + tile.id))}
            >
              <TilePicture use={use} id={tile.id} size={16} />
              <span className="clipped">{name}</span>
            </button>
          </div>
        ))}
      </div>
      <div className="value-actions">
        <button type="button" className="button" onClick={add}>
          <Plus size={14} /> Add value
        </button>
        <button
          type="button"
          className="toggle"
          title="Show the values over the art"
          aria-pressed={showsValues}
          onClick={() => prefer({ showValues: !showsValues })}
        >
          Show on the map
        </button>
      </div>
      {current && <ValueFields key={current.tile.id} firstGid={firstGid} value={current} />}
    </div>
  );
}
