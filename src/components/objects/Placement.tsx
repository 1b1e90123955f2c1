import type { ReactNode } from 'react';
import { movedToLayer } from '../../edit/objectTools/arrange';
import { type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { edit } from '../../store/editing/editing';
import { setOnSelected } from '../../store/editing/objects';
import { Field } from '../controls/Fields';
import { Measures } from './Measures';
import { common, MIXED } from './shared';
import { ownObjectLayers } from '../../edit/layers/rows';

export function Placement({ level, placed }: { level: Level; placed: readonly PlacedObject[] }): ReactNode {
  const objects = placed.map(({ object }) => object);
  const layerId = common(placed, ({ home }) => home.layer.id);
  return (
    <div className="inspector-group">
      <Measures objects={objects} hasPlace onSet={setOnSelected} />
      <Field label="On layer">
        <select
          className="input"
          aria-label="On layer"
          value={layerId ?? 0}
          onChange={({ target }) =>
            edit('Move to layer', (editor) => movedToLayer(editor, Number(target.value)))
          }
        >
          {layerId === undefined && <option value={0}>{MIXED}</option>}
          {ownObjectLayers(level)
            .toReversed()
            .map(({ layer }) => (
              <option key={layer.id} value={layer.id}>
                {layer.name || `Layer ${layer.id}`}
              </option>
            ))}
        </select>
      </Field>
    </div>
  );
}
