import type { ReactNode } from 'react';
import type { Layer } from '../../level/layers';
import { classDefaults } from '../../level/properties/inheritance';
import { customTypesOf } from '../../store/editing/customTypes';
import { setLayer } from '../../store/editing/layers';
import { useStore } from '../../store/store';
import { PropertyEditor } from '../properties/PropertyEditor';
import { isOneRow } from '../../edit/layers/rows';
import { AUTO } from '../../level/rules/autoLayer';
import { STACKED } from '../../level/stackedLayer';

const OWN_CONTROLS = [AUTO.rules, AUTO.source, AUTO.seed, AUTO.options, AUTO.drawnWith, STACKED.name].map(
  (name) => name.toLowerCase(),
);

/** Those that have a control of their own. */
const hiddenOn = (layer: Layer): string[] =>
  layer.kind === 'image' ? [] : ['solid', ...(isOneRow(layer) ? OWN_CONTROLS : [])];

export const hasCustomProperties = (layer: Layer): boolean =>
  layer.className !== '' ||
  layer.properties.some(({ name }) => !hiddenOn(layer).includes(name.toLowerCase()));

export function LayerProperties({ layer }: { layer: Layer }): ReactNode {
  const { id, className } = layer;
  const types = useStore(customTypesOf);
  return (
    <PropertyEditor
      useAs="layer"
      properties={layer.properties}
      className={className}
      hidden={hiddenOn(layer)}
      onChange={(edit, label) =>
        setLayer(label, id, {
          properties: edit(layer.properties, classDefaults(types, 'layer', className)),
        })
      }
    />
  );
}
