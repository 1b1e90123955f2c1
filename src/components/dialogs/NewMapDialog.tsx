import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isSquare } from '../../edit/painting/cellShape';
import { checkPlan } from '../../edit/map/newLevel';
import { DEFAULT_LEVEL, type Level } from '../../level/level';
import { fileName } from '../../level/paths';
import { autoLayersOf } from '../../level/rules/autoLayer';
import type { Wrap } from '../../level/meaning/settings';
import { isPlatformer } from '../../play';
import { previewAddress } from '../../storage/builtIn';
import { createMap, type NewMap } from '../../store/files/newMap';
import { closeDialog, messageOf } from '../../store/shell/shell';
import { levelOf, useStore } from '../../store/store';
import { isBuiltIn } from '../../store/tilesets/builtInArt';
import { Choices, Field } from '../controls/Fields';
import { WRAP_LABELS } from '../level/LevelSettings';
import { Modal } from './Modal';
import { useCellFields } from './useCellFields';

const STARTS = { lawn: 'Lawn', forest: 'Forest', dungeon: 'Dungeon', ground: 'Platformer' };

type Start = keyof typeof STARTS;

/** A map most likely wants the built-in rule set of the one beside it, or else its movement. */
const startOf = (level: Level): Start =>
  (['forest', 'dungeon', 'ground'] as const).find((name) =>
    autoLayersOf(level).some(({ path }) => fileName(path).startsWith(`tilewalk-${name}`)),
  ) ?? (isPlatformer(level) ? 'ground' : 'lawn');

export function NewMapDialog({ inProject }: { inProject: boolean }): ReactNode {
  const projectName = useStore(({ project }) => project.name);
  const { cells, fields } = useCellFields(useStore((state) => (inProject ? levelOf(state) : DEFAULT_LEVEL)));
  const [tiles, setTiles] = useState<NewMap['tiles']>(inProject ? 'same' : 'built-in');
  const hasBuiltInTiles = useStore((state) => isBuiltIn(levelOf(state).tilesets[0]?.tileset.path ?? ''));
  const [wrap, setWrap] = useState<Wrap | 'infinite'>('none');
  const [start, setStart] = useState<Start>(
    useStore((state) => (inProject ? startOf(levelOf(state)) : 'lawn')),
  );
  const offersStart = isSquare(cells) && (tiles === 'built-in' || (tiles === 'same' && hasBuiltInTiles));
  const [error, setError] = useState<string>();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const plan = {
      width: Number(form.get('width')),
      height: Number(form.get('height')),
      tileSize: cells.tileWidth,
      cells,
      wrap: wrap === 'infinite' ? 'none' : wrap,
      infinite: wrap === 'infinite',
    } as const;
    try {
      checkPlan(plan);
    } catch (refusal) {
      setError(messageOf(refusal));
      return;
    }
    closeDialog();
    const rules = offersStart && start !== 'lawn' ? start : undefined;
    void createMap({ ...plan, name: form.get('name') as string, tiles, rules, inProject });
  }

  return (
    <Modal title={inProject ? `New map in “${projectName}”` : 'New map'} width={420}>
      <form className="form" noValidate onSubmit={onSubmit}>
        <Field label="Name" stacked>
          <input className="input" name="name" defaultValue="My level" autoComplete="off" />
        </Field>
        <div className="columns">
          <Field label="Width (cells)" stacked>
            <input className="input" name="width" type="number" defaultValue={24} />
          </Field>
          <Field label="Height (cells)" stacked>
            <input className="input" name="height" type="number" defaultValue={18} />
          </Field>
        </div>
        {fields}
        <Choices
          label="Wrap"
          value={wrap}
          options={{ ...WRAP_LABELS, infinite: 'Infinite' }}
          onChange={setWrap}
        />
        <p className="muted">
          Where a map wraps, walking off one edge leads in at the other. An infinite map grows as you paint.
        </p>
        <Choices
          label="Tiles"
          value={tiles}
          options={{
            ...(inProject && { same: 'As in the open map' }),
            'built-in': 'Built-in',
            none: 'My own art',
          }}
          onChange={setTiles}
        />
        {offersStart && (
          <Choices
            label="Start as"
            value={start}
            options={STARTS}
            pictureOf={previewAddress}
            onChange={setStart}
          />
        )}
        {tiles === 'built-in' && !isSquare(cells) && (
          <p className="muted">The built-in tiles are square, so this map starts empty.</p>
        )}
        {error && (
          <p className="form-error" role="alert">
            {error}
          </p>
        )}
        <div className="dialog-actions">
          <button type="button" className="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            Create
          </button>
        </div>
      </form>
    </Modal>
  );
}
