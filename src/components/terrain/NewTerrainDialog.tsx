import './terrainDialogs.css';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { PATCH } from '../../edit/terrain/layouts';
import { type TerrainPlan, withNewTerrain } from '../../edit/terrain/newTerrain';
import { fitsOnSheet } from '../../edit/terrain/planning';
import { changeTileset } from '../../edit/tilesets/tiles';
import { resolveGid, type TilesetUse } from '../../level/level';
import type { TerrainSet } from '../../level/tileset';
import { unusedName } from '../../level/wording';
import { editLevel } from '../../store/editing/editing';
import { getState, levelOf, useStore } from '../../store/store';
import { chooseTerrain, swatchesOf } from '../../store/editing/terrain';
import { Field } from '../controls/Fields';
import { Modal } from '../dialogs/Modal';
import { LayoutPicker } from './LayoutPicker';
import { PlanPane } from './PlanPane';
import { Sample } from './Sample';
import { usePlan } from './usePlan';
import { closeDialog } from '../../store/shell/shell';

function aboutPlan({ layout, innerAt, surroundings }: TerrainPlan, host: TerrainSet | undefined): string {
  const border = surroundings === undefined ? 'empty cells' : `tile ${surroundings}`;
  const about = host
    ? `It joins the set “${host.name}”, and mixes with its terrains.`
    : `It borders on ${border}.`;
  return layout.name === PATCH.name && !innerAt
    ? `${about} If the sheet has inner corners for it, point them out.`
    : about;
}

interface FormProps {
  readonly use: TilesetUse;
  readonly sheets: readonly TilesetUse[];
  readonly onTileset: (firstGid: number) => void;
}

function Form({ use, sheets, onTileset }: FormProps): ReactNode {
  const { firstGid, tileset } = use;
  const planning = usePlan(use);
  const { plan, made, rules } = planning;
  const fallbackName = unusedName('My terrain', swatchesOf(sheets));
  const fits = fitsOnSheet(tileset, plan.layout);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = (new FormData(event.currentTarget).get('name') as string).trim() || fallbackName;
    editLevel('New terrain', (level) =>
      changeTileset(level, firstGid, (now) => withNewTerrain(now, plan, name).tileset),
    );
    closeDialog();
    chooseTerrain({ firstGid, setIndex: made.setIndex, terrain: made.terrain });
  }

  return (
    <form className="terrain-dialog" onSubmit={onSubmit}>
      <div className="terrain-side">
        <Field label="Name">
          <input className="input" name="name" defaultValue={fallbackName} autoComplete="off" />
        </Field>
        <LayoutPicker layout={plan.layout} onPick={planning.pickLayout} />
        <div className="terrain-result">
          {rules && <Sample rules={rules} terrain={made.terrain} width={304} />}
          <div className="terrain-actions">
            <p className={fits ? 'muted' : 'form-error'}>
              {fits
                ? aboutPlan(plan, tileset.terrainSets[made.setIndex])
                : 'This layout is larger than the sheet.'}
            </p>
            <button type="button" className="button" onClick={closeDialog}>
              Cancel
            </button>
            <button
              type="submit"
              className="button primary"
              disabled={!fits || !rules?.hasTiles(made.terrain)}
            >
              Create
            </button>
          </div>
        </div>
      </div>
      <PlanPane planning={planning} sheets={sheets} onTileset={onTileset} />
    </form>
  );
}

export function NewTerrainDialog(): ReactNode {
  const tilesets = useStore((state) => levelOf(state).tilesets);
  const [firstGid, setFirstGid] = useState(
    () => resolveGid(tilesets, getState().desk.editor.stamp.gids.find(Boolean) ?? 0)?.firstGid,
  );
  const sheets = tilesets.filter(({ tileset }) => tileset.image);
  const use = sheets.find((each) => each.firstGid === firstGid) ?? sheets[0];
  return (
    <Modal title="New terrain" width={1140}>
      {use && <Form key={use.firstGid} use={use} sheets={sheets} onTileset={setFirstGid} />}
    </Modal>
  );
}
