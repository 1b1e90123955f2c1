import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { objectTitle } from '../../edit/objects/objects';
import { findObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import { fileName, type ProjectPath } from '../../level/paths';
import { readableLevel } from '../../project/maps';
import { askForObject } from '../../store/editing/objectReferences';
import { useStore } from '../../store/store';
import { IconButton } from '../controls/IconButton';
import { focusMap } from '../../hooks/keyboard/focus';
import type { InputProps } from './inputs';
import { ownObjectLayers } from '../../edit/layers/rows';

const MOST_LISTED = 500;

/** Named objects first, then those with a class. */
const listedIn = memoize((level: Level): MapObject[] => {
  const rank = ({ name, className }: MapObject): number => (name ? 0 : className ? 1 : 2);
  const objects = ownObjectLayers(level).flatMap(({ layer }) => layer.objects);
  return objects.sort((a, b) => rank(a) - rank(b));
});

interface Props extends InputProps<number> {
  readonly map?: ProjectPath;
  /** Which objects are listed. */
  readonly accepts?: (object: MapObject) => boolean;
  /** What no object is called. */
  readonly none?: string;
}

/** An object of this map, or of the one in the file `map`. */
export function ReferenceInput({
  label,
  value,
  map,
  accepts = () => true,
  none = 'None',
  onCommit,
}: Props): ReactNode {
  const elsewhere = useStore(({ path }) => (map && map !== path ? map : undefined));
  const level = useStore(({ project, desk }) =>
    elsewhere ? readableLevel(project, elsewhere) : desk.settled,
  );
  const target = level && findObject(level, value)?.object;
  const listed = level ? listedIn(level).filter(accepts).slice(0, MOST_LISTED) : [];
  const lost = elsewhere ? `${fileName(elsewhere)} has no object ${value}.` : `Object ${value} was deleted.`;
  const fault = level
    ? value !== 0 && !target && lost
    : `${fileName(elsewhere ?? '')} is not a map that can be read.`;
  async function pick(): Promise<void> {
    focusMap();
    const id = await askForObject();
    if (id !== undefined) onCommit(id);
  }
  return (
    <span className="reference">
      <select
        className="input"
        aria-label={label}
        value={value}
        onChange={({ target }) => onCommit(Number(target.value))}
      >
        <option value={0}>{none}</option>
        {value !== 0 && !target && <option value={value}>#{value}</option>}
        {level &&
          (target && !listed.includes(target) ? [target, ...listed] : listed).map((object) => (
            <option key={object.id} value={object.id}>
              {objectTitle(level, object)} #{object.id}
            </option>
          ))}
      </select>
      {!elsewhere && (
        <IconButton
          small
          className="pick"
          label={`Pick ${label}`}
          tip="Pick it on the map"
          icon={Crosshair}
          onClick={() => void pick()}
        />
      )}
      {fault && <span className="fault">{fault}</span>}
    </span>
  );
}
