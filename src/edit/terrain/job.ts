import type { Level } from '../../level/level';
import { layerForStamp, openLayers } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { layerInSight } from '../painting/inSight';
import { holding, sifted } from '../selection/mask';
import { Refusal } from '../refusal';
import { singleTile } from '../painting/stamp';
import { paintLayer } from '../layers/editable';
import type { Pointer } from '../tools/tool';
import { TerrainGrid } from './field';
import { SPOTS } from './marks';
import { type Area, fieldOf, type Job, type Painting, paintTerrain } from './paint';
import { type Rules, rulesAt } from './rules';
import { overTheArt } from '../autoLayers/aiming';

/** The terrain tool's work for one gesture. */
export interface ToolJob extends Job {
  readonly erases: boolean;
  /** The level to start from, which has the job's layer even if the map does not yet. */
  readonly level: Level;
}

/**
 * Smart carries on with the set where it already lies at the pointer. Elsewhere it starts on a
 * layer that shows there, which may be new. Ground still passes under the scenery and a foreground.
 */
function layerFor(
  editor: Editor,
  rules: Rules,
  { cell, coverage }: Pointer,
): { level: Level; layerId: number } {
  const { level, picksLayer, terrain } = editor;
  const home = openLayers(level).findLast(({ layer }) => {
    const field = new TerrainGrid(level, layer.cells, rules);
    return [cell, ...SPOTS.map((spot) => field.beyond(cell, spot))].some((at) => field.patternAt(at));
  });
  const stamp = { ...singleTile(0), homeId: home?.layer.id, seeThrough: terrain?.seeThrough };
  const wanted = (picksLayer ? layerForStamp(level, stamp) : undefined) ?? editor.layerId;
  const target = overTheArt({ ...editor, layerId: wanted });
  const own = { level: target.level, layerId: paintLayer(target).layer.id };
  if (!picksLayer || home || !coverage) return own;
  const { cover, ...lifted } = layerInSight({ ...own, stamp, coverage }, cell);
  return cover?.way === 'clear' ? own : lifted;
}

/** What a press on `cell` would do, or a `Refusal` that says why it can do nothing. */
export function jobOf(editor: Editor, pointer: Pointer): ToolJob {
  const { level, terrain: choice, selection } = editor;
  const rules = choice && rulesAt(level, choice);
  const name = choice && rules?.set.terrains[choice.terrain - 1]?.name;
  if (!choice || !rules || name === undefined)
    throw new Refusal('Pick a terrain under the palette first, or make one with “New terrain…”.');
  if (!rules.hasTiles(choice.terrain))
    throw new Refusal(`No tile is marked as “${name}” yet. Mark some with “Edit terrain marks…”.`);
  const erases = editor.terrainErases !== pointer.alt;
  return {
    rules,
    selection,
    erases,
    ...layerFor(editor, rules, erases ? { ...pointer, coverage: undefined } : pointer),
    terrain: erases ? rules.outside : choice.terrain,
    empties: erases && choice.terrain === rules.outside,
  };
}

/** Erasing leaves alone the tiles that are not of the set. */
export function carryOut(level: Level, job: ToolJob, area: Area): Painting {
  if (!job.erases || !area.cells) return paintTerrain(level, job, area);
  const erasable = holding(fieldOf(level, job).cells, (gid) => {
    const pattern = job.rules.patternOf(gid);
    return pattern !== undefined && (job.empties === true || pattern.terrain !== job.terrain);
  });
  return paintTerrain(level, job, { ...area, cells: sifted(area.cells, erasable) });
}
