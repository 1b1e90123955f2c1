import { type ReactNode, useEffect, useState } from 'react';
import { fileName, type ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import { currentFiles, folded, mapsOf, type Project } from '../../project/project';
import { namedBy } from '../../project/references/named';
import { projectIndex } from '../../store/index/indexing';
import { openMap } from '../../store/files/showMap';
import { getState, useStore } from '../../store/store';
import { PickMenu } from '../controls/PickMenu';

async function mapsNaming(project: Project, path: ProjectPath): Promise<ProjectPath[]> {
  const files = currentFiles(project);
  // Should the worker fail, the maps are scanned here.
  await projectIndex.scan(files).catch(() => undefined);
  return mapsOf(project).filter((map) => {
    const [level, bytes] = [project.edits.get(map), files.get(map)];
    return namedBy(map, level ? { level } : bytes && { bytes }).includes(folded(path));
  });
}

/** The rule file, and the other maps that a change to it reaches. */
export function Sharers({ path }: { path: ProjectPath }): ReactNode {
  const open = useStore((state) => state.path);
  const maps = useStore(({ project }) => mapsOf(project).length);
  const [found, setFound] = useState<{ path: ProjectPath; maps: ProjectPath[] }>();
  useEffect(() => {
    let isWanted = true;
    if (maps > 1)
      void mapsNaming(getState().project, path).then((all) => isWanted && setFound({ path, maps: all }));
    return () => void (isWanted = false);
  }, [path, open, maps]);
  const others = maps > 1 && found?.path === path ? found.maps.filter((map) => map !== open) : [];
  return (
    <p className="beside rules-file">
      <span className="clipped spacer" title={path}>
        {fileName(path)}
      </span>
      {others.length > 0 && (
        <PickMenu items={others.map((map) => ({ label: map, run: () => void openMap(map) }))}>
          <button type="button" className="toggle">
            Shared with {counted(others.length, 'other map')}
          </button>
        </PickMenu>
      )}
    </p>
  );
}
