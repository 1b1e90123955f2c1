import './autoLayers.css';
import { type ReactNode, useState } from 'react';
import { titleOf } from '../../edit/layers/change';
import { isSource, paintedLayers, plainLayers, rowOf } from '../../edit/layers/rows';
import { previewAddress } from '../../storage/builtIn';
import { addChosenAutoLayer, type RulesOffer, rulesOffers, usualOffer } from '../../store/rules/addingLayer';
import { messageOf } from '../../store/shell/shell';
import { getState, levelOf } from '../../store/store';
import { Choices, Field } from '../controls/Fields';
import { Modal } from '../dialogs/Modal';
import { FormActions } from '../tilesets/FormActions';

const KINDS: Record<RulesOffer['kind'], { label: string; about: string }> = {
  new: {
    label: 'New rules on a sheet',
    about: 'Next you make the rules: from an example, from a terrain or by hand.',
  },
  project: { label: 'Rules of this project', about: 'Every map that uses these rules shares them.' },
  builtIn: { label: 'Built-in rules', about: 'They bring their own art, and you can paint at once.' },
};

export function AddAutoLayerDialog(): ReactNode {
  const [{ level, offers }] = useState(() => ({
    level: levelOf(getState()),
    offers: rulesOffers(getState()),
  }));
  const [offer, setOffer] = useState(() => usualOffer(getState(), offers));
  const [typed, setTyped] = useState<string>();
  const [from, setFrom] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const name = typed ?? offer?.name ?? '';
  const builtIn = offers.filter((each) => each.kind === 'builtIn');
  const sources = paintedLayers(level).filter(({ layer }) => isSource(level, layer.id));
  const drawn = plainLayers(level).filter(
    (placed) => placed === rowOf(placed) && placed.layer.cells.regions.size > 0,
  );
  function choose(chosen: RulesOffer | undefined): void {
    setOffer(chosen);
    setError(undefined);
  }
  async function submit(): Promise<void> {
    if (!offer) return;
    setBusy(true);
    try {
      await addChosenAutoLayer(name.trim() || offer.name, offer, from);
    } catch (thrown) {
      setError(messageOf(thrown));
      setBusy(false);
    }
  }
  return (
    <Modal title="New auto layer" width={440}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <p className="muted">You paint values, such as wall or water, and rules draw the art.</p>
        <Field label="Name" stacked>
          <input className="input" value={name} onChange={({ target }) => setTyped(target.value)} />
        </Field>
        <Field label="Rules" stacked>
          <select
            className="input"
            value={offer && offers.indexOf(offer)}
            onChange={({ target }) => choose(offers[Number(target.value)])}
          >
            {Object.entries(KINDS).map(
              ([kind, { label }]) =>
                offers.some((each) => each.kind === kind) && (
                  <optgroup key={kind} label={label}>
                    {offers.map(
                      (each, at) =>
                        each.kind === kind && (
                          <option key={at} value={at}>
                            {each.label}
                          </option>
                        ),
                    )}
                  </optgroup>
                ),
            )}
          </select>
        </Field>
        {builtIn.length > 0 && (
          <Choices
            label="Built in"
            value={offer?.kind === 'builtIn' ? offer.key : ''}
            options={Object.fromEntries(builtIn.map(({ key, label }) => [key, label]))}
            pictureOf={previewAddress}
            onChange={(key) => choose(builtIn.find((each) => each.key === key))}
          />
        )}
        <p className="muted">
          {offer
            ? KINDS[offer.kind].about
            : 'The built-in rules do not fit this map’s cells. Add a tileset first.'}
        </p>
        <Field label="Source" stacked>
          <select className="input" value={from} onChange={({ target }) => setFrom(Number(target.value))}>
            <option value={0}>New values, to paint</option>
            {sources.toReversed().map((placed) => (
              <option key={placed.layer.id} value={placed.layer.id}>
                The values of {titleOf(rowOf(placed).layer)}
              </option>
            ))}
            {drawn.toReversed().map(({ layer }) => (
              <option key={layer.id} value={layer.id}>
                Turn the tiles of {titleOf(layer)} into values
              </option>
            ))}
          </select>
        </Field>
        {error && (
          <p className="auto-fault" role="alert">
            {error}
          </p>
        )}
        <FormActions
          submit={offer?.kind === 'new' ? 'Add, and make rules' : 'Add'}
          disabled={isBusy || !offer}
        />
      </form>
    </Modal>
  );
}
