import './layers.css';
import { Contrast, Ellipsis, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { ARROWS } from '../../hooks/events';
import { choose } from '../../store/editing/editing';
import { useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { Tip } from '../controls/Tip';
import { Section } from '../panels/Section';
import { MenuButton, RightClickMenu } from '../controls/CommandMenus';
import { LayerRow } from './LayerRow';
import { useLayerDrag } from './useLayerDrag';

const ADDING = ['newTileLayer', 'newAutoLayer', 'newObjectLayer', 'newImageLayer', 'newGroup'] as const;
const CHANGING = [
  'renameLayer',
  'duplicateLayer',
  'mergeDown',
  'groupLayer',
  'ungroup',
  'toPlainLayers',
  'raiseLayer',
  'lowerLayer',
  'deleteLayer',
] as const;

/** Up and down choose the next layer. */
function stepThroughRows(event: KeyboardEvent): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.row-name')];
  const [at, step] = [rows.findIndex((row) => row === event.target), ARROWS.get(event.key)?.y];
  if (at < 0 || !step || event.altKey) return;
  event.preventDefault();
  rows[at + step]?.focus();
  rows[at + step]?.click();
}

function List(): ReactNode {
  const layers = useStore(({ desk }) => desk.settled.layers);
  const ref = useRef<HTMLUListElement>(null);
  useLayerDrag(ref);
  return (
    <RightClickMenu names={CHANGING}>
      <ul ref={ref} className="rows layer-rows" aria-label="Layers" onKeyDown={stepThroughRows}>
        {layers.length === 0 && <li className="row-note">No layers yet. Add one with the plus above.</li>}
        {layers.toReversed().map((layer) => (
          <LayerRow key={layer.id} layer={layer} />
        ))}
      </ul>
    </RightClickMenu>
  );
}

export function LayersPanel(): ReactNode {
  const picksLayer = useStore(({ desk }) => desk.editor.picksLayer);
  const actions = (
    <>
      <Tip text="Picks the layer for you: values go to their auto layer, opaque tiles on the ground and see-through ones above it, and the eraser takes what is on top. Choosing a layer turns this off.">
        <button
          type="button"
          className="toggle"
          aria-pressed={picksLayer}
          onClick={() => choose({ picksLayer: !picksLayer })}
        >
          Smart
        </button>
      </Tip>
      <CommandButton small name="dimOthers" icon={Contrast} />
      <MenuButton label="Add a layer" icon={Plus} names={ADDING} />
      <MenuButton label="Layer actions" icon={Ellipsis} names={CHANGING} />
    </>
  );
  return (
    <Section title="Layers" actions={actions}>
      <List />
    </Section>
  );
}
