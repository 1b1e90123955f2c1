import { resolveGid } from '../../level/level';
import { levelOf, type State } from '../../store/store';
import { meaningsOf } from '../palette/badges';
import { autoLayerFor } from '../../edit/autoLayers/valueStamps';
import { valueTilesOf } from '../../level/rules/autoLayer';

/** What the brush holds, in a few words. */
export function aboutStamp(state: State): string | undefined {
  const { stamp } = state.desk.editor;
  const held = resolveGid(levelOf(state).tilesets, stamp.gids.find(Boolean) ?? 0);
  if (!held) return undefined;
  if (stamp.gids.length > 1) return `${stamp.width} × ${stamp.height} tiles`;
  const value =
    autoLayerFor(levelOf(state), stamp) && valueTilesOf(levelOf(state)).get(held.firstGid + held.id);
  return [
    value ? `Value ${value}` : `Tile ${held.id}`,
    ...(held.tile ? meaningsOf(held.tile, levelOf(state).types) : []),
  ].join(' · ');
}
