import '../../terrain/terrainDialogs.css';
import './example.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Stamp } from '../../../edit/painting/stamp';
import { turnedStamp } from '../../../edit/painting/stampTurns';
import { Refusal } from '../../../edit/refusal';
import {
  closedUp,
  dressedWith,
  isBlock,
  stamped,
  stretched,
  tileOfGid,
  undressed,
  withShape,
  withValue,
} from '../../../edit/ruleExample/dressing';
import { exampleFromSelection } from '../../../edit/ruleExample/fromSelection';
import { withExample } from '../../../edit/ruleExample/learn';
import { cellOf, readyMade, withReadyMade } from '../../../edit/ruleExample/patch';
import { valuesIn } from '../../../edit/ruleExample/samples';
import { artAt, trialOf, withoutDetails } from '../../../edit/ruleExample/trial';
import { withoutFlips } from '../../../level/cells/gid';
import type { Point } from '../../../level/geometry/plane';
import { DEFAULT_LEVEL, type TilesetUse } from '../../../level/level';
import { type Example, EXAMPLE_LIMITS, type ExampleTile } from '../../../level/rules/example';
import { findTileset, withRuleSet } from '../../../level/rules/ruleSet';
import { sheetLayout } from '../../../level/tileset';
import { choose, editLevel } from '../../../store/editing/editing';
import { useStore } from '../../../store/store';
import { Dropdown } from '../../controls/Fields';
import { Modal } from '../../dialogs/Modal';
import { useBlockDrag } from '../../palette/useBlockDrag';
import { SheetPane } from '../../terrain/SheetPane';
import type { WayProps } from '../openRules';
import { Cave } from './Cave';
import { hintFor } from './hints';
import { LackingShapes } from './LackingShapes';
import { materialsOf } from './materials';
import { PatchView, type Touch } from './PatchView';
import { type Pen, PenBar } from './PenBar';
import { useSteps } from './useSteps';

/** In CSS pixels. */
const SHEET_WIDTH = 370;

const TITLE = 'Rules from an example';

const TAKEN = {
  values: 'Taken from the selection, with its values.',
  solid: 'Taken from the selection, where solid cells count as the value.',
  filled: 'Taken from the selection, where filled cells count as the value.',
};

const MIRRORS = { none: 'Never', x: 'Sideways', xy: 'Sideways and upside down' };

function Workbench({ level, auto, ruleSet, onDone, use }: WayProps & { use: TilesetUse }): ReactNode {
  const selection = useStore(({ desk }) => desk.editor.selection);
  const { values, nameOf, colourOf, coverOf } = useMemo(
    () => materialsOf(level, ruleSet, use),
    [level, ruleSet, use],
  );
  const [value, setValue] = useState(values[0] ?? 1);
  const { now: example, change: step, undo, redo } = useSteps(ruleSet.example ?? readyMade(value));
  const [pen, setPen] = useState<Pen>({ draws: 'tiles', erases: false });
  const [stamp, setStamp] = useState<Stamp>();
  const [picked, setPicked] = useState<Stamp>();
  const [note, setNote] = useState<{ text: string; about: Example }>();

  const [tookSelection, setTookSelection] = useState(false);
  const [dressing, setDressing] = useState<{ from: Example; to: Example; block: Stamp }>();
  const isJustDressed = dressing?.to === example && dressing.block === stamp;

  const say = (text: string): void => setNote({ text, about: example });

  function change(next: Example): void {
    if (valuesIn(next).length <= EXAMPLE_LIMITS.values) step(next);
    else say(`An example can have at most ${EXAMPLE_LIMITS.values - 1} values.`);
  }

  const grow = (next: Example): void =>
    next === example ? say('The example has no room for another patch.') : change(next);

  const learned = useMemo(() => withExample(ruleSet, example, nameOf), [ruleSet, example, nameOf]);
  const look = useMemo(() => {
    const trial = trialOf(withoutDetails(learned), use, example);
    const guessAt = (cell: Point): ExampleTile[] => artAt(trial, use, cell);
    return { use, colourOf, guessAt, showsValues: pen.draws === 'values' };
  }, [learned, use, example, colourOf, pen.draws]);

  const [dragged, onDrag] = useBlockDrag((block) => {
    const taken = closedUp(block, (gid) => coverOf(gid) === 0);
    setPicked(block);
    setStamp(taken);
    setPen({ draws: pen.draws === 'values' ? 'tiles' : pen.draws, erases: false });
    // Until something else is drawn, another block takes the first one's place. A tree is too airy to be one.
    const isRetry = dressing?.to === example && taken.gids.every((gid) => gid && coverOf(gid) >= 0.5);
    const from = isRetry ? dressing.from : example;
    const to = dressedWith(from, use, taken, value);
    if (to === from) return;
    change(to);
    setDressing({ from, to, block: taken });
  });
  const chosen = useMemo(() => new Set((dragged ?? picked)?.gids.map(withoutFlips)), [dragged, picked]);
  const single = stamp?.gids.length === 1 ? stamp.gids[0] : undefined;

  function touched(before: Example, { cell, shift, erases }: Touch): Example {
    const isErasing = erases || pen.erases;
    if (pen.draws === 'values') return withValue(before, [cell], isErasing ? 0 : value);
    if (isErasing) return undressed(before, [cell]);
    if (!stamp) return before;
    if (shift || pen.draws === 'over') return stamped(before, use, stamp, cell, look.guessAt);
    return (isBlock(stamp) && cellOf(before, cell)?.value ? stretched : stamped)(before, use, stamp, cell);
  }

  function takeSelection(): void {
    try {
      if (!selection) throw new Refusal('First select a painted part of the map, then come back here.');
      const taken = exampleFromSelection(level, selection, { auto, use, value, coverOf });
      const next = { ...taken.example, mirror: example.mirror };
      change(next);
      setNote({ text: TAKEN[taken.valuesFrom], about: next });
      setTookSelection(true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }

  function keep(): void {
    if (undo) editLevel('Learn rules from an example', (now) => withRuleSet(now, auto.path, learned));
    // Painting comes next, and would stay inside it.
    if (tookSelection) choose({ selection: undefined });
    onDone();
  }

  return (
    <Modal title={TITLE} width={1248} onClose={keep}>
      <div className="example-dialog">
        <SheetPane
          use={use}
          tilesets={[use]}
          onTileset={() => undefined}
          side={
            ([32, 24] as const).find((side) => side * sheetLayout(use.tileset).columns <= SHEET_WIDTH) ?? 16
          }
          hint="Click a tile, or drag over several. Blank rows and columns between them are left out."
          chosen={chosen}
          onDrag={onDrag}
        >
          <h3>Pick tiles</h3>
        </SheetPane>
        <div className="terrain-side">
          <PenBar
            {...{ pen, undo, redo }}
            onPen={setPen}
            onTurn={(turn) => setStamp(stamp && turnedStamp(DEFAULT_LEVEL, stamp, turn))}
          />
          <PatchView {...{ example, look, nameOf, touched }} onChange={change} />
          <p className="example-hint" role="status">
            {note?.about === example ? note.text : hintFor(example, pen, stamp, isJustDressed)}
          </p>
          <LackingShapes
            example={example}
            value={value}
            name={nameOf(value)}
            onFill={
              single ? (shape) => grow(withShape(example, value, shape, tileOfGid(use, single))) : undefined
            }
          />
        </div>
        <div className="terrain-side">
          <Cave ruleSet={learned} example={example} look={look} />
          <Dropdown
            label="Mirror tiles"
            value={example.mirror}
            options={MIRRORS}
            onChange={(mirror) => change({ ...example, mirror })}
          />
        </div>
      </div>
      <div className="dialog-actions example-actions">
        <button type="button" className="button" onClick={takeSelection}>
          Learn from the selection
        </button>
        <button type="button" className="button" onClick={() => grow(withReadyMade(example, value))}>
          Add a patch
        </button>
        <button
          type="button"
          className="button"
          onClick={() => change({ ...readyMade(value), mirror: example.mirror })}
        >
          Start again
        </button>
        {values.length > 1 && (
          <Dropdown
            label="Value"
            value={String(value)}
            options={Object.fromEntries(values.map((each) => [each, nameOf(each)]))}
            onChange={(next) => setValue(Number(next))}
          />
        )}
        <span className="spacer" />
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button type="button" className="button primary" onClick={keep}>
          Use these rules
        </button>
      </div>
    </Modal>
  );
}

/** Closing it keeps the rules, as one undo step. Only Cancel drops the work. */
export function ExampleDialog(props: WayProps): ReactNode {
  const use = findTileset(props.level, props.ruleSet.tileset);
  if (!use || use.tileset.missing) return <p>This map lacks the tileset that these rules draw with.</p>;
  return <Workbench {...props} use={use} />;
}
