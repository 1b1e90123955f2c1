import { clsx } from 'clsx';
import { Eye, EyeOff, Folder, Grid2x2, Image, Lock, LockOpen, type LucideIcon, Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeLayer } from '../../edit/layers';
import type { Layer } from '../../level/layers';
import { choose, editLevel } from '../../store/editing';
import { useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { Tip } from '../controls/Tip';
import { Section } from '../panels/Section';

const ICONS: Record<Layer['kind'], LucideIcon> = {
  tiles: Grid2x2,
  objects: Shapes,
  image: Image,
  group: Folder,
};
const INDENT = 12;

function Rows({ layers, depth }: { layers: readonly Layer[]; depth: number }): ReactNode {
  const currentId = useStore(({ desk }) => desk.editor.layerId);
  return layers.toReversed().map((layer) => {
    const { id, visible, locked } = layer;
    const name = layer.name || `Layer ${id}`;
    const Icon = ICONS[layer.kind];
    return (
      <li key={id}>
        <div
          className={clsx('row', { current: id === currentId, dimmed: !visible })}
          style={{ paddingLeft: depth * INDENT }}
        >
          <button
            type="button"
            className="row-name"
            aria-current={id === currentId}
            onClick={() => choose({ layerId: id, autoLayer: false })}
          >
            <Icon size={14} />
            <span className="clipped">{name}</span>
          </button>
          <IconButton
            small
            label={`${locked ? 'Unlock' : 'Lock'} ${name}`}
            icon={locked ? Lock : LockOpen}
            className={clsx({ 'unless-hovered': !locked })}
            onClick={() =>
              editLevel(locked ? 'Unlock layer' : 'Lock layer', (level) =>
                changeLayer(level, id, { locked: !locked }),
              )
            }
          />
          <IconButton
            small
            label={`${visible ? 'Hide' : 'Show'} ${name}`}
            icon={visible ? Eye : EyeOff}
            onClick={() =>
              editLevel(visible ? 'Hide layer' : 'Show layer', (level) =>
                changeLayer(level, id, { visible: !visible }),
              )
            }
          />
        </div>
        {layer.kind === 'group' && (
          <ul>
            <Rows layers={layer.layers} depth={depth + 1} />
          </ul>
        )}
      </li>
    );
  });
}

export function LayersPanel(): ReactNode {
  const layers = useStore(({ desk }) => desk.history.present.layers);
  const autoLayer = useStore(({ desk }) => desk.editor.autoLayer);
  const auto = (
    <Tip text="Opaque tiles go on the ground and see-through ones above it, and the eraser takes what is on top. Choosing a layer turns this off.">
      <button
        type="button"
        className="toggle"
        aria-pressed={autoLayer}
        onClick={() => choose({ autoLayer: !autoLayer })}
      >
        Auto
      </button>
    </Tip>
  );
  return (
    <Section title="Layers" actions={auto}>
      {layers.length === 0 && <p className="empty">This map has no layers.</p>}
      <ul className="rows">
        <Rows layers={layers} depth={0} />
      </ul>
    </Section>
  );
}
