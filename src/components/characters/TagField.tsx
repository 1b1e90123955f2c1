import type { ReactNode } from 'react';
import { withFrames } from '../../edit/characters/corrections';
import type { Draft } from '../../edit/characters/guess';
import { tagOf, withTagLink } from '../../edit/characters/tags';
import type { Animations, PoseName } from '../../level/characters/poses';
import { Field } from '../controls/Fields';

interface Props {
  readonly draft: Draft;
  readonly pose: PoseName;
  readonly animations: Animations;
  readonly onChange: (draft: Draft) => void;
}

/** Which of an Aseprite file's tags a pose follows. */
export function TagField({ draft: { tileset, poses }, pose, animations, onChange }: Props): ReactNode {
  const followed = tagOf(pose, poses, animations, tileset.properties);
  const choose = (tag: string): void =>
    onChange({
      tileset: { ...tileset, properties: withTagLink(tileset.properties, pose, tag) },
      poses: withFrames(poses, pose, animations.get(tag)),
    });
  return (
    <Field
      label="Tag"
      about="The pose keeps to this tag’s frames and durations when the file changes"
      stacked
    >
      <select
        className="input"
        aria-label="Tag"
        value={followed ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{followed === undefined && poses.has(pose) ? 'Own frames' : 'None'}</option>
        {[...animations.keys()].map((tag) => (
          <option key={tag}>{tag}</option>
        ))}
      </select>
    </Field>
  );
}
