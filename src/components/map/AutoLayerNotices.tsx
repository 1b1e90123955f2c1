import { RefreshCw, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { lackOf } from '../../edit/autoLayers/faults';
import { autoLayersOf } from '../../level/rules/autoLayer';
import { withRuleTilesets } from '../../project/autoArt/following';
import { useProblems } from '../../store/problems/problems';
import { addRuleTilesets, mapsWithOldArt, redrawMaps } from '../../store/rules/redrawing';
import { type State, useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';

/** The first reason why rules of the open map cannot run. Missing files have a notice of their own. */
function obstacleOf({ desk: { settled: level } }: State): string | undefined {
  const broken = level.ruleSets.find((use) => use.fault && !use.isMissing)?.fault;
  const lacks = autoLayersOf(level).flatMap((auto) => {
    const lack = lackOf(level, auto);
    return lack ? `“${auto.group.layer.name}” ${lack}` : [];
  });
  return broken ?? lacks[0];
}

function Obstacle(): ReactNode {
  const obstacle = useStore(obstacleOf);
  const canAdd = useStore(
    ({ project, desk: { settled } }) => !!obstacle && withRuleTilesets(project, settled) !== settled,
  );
  if (!obstacle) return undefined;
  return (
    <div className="chip notice error" role="alert">
      <TriangleAlert size={16} />
      <p>{obstacle.replace(/\.$/, '')}. The art stays as it is.</p>
      {canAdd && (
        <button type="button" className="button" onClick={addRuleTilesets}>
          Add the tileset
        </button>
      )}
    </div>
  );
}

function OldArt(): ReactNode {
  const paths = useProblems(useShallow(mapsWithOldArt));
  const path = useStore((state) => state.path);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  // A dismissal lasts while that art is out of date, and so hides no later change.
  if (dismissed.some((each) => !paths.includes(each)))
    setDismissed(dismissed.filter((each) => paths.includes(each)));
  if (!paths.includes(path) || dismissed.includes(path)) return undefined;
  return (
    <div className="chip notice" role="status">
      <RefreshCw size={16} />
      <p>The art is out of date after changes elsewhere.</p>
      <button type="button" className="button primary" onClick={() => void redrawMaps([path])}>
        Redraw
      </button>
      {paths.length > 1 && (
        <button type="button" className="button" onClick={() => void redrawMaps(paths)}>
          Redraw all {paths.length} maps
        </button>
      )}
      <IconButton label="Dismiss" icon={X} small onClick={() => setDismissed([...dismissed, path])} />
    </div>
  );
}

/** Says why the open map's art does not follow its values. */
export function AutoLayerNotices(): ReactNode {
  return (
    <>
      <Obstacle />
      <OldArt />
    </>
  );
}
