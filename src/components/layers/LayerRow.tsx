import { clsx } from 'clsx';
import {
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Grid2x2,
  Image,
  Lock,
  LockOpen,
  Pencil,
  Shapes,
  TriangleAlert,
  WandSparkles,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { titleOf } from '../../edit/layers/change';
import type { Layer } from '../../level/layers';
import { findLayer, isWithin } from '../../level/layerTree';
import {
  chooseLayer,
  foldKey,
  setFolded,
  startRenaming,
  toggleLocked,
  toggleVisible,
  useLayerList,
} from '../../store/editing/layers';
import { openRules } from '../../store/rules/rulesEditor';
import { useStore } from '../../store/store';
import { TextInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { isOneRow } from '../../edit/layers/rows';
import { findAutoLayer, rulesPathOf } from '../../level/rules/autoLayer';
import { isStacked } from '../../level/stackedLayer';
import { faultOf, renameLayer } from '../../edit/autoLayers/settings';
import { editLevel } from '../../store/editing/editing';

/** A group with rows of its own has none. */
const ICONS = { tiles: Grid2x2, objects: Shapes, image: Image, auto: WandSparkles, group: undefined };

const kindOf = (layer: Layer): keyof typeof ICONS =>
  rulesPathOf(layer) ? 'auto' : isStacked(layer) ? 'tiles' : layer.kind;

function NameField({ layer }: { layer: Layer }): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  return (
    <div className="spacer" onBlur={() => useLayerList.setState({ renaming: undefined })}>
      <TextInput
        ref={ref}
        aria-label="Layer name"
        value={layer.name}
        onCommit={(text) =>
          text.trim() && editLevel('Rename layer', (level) => renameLayer(level, layer.id, text.trim()))
        }
      />
    </div>
  );
}

/** A layer in the list, with those inside it if it is a group. */
export function LayerRow({ layer, hiddenAbove }: { layer: Layer; hiddenAbove?: boolean }): ReactNode {
  const { id, visible, locked } = layer;
  const name = titleOf(layer);
  const folded = useLayerList((list) => list.folded.has(foldKey(id)));
  const renaming = useLayerList((list) => list.renaming === id);
  // A folded group stands in for the chosen layer that it holds.
  const current = useStore(({ desk: { editor, settled } }) =>
    folded || isOneRow(layer) ? isWithin(findLayer(settled, editor.layerId), id) : editor.layerId === id,
  );
  const fault = useStore(({ desk }) => faultOf(desk.settled, findAutoLayer(desk.settled, id)));
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [row, list] = [ref.current, ref.current?.closest('.rows')];
    if (!current || !row || !list) return;
    // `scrollIntoView` would also pull the sidebar away from what is being worked on.
    const [own, room] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(0, own.top - room.top) + Math.max(0, own.bottom - room.bottom);
  }, [current]);
  const Icon = ICONS[kindOf(layer)];
  const hidden = hiddenAbove === true || !visible;
  return (
    <li>
      <div
        ref={ref}
        className={clsx('row', { current, dimmed: hidden })}
        data-layer={id}
        data-group={Icon ? undefined : folded ? 'folded' : 'open'}
        onContextMenu={() => chooseLayer(id)}
      >
        {!Icon && (
          <IconButton
            small
            label={`${folded ? 'Unfold' : 'Fold'} ${name}`}
            icon={folded ? ChevronRight : ChevronDown}
            aria-expanded={!folded}
            onClick={() => setFolded(id, !folded)}
          />
        )}
        {renaming ? (
          <NameField layer={layer} />
        ) : (
          <button
            type="button"
            className="row-name"
            title={fault ?? (rulesPathOf(layer) ? `${name}, an auto layer` : name)}
            aria-current={current}
            onClick={() => chooseLayer(id)}
            onDoubleClick={startRenaming}
          >
            {Icon && <Icon size={14} />}
            <span className="clipped">{name}</span>
            {fault && <TriangleAlert size={14} className="layer-fault" />}
          </button>
        )}
        {rulesPathOf(layer) && (
          <IconButton small label={`Edit the rules of ${name}`} icon={Pencil} onClick={() => openRules(id)} />
        )}
        <IconButton
          small
          label={`${locked ? 'Unlock' : 'Lock'} ${name}`}
          icon={locked ? Lock : LockOpen}
          className={clsx({ 'unless-hovered': !locked })}
          onClick={() => toggleLocked(layer)}
        />
        <IconButton
          small
          label={`${visible ? 'Hide' : 'Show'} ${name}`}
          icon={visible ? Eye : EyeOff}
          onClick={() => toggleVisible(layer)}
        />
      </div>
      {layer.kind === 'group' && !Icon && !folded && (
        <ul>
          {layer.layers.length === 0 && <li className="row-note">Drag layers onto the group.</li>}
          {layer.layers.toReversed().map((inner) => (
            <LayerRow key={inner.id} layer={inner} hiddenAbove={hidden} />
          ))}
        </ul>
      )}
    </li>
  );
}
