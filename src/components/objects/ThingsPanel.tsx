import type { ReactNode } from 'react';
import { CLASSES } from '../../level/classes';
import { THING_KINDS } from '../../level/things';
import { SPRITES } from '../../render/things/figure';
import { chooseThing } from '../../store/editing';
import { useStore } from '../../store/store';
import { Sprite } from '../controls/Sprite';
import { Tip } from '../controls/Tip';
import { Section } from '../panels/Section';

export function ThingsPanel(): ReactNode {
  const chosen = useStore(({ tool, desk }) => (tool === 'place' ? desk.editor.thingKind : undefined));
  return (
    <Section title="Things">
      <div className="things" role="radiogroup" aria-label="Things">
        {THING_KINDS.map((kind) => (
          <Tip key={kind} text={CLASSES[kind].about}>
            <button
              type="button"
              role="radio"
              className="thing"
              aria-checked={kind === chosen}
              onClick={() => chooseThing(kind)}
            >
              <Sprite name={SPRITES[kind]} size={kind === 'paddle' ? 48 : 32} />
              {kind}
            </button>
          </Tip>
        ))}
      </div>
    </Section>
  );
}
