import type { ReactNode } from 'react';
import { POSE_NAMES, posesOf } from '../../level/characters/poses';
import { spriteNames } from '../../render/things/sprites';
import { showPose, showSprite } from '../../store/pixels/frames';
import { usePixelEditor } from '../../store/pixels/pixelEditor';
import type { Subject } from '../../store/pixels/subject';

interface Props<Name> {
  readonly label: string;
  readonly value: Name;
  readonly names: readonly Name[];
  readonly onChange: (name: Name) => void;
}

function Choice<Name extends string>({ label, value, names, onChange }: Props<Name>): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Name)}
    >
      {names.map((name) => (
        <option key={name} value={name}>
          {name.replaceAll('-', ' ')}
        </option>
      ))}
    </select>
  );
}

/** The way to a character's other poses, or to the other built-in sprites. */
export function PoseChoice({ subject: { tileset, pose } }: { subject: Subject }): ReactNode {
  const sprite = usePixelEditor(({ target }) => (target?.kind === 'sprite' ? target.name : undefined));
  if (sprite)
    return <Choice label="Sprite" value={sprite} names={spriteNames().sort()} onChange={showSprite} />;
  if (!tileset || !pose) return null;
  const names = POSE_NAMES.filter((name) => posesOf(tileset).has(name));
  return <Choice label="Pose" value={pose} names={names} onChange={showPose} />;
}
