import './recentMaps.css';
import { Search } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { isChanged } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { recentMaps } from '../../store/files/recentMaps';
import { openMap } from '../../store/files/showMap';
import { useStore } from '../../store/store';
import { ChangedDot } from '../controls/ChangedDot';
import { CommandButton } from '../controls/CommandButton';
import { WayToWorld } from '../world/WayToWorld';

const MOST_MAPS = 6;

/** With `isAmbiguous` it shows the whole path. */
function MapButton({ path, isAmbiguous }: { path: ProjectPath; isAmbiguous: boolean }): ReactNode {
  const title = isAmbiguous ? path : fileName(path);
  const stem = isAmbiguous ? path : withoutExtension(title);
  const isOpen = useStore((state) => state.path === path);
  const hasChanged = useStore(({ project }) => isChanged(project, path));
  return (
    <div className="recent-map">
      <button
        type="button"
        className="clipped"
        title={path}
        aria-label={title}
        aria-current={isOpen}
        onClick={() => void openMap(path)}
      >
        <bdi>
          {stem}
          <span className="if-room">{title.slice(stem.length)}</span>
        </bdi>
      </button>
      {hasChanged && <ChangedDot />}
    </div>
  );
}

/** The last few maps, or all of a small game's. They are in order of name, so that none moves when it is chosen. */
export function RecentMaps(): ReactNode {
  const project = useStore((state) => state.project);
  const path = useStore((state) => state.path);
  const bookmarks = useStore((state) => state.bookmarks);
  const all = useMemo(() => levelMapsOf(project), [project]);
  const shown = useMemo(() => {
    if (all.length <= MOST_MAPS) return all;
    const recent = new Set(recentMaps({ project, path, bookmarks }).slice(0, MOST_MAPS));
    return all.filter((each) => recent.has(each));
  }, [all, project, path, bookmarks]);
  const isAmbiguous = (map: ProjectPath): boolean =>
    shown.some(
      (other) => other !== map && withoutExtension(fileName(other)) === withoutExtension(fileName(map)),
    );
  return (
    <nav className="recent-maps" aria-label="Recent maps">
      {shown.map((map) => (
        <MapButton key={map} path={map} isAmbiguous={isAmbiguous(map)} />
      ))}
      {all.length > MOST_MAPS && (
        <CommandButton small name="palette" icon={Search} tip="Open a map by name" />
      )}
      <WayToWorld />
    </nav>
  );
}
