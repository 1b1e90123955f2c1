import { clsx } from 'clsx';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useState } from 'react';
import { fileName } from '../../level/paths';
import { clamp } from '../../level/plane';
import { folded } from '../../storage/project';
import { useStore } from '../../store/store';
import { factsOf } from '../../store/world/mapFacts';
import { chooseMap, enterMap, shownMaps, useOverview } from '../../store/world/overview';
import type { WorldMap } from '../../store/world/projectWorlds';
import { focusOverview } from './worldKeys';

const MOST_WITHOUT_FILTER = 8;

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

export function MapList({ maps }: { maps: readonly WorldMap[] }): ReactNode {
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
