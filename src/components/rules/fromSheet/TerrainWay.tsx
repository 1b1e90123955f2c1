import '../../terrain/terrainDialogs.css';
import './fromSheet.css';
import { type ReactNode, type SubmitEvent, useMemo, useState } from 'react';
import { canLieBetween } from '../../../edit/autoLayers/fromTerrain/terrainRules';
import { firstPicks, madeFrom, type ValuePick } from '../../../edit/autoLayers/fromTerrain/picks';
import { canAddValue, valuesFor } from '../../../edit/autoLayers/reuse/ownValues';
import { fitsOnSheet } from '../../../edit/terrain/planning';
import { type Rules, rulesOf } from '../../../edit/terrain/rules';
import type { TilesetUse } from '../../../level/level';
import { findTileset, withRuleSet } from '../../../level/rules/ruleSet';
import { counted } from '../../../level/wording';
import { editLevel } from '../../../store/editing/editing';
import { Dropdown } from '../../controls/Fields';
import { Modal } from '../../dialogs/Modal';
import { drawMarks } from '../../terrain/drawMarks';
import { LayoutPicker } from '../../terrain/LayoutPicker';
import { PlanPane } from '../../terrain/PlanPane';
import { SampleMap } from '../../terrain/Sample';
import { SheetPane } from '../../terrain/SheetPane';
import { usePlan } from '../../terrain/usePlan';
import type { WayProps } from '../openRules';
import { Actions } from './Actions';

const LAYOUT = 'layout';
const NO_TILES: ReadonlySet<number> = new Set();
const EDGES = { within: 'Within the cells', between: 'Between the cells' };

interface FormProps extends WayProps {
  readonly use: TilesetUse;
  readonly sheets: readonly TilesetUse[];
  readonly onTileset: (firstGid: number) => void;
}

function Form({ level, auto, ruleSet, onDone, use, sheets, onTileset }: FormProps): ReactNode {
  const sets = rulesOf(use);
  // A layout makes a set of its own, which is never stored.
  const bare = useMemo(() => ({ ...use, tileset: { ...use.tileset, terrainSets: [] } }), [use]);
  const planning = usePlan(bare, 'Terrain');
  const [source, setSource] = useState(sets.length > 0 ? '0' : LAYOUT);
  const [edges, setEdges] = useState<keyof typeof EDGES>('within');
  const [changed, setChanged] = useState<Readonly<Record<string, ValuePick>>>({});
  const isLayout = source === LAYOUT;
  const rules: Rules | undefined = isLayout ? planning.rules : sets[Number(source)];
  const nameOf = (terrain: number): string =>
    isLayout && terrain === rules?.outside ? 'Around it' : (rules?.set.terrains[terrain - 1]?.name ?? '');
  const keyOf = (terrain: number): string =>
    `${source} ${isLayout ? Number(terrain === rules?.outside) : terrain}`;
  const picks = (rules ? firstPicks(level, ruleSet, rules) : []).map(
    ([terrain, pick]) => [terrain, changed[keyOf(terrain)] ?? pick] as const,
  );
  const mayLieBetween = !!rules && canLieBetween(rules) && level.orientation === 'orthogonal';
  const choice = rules && { rules, picks, isBetween: mayLieBetween && edges === 'between', isLayout };
  const made = choice && madeFrom(level, ruleSet, choice);
  const options = {
    ...Object.fromEntries(valuesFor(level, ruleSet).map(({ value, name }) => [value, name])),
    ...(canAddValue(level, ruleSet) && { new: 'A new value' }),
    empty: 'Empty cells',
    none: 'Not drawn',
  };

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (made)
      editLevel('Rules from a terrain', (now) =>
        withRuleSet(made.withValues(now), auto.path, made.ruleSet()),
      );
    onDone();
  }

  function faultOf(): string | undefined {
    if (isLayout && !fitsOnSheet(use.tileset, planning.plan.layout))
      return 'This layout is larger than the sheet.';
    return made?.count ? undefined : 'Choose a value for a terrain that has tiles.';
  }

  return (
    <form className="terrain-dialog" onSubmit={onSubmit}>
      <div className="terrain-side">
        <div className={isLayout ? 'sheet-fields paired' : 'sheet-fields'}>
          {sets.length > 0 && (
            <Dropdown
              label="Start from"
              value={source}
              options={{
                ...Object.fromEntries(sets.map(({ set }, at) => [at, set.name || 'Unnamed set'])),
                [LAYOUT]: 'A layout on the sheet',
              }}
              onChange={setSource}
            />
          )}
          {mayLieBetween && <Dropdown label="Edges" value={edges} options={EDGES} onChange={setEdges} />}
          {picks.map(([terrain, pick]) => (
            <Dropdown<string>
              key={terrain}
              label={nameOf(terrain) || `Terrain ${terrain}`}
              value={String(pick)}
              options={options}
              onChange={(next) =>
                setChanged({ ...changed, [keyOf(terrain)]: Number(next) || (next as ValuePick) })
              }
            />
          ))}
        </div>
        {isLayout && <LayoutPicker layout={planning.plan.layout} onPick={planning.pickLayout} />}
        <div className="terrain-result">
          {made && <SampleMap level={made.sample} width={304} label="Sample" />}
          <Actions
            about={`This makes ${counted(made?.count ?? 0, 'rule')}, which you can then change by hand.`}
            fault={faultOf()}
            label="Add rules"
            onCancel={onDone}
          />
        </div>
      </div>
      {isLayout ? (
        <PlanPane planning={planning} sheets={sheets} onTileset={onTileset} />
      ) : (
        <SheetPane
          use={use}
          tilesets={sheets}
          onTileset={onTileset}
          hint="The marks of the terrain set. The rules are made from them once, and do not follow later changes."
          chosen={NO_TILES}
          reveal={use.firstGid + (rules?.set.tiles[0]?.tileId ?? 0)}
          decorate={(context, gid, slot) =>
            rules && drawMarks(context, planning.sheet.face, slot, rules.set, gid - use.firstGid)
          }
          onDrag={() => undefined}
        >
          {null}
        </SheetPane>
      )}
    </form>
  );
}

/** A rule set has one sheet, so another can be chosen only while it has no rules. */
export function TerrainWay(props: WayProps): ReactNode {
  const { level, ruleSet, onDone } = props;
  const own = findTileset(level, ruleSet.tileset);
  const values = ruleSet.values && findTileset(level, ruleSet.values);
  const isEmpty = ruleSet.groups.every(({ rules }) => rules.length === 0);
  const sheets = level.tilesets.filter(
    (use) => (isEmpty ? use !== values : use === own) && (use.tileset.image ?? use.tileset.terrainSets[0]),
  );
  const [firstGid, setFirstGid] = useState(own?.firstGid);
  const use = sheets.find((each) => each.firstGid === firstGid) ?? sheets[0];
  return (
    <Modal title="Rules from a terrain" width={use ? 1140 : 420} onClose={onDone}>
      {use ? (
        <Form key={use.firstGid} {...props} use={use} sheets={sheets} onTileset={setFirstGid} />
      ) : (
        <p>
          The tileset of these rules has neither a sheet nor a terrain. Make the rules from an example
          instead.
        </p>
      )}
    </Modal>
  );
}
