import './world.css';
import { type ReactNode, useState } from 'react';
import type { ProjectPath } from '../../level/paths';

interface Props {
  readonly paths: readonly ProjectPath[];
  readonly startsChosen: boolean;
  /** The label of the button that confirms. */
  readonly action: string;
  readonly onChoose: (paths: ProjectPath[]) => void;
  readonly onCancel: () => void;
  /** Fields above the list. */
  readonly children?: ReactNode;
}

/** A form for ticking some of the project's maps. */
export function MapChooser({ paths, startsChosen, action, onChoose, onCancel, children }: Props): ReactNode {
  const [ticked, setTicked] = useState<ReadonlySet<ProjectPath>>(new Set(startsChosen ? paths : []));
  const chosen = paths.filter((path) => ticked.has(path));
  function toggle(path: ProjectPath): void {
    const next = new Set(ticked);
    if (!next.delete(path)) next.add(path);
    setTicked(next);
  }
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(chosen);
      }}
    >
      {children}
      <div className="world-chooser" role="group" aria-label="Maps">
        <label className="world-tick all">
          <input
            type="checkbox"
            checked={chosen.length === paths.length}
            onChange={({ target }) => setTicked(new Set(target.checked ? paths : []))}
          />
          All maps
          <span className="muted">
            {chosen.length} of {paths.length}
          </span>
        </label>
        {paths.map((path) => (
          <label key={path} className="world-tick" title={path}>
            <input type="checkbox" checked={ticked.has(path)} onChange={() => toggle(path)} />
            <span className="clipped">{path}</span>
          </label>
        ))}
      </div>
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" className="button primary" disabled={chosen.length === 0}>
          {action}
        </button>
      </div>
    </form>
  );
}
