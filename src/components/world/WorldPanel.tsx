import { clsx } from 'clsx';
import { Plus, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useState } from 'react';
import { fileName } from '../../level/paths';
import { add, clamp, ORIGIN } from '../../level/plane';
import { folded } from '../../storage/project';
import { useStore } from '../../store/store';
import { listChosenPattern, moveChosen, removeChosen } from '../../store/world/editing';
import { factsOf } from '../../store/world/mapFacts';
import {
  chooseMap,
  enterMap,
  moveTogether,
  revealChosen,
  setOverview,
  shownMaps,
  useOverview,
} from '../../store/world/overview';
import type { ProjectWorld, WorldMap } from '../../store/world/projectWorlds';
import { Field, NumberInput } from '../controls/Fields';
import { focusOverview } from './worldKeys';

const MOST_WITHOUT_FILTER = 8;
const MOST_PROBLEMS = 3;

const rowId = (key: string): string => `world-map-${key.replace(/[\s%]/g, encodeURIComponent)}`;
const mapWith = (key: string): WorldMap | undefined => shownMaps().find((map) => map.key === key);

const Row = memo(function Row(props: { id: string; path: string; note: string; chosen: boolean }): ReactNode {
  const { id, path, note, chosen } = props;
  return (
    <li
      id={rowId(id)}
      role="option"
      aria-selected={chosen}
      className={clsx('row', { current: chosen })}
      title={path}
      onClick={() => chooseMap(mapWith(id))}
      onDoubleClick={() => void enterMap(mapWith(id))}
    >
      <span className="clipped">{fileName(path)}</span> {note && <span className="world-fault">{note}</span>}
    </li>
  );
});

function MapList({ maps }: { maps: readonly WorldMap[] }): ReactNode {
  const project = useStore((state) => state.project);
  const chosen = useOverview((overview) => overview.chosen);
  const isBroken = ({ path }: WorldMap): boolean => factsOf(project, path)?.problem !== undefined;
  useOverview(() => maps.filter(isBroken).length);
  const [filter, setFilter] = useState('');
  const filters = maps.length > MOST_WITHOUT_FILTER;
  const shown = filters && filter ? maps.filter(({ path }) => folded(path).includes(folded(filter))) : maps;
  const at = shown.findIndex(({ key }) => key === chosen);
  useEffect(() => {
    if (chosen !== undefined) document.getElementById(rowId(chosen))?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: shown.length }[event.key];
    if (to !== undefined) chooseMap(shown[clamp(to, 0, shown.length - 1)]);
    else if (event.key === 'Enter') void enterMap(shown[at]);
    else if (event.key === ' ') focusOverview();
    else return;
    event.preventDefault();
  }
  return (
    <>
      {filters && (
        <input
          className="input inset"
          type="search"
          placeholder={`Find among ${maps.length} maps`}
          aria-label="Find a map"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul
        className="world-list"
        role="listbox"
        aria-label="Maps of the world"
        aria-activedescendant={shown[at] && rowId(shown[at].key)}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {shown.map((map) => (
          <Row
            key={map.key}
            id={map.key}
            path={map.path}
            note={map.missing ? 'missing' : isBroken(map) ? 'cannot be read' : ''}
            chosen={map.key === chosen}
          />
        ))}
      </ul>
    </>
  );
}

/** The button goes away with what it does, so the keys go back to the picture. */
const andRefocus = (action: () => void) => (): void => {
  action();
  focusOverview();
};

function ChosenMap({ map, together }: { map: WorldMap; together: number }): ReactNode {
  const project = useStore((state) => state.project);
  const problem = useOverview(() => factsOf(project, map.path)?.problem);
  const position = add(map, useOverview(({ drag }) => drag) ?? ORIGIN);
  function place(axis: 'x' | 'y', value: number): void {
    moveChosen({ ...ORIGIN, [axis]: value - map[axis] });
    revealChosen();
  }
  return (
    <section className="world-chosen" aria-label="Chosen map">
      <h3 className="clipped" title={map.path}>
        {map.path}
      </h3>
      {map.missing && <p className="form-error">It is not in this project. Drop its file here.</p>}
      {problem && <p className="form-error">{problem}</p>}
      <div className="columns">
        {(['x', 'y'] as const).map((axis) => (
          <Field key={axis} label={axis.toUpperCase()} about="In pixels">
            <NumberInput whole value={position[axis]} onCommit={(value) => place(axis, value)} />
          </Field>
        ))}
      </div>
      {map.list === 'patterns' && (
        <p className="muted">
          A pattern places it by its name
          {together > 1 && `, so all ${together} of the pattern’s maps move together`}.
        </p>
      )}
      <div className="world-buttons">
        <button
          type="button"
          className="button primary"
          disabled={map.missing}
          onClick={() => void enterMap(map)}
        >
          Open
        </button>
        {map.list === 'maps' ? (
          <button
            type="button"
            className="button"
            title="The map stays in the project"
            onClick={andRefocus(removeChosen)}
          >
            Remove from world
          </button>
        ) : (
          <button
            type="button"
            className="button"
            title="Replaces the pattern by a list of these maps, each in its place"
            onClick={andRefocus(listChosenPattern)}
          >
            Place one by one
          </button>
        )}
      </div>
    </section>
  );
}

/** The world's maps as a list, the chosen one's place, and what is wrong with the file. */
export function WorldPanel({ world, onAdd }: { world: ProjectWorld; onAdd: () => void }): ReactNode {
  const { file, maps, problems } = world;
  const chosen = useOverview((overview) => overview.chosen);
  const onlyNeighbours = useOverview((overview) => overview.onlyNeighbours);
  const map = maps.find(({ key }) => key === chosen);
  return (
    <aside className="world-panel" aria-label="World">
      <header>
        <h3>{maps.length === 1 ? '1 map' : `${maps.length.toLocaleString('en')} maps`}</h3>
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
