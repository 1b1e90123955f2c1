import { addAutoLayer, type RuleChoice } from '../../edit/autoLayers/adding';
import { autoLayerFor, valuesOf } from '../../edit/autoLayers/valueStamps';
import type { Editor } from '../../edit/editor';
import { changeLayer } from '../../edit/layers/change';
import { autoLayerAt } from '../../edit/layers/rows';
import type { Stamp } from '../../edit/painting/stamp';
import type { ClipAutoLayer } from '../../edit/selection/clip';
import { ruleSetAt } from '../../formats/ruleSet/ruleSets';
import { writeRuleSet } from '../../formats/ruleSet/write';
import { findLayer } from '../../level/layerTree';
import { resolveGid } from '../../level/level';
import { fileName, resolvePath } from '../../level/paths';
import { nameOfTileset } from '../../level/rules/ruleSet';
import type { Tileset } from '../../level/tileset';
import { currentSource, placesFor } from '../../project/project';
import type { State } from '../store';
import { tilesetFinder } from '../tilesets/foreign';

interface Arrival {
  readonly state: State;
  readonly sameProject: boolean;
  readonly bringIn: (tileset: Tileset) => Tileset;
}

/**
 * Finds each source of a stamp from another map its like in this one. Where there is none, the auto layers that drew
 * from it come along, with their rules and art. It gives the sources' ids here by their ids there.
 */
export function withSourcesFor(
  start: Editor,
  stamp: Stamp,
  copied: readonly ClipAutoLayer[],
  { state, sameProject, bringIn }: Arrival,
): { editor: Editor; ids: Map<number | undefined, number> } {
  let editor = start;
  const [ids, place] = [new Map<number | undefined, number>(), placesFor(state.project)];
  function rulesFor({ path, ruleSet, art }: ClipAutoLayer, values: Tileset | undefined): RuleChoice {
    const tileset = tilesetFinder(sameProject)(editor.level, art)?.tileset ?? bringIn(art);
    const own = sameProject && ruleSetAt(path, currentSource(state.project)).ruleSet;
    if (own) return { path, ruleSet: own, tilesets: [tileset] };
    const named = { ...ruleSet, tileset: nameOfTileset(tileset), values: values && nameOfTileset(values) };
    const wanted = resolvePath(state.path, fileName(path));
    return { path: place(wanted, writeRuleSet(named, wanted)), ruleSet: named, tilesets: [tileset] };
  }
  for (const { id, gids } of stamp.layers ?? [{ id: stamp.homeId, gids: stamp.gids }]) {
    const values = resolveGid(start.level.tilesets, gids.find(Boolean) ?? 0);
    const readers = copied.filter(({ sourceId }) => sourceId === id);
    const like = autoLayerFor(start.level, { gids }, autoLayerAt(start.level, start.layerId));
    const sourceId = like?.source?.layer.id;
    const suits = like && valuesOf(start.level, like)?.firstGid === values?.firstGid;
    if (readers.length > 0 && sourceId && suits && ![...ids.values()].includes(sourceId)) {
      ids.set(id, sourceId);
      continue;
    }
    for (const reader of readers) {
      editor = addAutoLayer(editor, reader.name, rulesFor(reader, values?.tileset), ids.get(id));
      const { level, layerId } = editor;
      const properties = [...(findLayer(level, layerId)?.layer.properties ?? []), ...reader.settings];
      editor = { ...editor, level: changeLayer(level, layerId, { properties }) };
      ids.set(id, autoLayerAt(level, layerId)?.source?.layer.id ?? 0);
    }
  }
  return { editor: { ...editor, picksLayer: start.picksLayer }, ids };
}
