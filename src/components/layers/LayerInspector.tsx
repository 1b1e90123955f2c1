import type { ReactNode } from 'react';
import { setSolid, titleOf } from '../../edit/layers/change';
import { layerBlocks } from '../../level/meaning/blocking';
import type { ImageLayer } from '../../level/layers';
import { fileName } from '../../level/paths';
import { editLevel } from '../../store/editing/editing';
import { chosenIn, pickLayerImage, setLayer, tryLayer } from '../../store/editing/layers';
import { useStore } from '../../store/store';
import { Field } from '../controls/Fields';
import { Section } from '../panels/Section';
import { onDemand } from '../onDemand';
import { hasCustomProperties, LayerProperties } from './LayerProperties';
import { LiveInput, More, Switch } from '../controls/settingFields';
import { findRow } from '../../edit/layers/rows';
import { rulesPathOf } from '../../level/rules/autoLayer';

const LayerDetails = onDemand(async () => (await import('./LayerDetails')).LayerDetails);

const AutoLayerSettings = onDemand(
  async () => (await import('../autoLayers/AutoLayerSettings')).AutoLayerSettings,
);

function Opacity({ id }: { id: number }): ReactNode {
  const percent = useStore((state) => Math.round((chosenIn(state)?.layer.opacity ?? 1) * 100));
  return (
    <Field label="Opacity">
      <span className="beside">
        <LiveInput
          type="range"
          aria-label="Layer opacity"
          value={percent}
          onChange={({ target }) => tryLayer('Set opacity', id, { opacity: target.valueAsNumber / 100 })}
        />
        <span className="percent muted">{percent}%</span>
      </span>
    </Field>
  );
}

function ImageFields({ layer: { id, image, repeatX, repeatY } }: { layer: ImageLayer }): ReactNode {
  return (
    <>
      <div className="field">
        <span aria-hidden>Image</span>
        <button
          type="button"
          className="button"
          title="Choose another image"
          onClick={() => void pickLayerImage(id)}
        >
          <span className="clipped">{image ? fileName(image.path ?? 'Embedded') : 'Choose…'}</span>
        </button>
      </div>
      <Switch
        label="Repeat x"
        about="The image goes on without end to the left and right"
        checked={repeatX}
        onChange={(on) => setLayer('Set repeat', id, { repeatX: on })}
      />
      <Switch
        label="Repeat y"
        about="The image goes on without end upwards and downwards"
        checked={repeatY}
        onChange={(on) => setLayer('Set repeat', id, { repeatY: on })}
      />
    </>
  );
}

/** The chosen layer's settings. */
export function LayerInspector(): ReactNode {
  const placed = useStore(({ desk }) => findRow(desk.settled, desk.editor.layerId));
  const isSolid = useStore(({ desk }) => !!placed && layerBlocks(desk.settled, placed));
  if (!placed) return null;
  const { layer } = placed;
  return (
    <Section title={`Layer: ${titleOf(layer)}`}>
      <div className="section-body tight">
        <Opacity id={layer.id} />
        {layer.kind === 'image' ? (
          <ImageFields layer={layer} />
        ) : rulesPathOf(layer) ? (
          <AutoLayerSettings key={layer.id} id={layer.id} />
        ) : (
          <Switch
            label="Solid"
            about="Whatever is on this layer blocks the way"
            checked={isSolid}
            onChange={(solid) => editLevel('Set solid', (level) => setSolid(level, layer.id, solid))}
          />
        )}
        <More
          label="More layer settings"
          properties={<LayerProperties key={layer.id} layer={layer} />}
          hasProperties={hasCustomProperties(layer)}
        >
          <LayerDetails key={layer.id} layer={layer} />
        </More>
      </div>
    </Section>
  );
}
