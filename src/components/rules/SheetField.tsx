import type { ReactNode } from 'react';
import { placedRules } from '../../edit/ruleEditing/rules';
import { fileName } from '../../level/paths';
import { nameOfTileset } from '../../level/rules/ruleSet';
import { valuesIn } from '../../level/rules/values';
import { editRules } from '../../store/rules/changing';
import { Dropdown } from '../controls/Fields';
import type { ShownRules } from './shown';

/** The choice of the art's tileset, while no rule has a tile of it or the map lacks it. */
export function SheetField({ level, ruleSet, looks: { use } }: ShownRules): ReactNode {
  const sheets = level.tilesets.filter(({ tileset }) => valuesIn(tileset, level.types).length === 0);
  const isInUse = [...placedRules(ruleSet).values()].some(({ rule }) => rule.choices.length > 0);
  if (use && (isInUse || sheets.length < 2)) return null;
  const wanted = 'path' in ruleSet.tileset ? fileName(ruleSet.tileset.path) : ruleSet.tileset.embedded;
  function choose(firstGid: string): void {
    const sheet = sheets.find((each) => each.firstGid === Number(firstGid));
    if (sheet)
      editRules('Choose the rules’ sheet', (now) => ({ ...now, tileset: nameOfTileset(sheet.tileset) }));
  }
  const options = Object.fromEntries(
    sheets.map(({ firstGid, tileset }) => [firstGid, tileset.name || 'Unnamed']),
  );
  return (
    <>
      {!use && <p className="form-error">This map has no tileset “{wanted}”. Add it, or choose another.</p>}
      <Dropdown
        label="Sheet"
        value={String(use?.firstGid ?? 0)}
        options={use ? options : { 0: wanted, ...options }}
        onChange={choose}
      />
    </>
  );
}
