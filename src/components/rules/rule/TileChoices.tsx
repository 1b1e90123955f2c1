import { FlipHorizontal2, FlipVertical2, RotateCw, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Picking, pickingOf, turnedChoices, withPick } from '../../../edit/ruleEditing/choices';
import type { TilesetUse } from '../../../level/level';
import { idAtPlace, type Rule } from '../../../level/rules/ruleSet';
import { editRule } from '../../../store/rules/changing';
import { Choices } from '../../controls/Fields';
import { IconButton } from '../../controls/IconButton';
import { TileSheet } from '../../palette/TileSheet';
import { useBlockDrag } from '../../palette/useBlockDrag';
import { PiecesPicture } from '../pictures';
import { Anchor } from './Anchor';

const PICKINGS = { one: 'Tile or stamp', tiles: 'Random tiles', stamps: 'Random stamps' };

const HINTS = {
  one: 'Click a tile below, or drag over a stamp.',
  tiles: 'Click tiles below, or drag over several.',
  stamps: 'Drag over each stamp below.',
};

const TURNS = [
  ['flipX', 'Flip the tiles left to right', FlipVertical2],
  ['flipY', 'Flip the tiles upside down', FlipHorizontal2],
  ['right', 'Turn the tiles', RotateCw],
] as const;

const MOST_SHOWN = 60;

/** What a rule draws, over the sheet to pick it from. */
export function TileChoices({ use, rule: { id, choices } }: { use: TilesetUse; rule: Rule }): ReactNode {
  const [picking, setPicking] = useState<Picking>(pickingOf(choices));
  const [zoom, setZoom] = useState<number>();
  const [dragged, onDrag] = useBlockDrag((block) =>
    editRule('Pick tiles', id, (rule) => ({ choices: withPick(rule.choices, picking, use, block) })),
  );
  const own = useMemo(
    () =>
      choices
        .flat()
        .flatMap((piece) => idAtPlace(use.tileset, piece) ?? [])
        .map((tile) => use.firstGid + tile),
    [choices, use],
  );
  const chosen = useMemo(() => new Set(dragged?.gids ?? own), [dragged, own]);
  const [first] = choices;
  return (
    <>
      <div className="beside">
        <h3 className="spacer">Draw this</h3>
        {TURNS.map(([turn, label, icon]) => (
          <IconButton
            key={turn}
            small
            label={label}
            icon={icon}
            disabled={!first}
            onClick={() => editRule('Turn tiles', id, { choices: turnedChoices(choices, turn) })}
          />
        ))}
      </div>
      <div className="rule-tiles">
        {first ? <Anchor id={id} use={use} pieces={first} /> : <div className="rule-anchor" />}
        <Choices label="Tiles" value={picking} options={PICKINGS} onChange={setPicking} />
        <div className="rule-choices">
          {choices.length < 2 && <p className="row-note">{HINTS[picking]}</p>}
          {(choices.length > 1 ? choices : []).slice(0, MOST_SHOWN).map((pieces, at) => (
            <button
              key={at}
              type="button"
              aria-label={`Take out choice ${at + 1}`}
              title="Take out"
              onClick={() => editRule('Take out tiles', id, { choices: choices.toSpliced(at, 1) })}
            >
              <PiecesPicture use={use} pieces={pieces} size={32} />
              <X size={12} />
            </button>
          ))}
          {choices.length > MOST_SHOWN && <p className="row-note">and {choices.length - MOST_SHOWN} more</p>}
        </div>
      </div>
      <TileSheet
        aria-label="Tiles of the rule"
        use={use}
        zoom={zoom}
        onZoom={setZoom}
        chosen={chosen}
        reveal={own.at(-1)}
        onDrag={onDrag}
      />
    </>
  );
}
