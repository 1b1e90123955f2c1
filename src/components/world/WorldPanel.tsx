import { Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../level/wording';
import { moveTogether, setOverview, useOverview } from '../../store/world/overview';
import type { ProjectWorld } from '../../store/world/projectWorlds';
import { ChosenMap } from './ChosenMap';
import { MapList } from './MapList';

const MOST_PROBLEMS = 3;

/** The world's maps as a list, the chosen one's place, and what is wrong with the file. */
export function WorldPanel({ world, onAdd }: { world: ProjectWorld; onAdd: () => void }): ReactNode {
  const { file, maps, problems } = world;
  const chosen = useOverview((overview) => overview.chosen);
  const onlyNeighbours = useOverview((overview) => overview.onlyNeighbours);
  const map = maps.find(({ key }) => key === chosen);
  return (
    <aside className="world-panel" aria-label="World">
      <header>
        <h3>{counted(maps.length, 'map')}</h3>
        <button type="button" className="button" disabled={!file} onClick={onAdd}>
          <Plus size={15} />
          Add maps…
        </button>
      </header>
      {problems.length > 0 && (
        <div className="world-problems" role="alert">
          <TriangleAlert size={15} />
          <div>
            {problems.slice(0, MOST_PROBLEMS).map(({ message }) => (
              <p key={message}>{message}</p>
            ))}
            {problems.length > MOST_PROBLEMS && <p>And {problems.length - MOST_PROBLEMS} more.</p>}
          </div>
        </div>
      )}
      {file?.onlyShowAdjacentMaps && (
        <label className="world-tick" title="The world’s file asks for this with onlyShowAdjacentMaps">
          <input
            type="checkbox"
            checked={onlyNeighbours}
            onChange={({ target }) => setOverview({ onlyNeighbours: target.checked })}
          />
          Draw only the chosen map’s neighbours
        </label>
      )}
      <MapList maps={maps} />
      {map && (
        <ChosenMap
          key={map.key}
          map={map}
          together={maps.filter((other) => moveTogether(other, map)).length}
        />
      )}
    </aside>
  );
}
