import './fileDialogs.css';
import { Plus } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { fileName, type ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import type { Chain } from '../../project/levelOrder';
import { levelMapsOf } from '../../project/ruleMaps';
import { closeDialog } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { levelChains } from '../../store/tree/levelChains';
import { orderLevels } from '../../store/tree/operations';
import { Field } from '../controls/Fields';
import { useMapFilter } from '../controls/useMapFilter';
import { Modal } from '../dialogs/Modal';
import { FormActions } from '../tilesets/FormActions';
import { LevelList } from './LevelList';
import { useWork } from './useWork';
import { sameItems } from '../../level/incremental';

const MOST_OFFERED = 100;

const itself = (path: ProjectPath): ProjectPath => path;

function OtherMaps({
  paths,
  add,
}: {
  paths: readonly ProjectPath[];
  add: (path: ProjectPath) => void;
}): ReactNode {
  const { shown, field } = useMapFilter(paths, itself, 'Find a map to add');
  return (
    <>
      <h3>Other maps</h3>
      {field}
      <ul className="file-list short" aria-label="Other maps">
        {shown.slice(0, MOST_OFFERED).map((path) => (
          <li key={path} className="row">
            <button
              type="button"
              className="row-name"
              aria-label={`Add ${path}`}
              data-once
              onClick={() => add(path)}
            >
              <Plus size={14} className="muted" />
              <span className="clipped">{path}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function OrderForm({ chain: { levels, loopsTo } }: { chain: Chain }): ReactNode {
  const maps = levelMapsOf(useStore((state) => state.project));
  const [order, setOrder] = useState(levels);
  const others = useMemo(() => maps.filter((path) => !order.includes(path)), [maps, order]);
  const again = loopsTo === levels[0] ? order[0] : order.find((path) => path === loopsTo);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    closeDialog();
    const apart = levels.filter((path) => !order.includes(path));
    void orderLevels(again === undefined ? order : [...order, again], apart);
  }
  return (
    <form className="form file-form" onSubmit={onSubmit}>
      <p className="muted">
        A win leads to the level below. Drag a level, or press Alt+↑ or Alt+↓.
        {again !== undefined && ` After the last comes ${fileName(again)} again.`}
      </p>
      <LevelList order={order} onChange={setOrder} />
      {others.length > 0 && <OtherMaps paths={others} add={(path) => setOrder([...order, path])} />}
      <FormActions submit="Apply" disabled={sameItems(order, levels)} />
    </form>
  );
}

function Games({ chains }: { chains: readonly Chain[] }): ReactNode {
  // A map that is in no game yet is more likely to join one than to start another.
  const [at, setAt] = useState(
    Math.max(
      0,
      chains.findIndex(({ levels }) => levels.length > 1),
    ),
  );
  const chain = chains[at];
  return (
    <>
      {chains.length > 1 && (
        <Field label="Game">
          <select className="input" value={at} onChange={({ target }) => setAt(Number(target.value))}>
            {chains.map(({ levels }, index) => (
              <option key={levels[0]} value={index}>
                From {levels[0]}: {counted(levels.length, 'level')}
              </option>
            ))}
          </select>
        </Field>
      )}
      {chain && <OrderForm key={at} chain={chain} />}
    </>
  );
}

export function LevelOrderDialog(): ReactNode {
  const chains = useWork(levelChains);
  return (
    <Modal title="Order of the levels" width={480}>
      {chains ? <Games chains={chains} /> : <p role="status">Following the levels…</p>}
    </Modal>
  );
}
