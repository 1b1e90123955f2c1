import './autoLayers.css';
import { Dices, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { withRules } from '../../edit/autoLayers/adding';
import { faultOf, setAuto, setBiomes, setSource } from '../../edit/autoLayers/settings';
import { titleOf } from '../../edit/layers/change';
import { isSource, paintedLayers, rowOf } from '../../edit/layers/rows';
import { isLayersChoice, withOption } from '../../edit/ruleEditing/groups';
import { findLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { fileName, folderOf, type ProjectPath } from '../../level/paths';
import { AUTO, type AutoLayer, biomesOf, findAutoLayer } from '../../level/rules/autoLayer';
import { findTileset, optionOf, type RuleGroup, type RuleSet } from '../../level/rules/ruleSet';
import { editLevel } from '../../store/editing/editing';
import { projectRules, ruleFilesOf } from '../../store/rules/choosing';
import { openRules } from '../../store/rules/rulesEditor';
import { notify } from '../../store/shell/shell';
import { getState, levelOf, useStore } from '../../store/store';
import { decodeImages } from '../../store/view/decodeImages';
import { Field, NumberInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { withoutEnding } from '../../formats/ruleSet/words';

const SEEDS = 10_000_000;

function takeRules(id: number, path: ProjectPath): void {
  editLevel('Set rules', (level) =>
    setAuto(withRules(level, projectRules(getState().project, level, path, false)), id, AUTO.rules, {
      type: 'file',
      value: path,
    }),
  );
  void decodeImages(levelOf(getState()));
}

interface TicksProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly ticked: readonly string[];
  readonly onChange: (ticked: string[]) => void;
}

function Ticks({ label, names, ticked, onChange }: TicksProps): ReactNode {
  if (names.length === 0) return null;
  const others = (name: string): string[] => ticked.filter((each) => each && each !== name);
  return (
    <fieldset className="auto-options">
      <legend className="muted">{label}</legend>
      {names.map((name) => (
        <label key={name} className="beside" title={name}>
          <input
            type="checkbox"
            checked={ticked.includes(name)}
            onChange={({ target }) => onChange([...others(name), ...(target.checked ? [name] : [])])}
          />
          <span className="clipped">{name}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Options({ level, auto, ruleSet }: { level: Level; auto: AutoLayer; ruleSet: RuleSet }): ReactNode {
  const { groups } = ruleSet;
  const optional = groups.filter(isLayersChoice);
  const isOn = (group: RuleGroup): boolean => auto.options.includes(optionOf(group));
  function setOptions(names: string[]): void {
    const group = optional.find((each) => names.includes(each.name) !== isOn(each));
    if (group) editLevel('Set optional rules', (old) => withOption(old, auto, group, !isOn(group)));
  }
  return (
    <>
      <Ticks
        label="Optional rules"
        names={optional.map(({ name }) => name)}
        ticked={optional.filter(isOn).map(({ name }) => name)}
        onChange={setOptions}
      />
      <Ticks
        label="The map’s biome"
        names={[...new Set(groups.flatMap(({ biomes }) => biomes))]}
        ticked={biomesOf(level, ruleSet)}
        onChange={(biomes) => editLevel('Set biome', (old) => setBiomes(old, ruleSet, biomes))}
      />
    </>
  );
}

function SourceField({ level, auto: { group, source } }: { level: Level; auto: AutoLayer }): ReactNode {
  const others = paintedLayers(level).filter(
    ({ layer, parent }) => parent !== group && isSource(level, layer.id),
  );
  function take(sourceId: number): void {
    editLevel('Set source', (old) => setSource(old, group.layer.id, sourceId));
    if (source?.layer.cells.regions.size && !findLayer(levelOf(getState()), source.layer.id))
      notify({
        kind: 'info',
        text: 'No layer draws from its old values, so they were removed. Undo brings them back.',
      });
  }
  return (
    <Field label="Source" about="The values that its rules draw from">
      <select
        className="input"
        value={!source ? '' : source.parent === group ? 0 : source.layer.id}
        onChange={({ target }) => take(Number(target.value))}
      >
        {!source && <option value="">None</option>}
        <option value={0}>Its own values</option>
        {others.toReversed().map((placed) => (
          <option key={placed.layer.id} value={placed.layer.id}>
            {titleOf(rowOf(placed).layer)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function AutoLayerSettings({ id }: { id: number }): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const project = useStore((state) => state.project);
  const auto = findAutoLayer(level, id);
  if (!auto) return null;
  const [fault, ruleSet] = [faultOf(level, auto), auto.rules?.ruleSet];
  const setSeed = (value: number): void =>
    editLevel('Set seed', (old) => setAuto(old, id, AUTO.seed, { type: 'int', value }));
  return (
    <>
      {fault && (
        <p className="auto-fault" role="status">
          {fault} Until that is mended, the art stays as it is.
        </p>
      )}
      {ruleSet && !findTileset(level, ruleSet.tileset) && (
        <button type="button" className="button" onClick={() => takeRules(id, auto.path)}>
          Add the tileset
        </button>
      )}
      <div className="field" title={auto.path}>
        <span aria-hidden>Rules</span>
        <span className="beside">
          <select
            className="input"
            aria-label="Rule set"
            value={auto.path}
            onChange={({ target }) => takeRules(id, target.value)}
          >
            {[...new Set([...ruleFilesOf(project), auto.path])].map((path) => (
              <option key={path} value={path}>
                {withoutEnding(fileName(path)).replace(/^tilewalk-(.+)/, '$1 (built in)')}
                {folderOf(path) && ` in ${folderOf(path)}`}
              </option>
            ))}
          </select>
          <IconButton small label="Edit the rules" icon={SquarePen} onClick={() => openRules(id)} />
        </span>
      </div>
      <SourceField level={level} auto={auto} />
      <div className="field" title="Another seed gives other random choices">
        <span aria-hidden>Seed</span>
        <span className="beside">
          <NumberInput
            label="Layer seed"
            whole
            least={0}
            most={2 ** 31 - 1}
            value={auto.seed}
            onCommit={setSeed}
          />
          <IconButton
            small
            label="Another seed"
            icon={Dices}
            onClick={() => setSeed(Math.floor(Math.random() * SEEDS))}
          />
        </span>
      </div>
      {ruleSet && <Options level={level} auto={auto} ruleSet={ruleSet} />}
    </>
  );
}
