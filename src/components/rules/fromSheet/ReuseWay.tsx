import '../../terrain/terrainDialogs.css';
import './fromSheet.css';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import {
  blockOf,
  copiesAlone,
  type Copy,
  countOffSheet,
  movedPlace,
  placesOf,
} from '../../../edit/autoLayers/reuse/copying';
import { canAddValue, nextValue, valuesFor } from '../../../edit/autoLayers/reuse/ownValues';
import { reused, sampleOfGroups } from '../../../edit/autoLayers/reuse/reusing';
import { areaBetween } from '../../../edit/painting/shapes';
import type { TilesetUse } from '../../../level/level';
import { contains, ORIGIN, type Point, type Rect, samePoint } from '../../../level/geometry/plane';
import { findTileset, idAtPlace, type SheetPlace } from '../../../level/rules/ruleSet';
import { counted } from '../../../level/wording';
import { placesFor } from '../../../project/project';
import { isSeeThrough } from '../../../render/tiles/seeThrough';
import { edit } from '../../../store/editing/editing';
import { openRules } from '../../../store/rules/rulesEditor';
import { getState } from '../../../store/store';
import { art } from '../../../store/view/art';
import { Choices, Dropdown } from '../../controls/Fields';
import { Modal } from '../../dialogs/Modal';
import { stampOf } from '../../palette/layout';
import type { SheetDrag } from '../../palette/sheetDrag';
import { SampleMap } from '../../terrain/Sample';
import { SheetPane } from '../../terrain/SheetPane';
import type { WayProps } from '../openRules';
import { Actions } from './Actions';

const HINTS = {
  to: 'Click where the top left of the block goes. The outlines show the tiles that the copy will use.',
  from: 'Drag over the tiles that move. The rules keep any others where they are.',
};

/** By whether the copy is for another sheet, and then for another value. */
const OUTCOMES = [
  ['The copy is added, and the original is turned off.', 'The copy is added to these rules, for that value.'],
  [
    'This layer gets a new rule file. The old one stays.',
    'The copy gets a new auto layer, on the same values.',
  ],
];

const NO_BLOCK: Rect = { ...ORIGIN, width: 1, height: 1 };

function Form({ level, auto, ruleSet, onDone, own }: WayProps & { readonly own: TilesetUse }): ReactNode {
  const [which, setWhich] = useState('all');
  const [drawn, setDrawn] = useState('same');
  const [part, setPart] = useState<keyof typeof HINTS>('to');
  const [firstGid, setFirstGid] = useState(own.firstGid);
  const [place, setPlace] = useState<{ block?: Rect; at?: Point }>({});
  const [dragged, setDragged] = useState<readonly number[]>();
  const valueSheet = ruleSet.values && findTileset(level, ruleSet.values);
  const sheets = level.tilesets.filter((each) => each.tileset.image && each !== valueSheet);
  const target = sheets.find((each) => each.firstGid === firstGid) ?? own;
  const groups = ruleSet.groups.filter((_, at) => which === 'all' || which === `group ${at}`);
  const block = place.block ?? blockOf(groups) ?? NO_BLOCK;
  const copy: Copy = {
    groups,
    from: own.tileset,
    to: target.tileset,
    block,
    at: place.at ?? block,
    value: drawn === 'new' ? nextValue(level, ruleSet) : Number(drawn.replace('value ', '')) || undefined,
    isOpaque: (id) => !isSeeThrough(art, level, target.firstGid + id),
  };
  const shown = part === 'from' ? own : target;
  const gidAt = (at: SheetPlace): number => shown.firstGid + (idAtPlace(shown.tileset, at) ?? NaN);
  const moving = placesOf(groups).filter(({ column, row }) => contains(block, { x: column, y: row }));
  const gids = moving.map((at) => gidAt(part === 'from' ? at : movedPlace(copy, at)));

  function onDrag({ layout, path, last, phase }: SheetDrag): void {
    const area = areaBetween(path[0].slot, last.slot);
    setDragged(part === 'from' && phase === 'moving' ? stampOf(layout, area).gids : undefined);
    if (phase === 'cancelled') return;
    if (part === 'to') setPlace({ ...place, at: last.slot });
    else if (phase === 'done') {
      setPlace({ block: area });
      setPart('to');
    }
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    let groupId = auto.group.layer.id;
    edit('Reuse rules', (editor) => {
      const done = reused(editor, auto, ruleSet, copy, placesFor(getState().project));
      groupId = done.groupId;
      return done.editor;
    });
    onDone();
    if (target !== own) openRules(groupId);
  }

  const lost = countOffSheet(copy);
  const isUnchanged = target === own && samePoint(copy.at, block) && copy.value === undefined;

  return (
    <form className="terrain-dialog" onSubmit={onSubmit}>
      <div className="terrain-side">
        <div className="sheet-fields">
          <Dropdown<string>
            label="Copy"
            value={which}
            options={{
              all: 'All the rules',
              ...Object.fromEntries(
                ruleSet.groups.map(({ name }, at) => [`group ${at}`, name || 'Unnamed group']),
              ),
            }}
            onChange={(next) => {
              setWhich(next);
              setPlace({});
            }}
          />
          <Dropdown<string>
            label="Draw it on"
            value={drawn}
            options={{
              same: 'The same values',
              ...Object.fromEntries(
                valuesFor(level, ruleSet).map(({ value, name }) => [`value ${value}`, name]),
              ),
              ...(canAddValue(level, ruleSet) && { new: 'A new value' }),
            }}
            onChange={setDrawn}
          />
        </div>
        <SampleMap
          level={sampleOfGroups(level, own.tileset, { ...ruleSet, groups })}
          width={304}
          label="The original"
        >
          The original
        </SampleMap>
        <div className="terrain-result">
          <SampleMap
            level={sampleOfGroups(level, target.tileset, copiesAlone(ruleSet, copy))}
            width={304}
            label="The copy"
          >
            The copy
          </SampleMap>
          <Actions
            about={
              isUnchanged
                ? 'Point at another block, or choose another sheet or value.'
                : (OUTCOMES[Number(target !== own)]?.[Number(copy.value !== undefined)] ?? '')
            }
            fault={
              lost > 0
                ? `${counted(lost, 'tile')} would lie off the sheet. Point further in, or move fewer tiles.`
                : undefined
            }
            isReady={!isUnchanged}
            label="Copy"
            onCancel={onDone}
          />
        </div>
      </div>
      <SheetPane
        key={shown.firstGid}
        use={shown}
        tilesets={part === 'from' ? [] : sheets}
        onTileset={setFirstGid}
        hint={HINTS[part]}
        chosen={new Set(dragged ?? gids)}
        reveal={
          gidAt(
            part === 'from' ? { column: block.x, row: block.y } : { column: copy.at.x, row: copy.at.y },
          ) || 0
        }
        onDrag={onDrag}
      >
        <Choices
          label="Point out"
          value={part}
          options={{ from: 'What moves', to: 'Where it goes' }}
          onChange={setPart}
        />
      </SheetPane>
    </form>
  );
}

export function ReuseWay(props: WayProps): ReactNode {
  const own = findTileset(props.level, props.ruleSet.tileset);
  return (
    <Modal title="Reuse rules" width={own?.tileset.image ? 1140 : 420} onClose={props.onDone}>
      {own?.tileset.image ? (
        <Form {...props} own={own} />
      ) : (
        <p>Only rules whose tiles lie on one sheet of this map can be moved to another block.</p>
      )}
    </Modal>
  );
}
