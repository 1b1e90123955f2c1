// What the dialog for a new auto layer offers, and does.
import { addAutoLayer, newRules, type RuleChoice, turnIntoSource } from '../../edit/autoLayers/adding';
import {
  addBuiltInLayer,
  BUILT_IN_RULES,
  type BuiltInRulesName,
  suitsBuiltInRules,
} from '../../edit/autoLayers/builtIn';
import { renameLayer } from '../../edit/autoLayers/settings';
import { valuesOf, valueTilesets } from '../../edit/autoLayers/valueStamps';
import type { Editor } from '../../edit/editor';
import { isSource, readersOf } from '../../edit/layers/rows';
import { readTileset } from '../../formats';
import { tilesetImages } from '../../level/images';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import type { Tileset } from '../../level/tileset';
import { isPlatformer } from '../../play';
import { currentSource, filesOfKind, folded, placesFor } from '../../project/project';
import { chooseTool, finishTool } from '../editing/editing';
import { editLayers } from '../editing/layers';
import { showPanel } from '../shell/panels';
import { closeDialog } from '../shell/shell';
import { getState, levelOf, type State } from '../store';
import { isBuiltIn } from '../tilesets/builtInArt';
import { builtInRules } from '../tilesets/builtInRules';
import { shownTileset } from '../tilesets/view';
import { art } from '../view/art';
import { projectRules, ruleFilesOf } from './choosing';
import { openRules } from './rulesEditor';
import { withoutEnding } from '../../formats/ruleSet/words';
import { capitalised } from '../../level/wording';

/** With a `name` for the layer. */
export type RulesOffer = { readonly label: string; readonly name: string } & (
  | { readonly kind: 'new'; readonly sheet: Tileset | ProjectPath }
  | { readonly kind: 'project'; readonly path: ProjectPath }
  | { readonly kind: 'builtIn'; readonly key: BuiltInRulesName }
);

export function rulesOffers(state: State): RulesOffer[] {
  const level = levelOf(state);
  const onSheet = (name: string, sheet: Tileset | ProjectPath): RulesOffer => ({
    kind: 'new',
    label: `New rules on ${name || 'the unnamed sheet'}`,
    name: 'Walls',
    sheet,
  });
  const used = new Set(level.tilesets.map(({ tileset }) => folded(tileset.path ?? '')));
  return [
    ...level.tilesets.flatMap((use) =>
      use.tileset.missing || valueTilesets(level).includes(use) ? [] : onSheet(use.tileset.name, use.tileset),
    ),
    ...filesOfKind(state.project, 'tileset').flatMap(([path]) =>
      used.has(folded(path)) || /values$/i.test(withoutExtension(path)) ? [] : onSheet(path, path),
    ),
    ...ruleFilesOf(state.project).map((path): RulesOffer => {
      const label = withoutEnding(path);
      return { kind: 'project', label, name: capitalised(fileName(label)), path };
    }),
    ...Object.entries(suitsBuiltInRules(level) ? BUILT_IN_RULES : {}).map(([key, { label }]): RulesOffer => ({
      kind: 'builtIn',
      label,
      name: label,
      key: key as BuiltInRulesName,
    })),
  ];
}

/** New rules for the user's own sheet in the palette, or else built-in ones that suit the map, or else any. */
export function usualOffer(state: State, offers: readonly RulesOffer[]): RulesOffer | undefined {
  const shown = shownTileset(state)?.tileset;
  const key = isPlatformer(levelOf(state)) ? 'ground' : 'forest';
  return (
    offers.find((offer) => offer.kind === 'new' && offer.sheet === shown && !isBuiltIn(shown.path ?? '')) ??
    offers.find((offer) => offer.kind === 'builtIn' && offer.key === key) ??
    offers[0]
  );
}

async function rulesOf(state: State, name: string, offer: RulesOffer, from: number): Promise<RuleChoice> {
  const [{ project, path }, level] = [state, levelOf(state)];
  const [reader] = readersOf(level, from);
  if (offer.kind === 'builtIn') return builtInRules(project, path, offer.key, level.tileWidth);
  if (offer.kind === 'project') return projectRules(project, level, offer.path, !reader);
  const { sheet } = offer;
  const tileset = typeof sheet === 'string' ? readTileset(sheet, currentSource(project)).tileset : sheet;
  return newRules(level, name, tileset, placesFor(project), reader && valuesOf(level, reader)?.tileset);
}

/** `from` is a source to share, a tile layer to turn into one, or 0. It throws if the rules cannot be had. */
export async function addChosenAutoLayer(name: string, offer: RulesOffer, from: number): Promise<void> {
  finishTool();
  const start = getState();
  const rules = await rulesOf(start, name, offer, from);
  await art.load(rules.tilesets.flatMap(tilesetImages));
  if (getState().dialog !== start.dialog) return;
  function added(editor: Editor): Editor {
    if (from && !isSource(editor.level, from)) {
      const turned = turnIntoSource(editor, from, rules);
      return { ...turned, level: renameLayer(turned.level, turned.layerId, name) };
    }
    return offer.kind === 'builtIn' && !from
      ? addBuiltInLayer(editor, offer.key, rules, name)
      : addAutoLayer(editor, name, rules, from || undefined);
  }
  closeDialog();
  editLayers('New auto layer', added);
  finishTool();
  if (levelOf(getState()) === levelOf(start)) return;
  chooseTool('brush');
  showPanel('tiles');
  if (offer.kind === 'new') openRules(getState().desk.editor.layerId);
}
