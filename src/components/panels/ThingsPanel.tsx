import type { ReactNode } from 'react';
import { THING_KINDS, type ThingKind } from '../../level/things';
import { SPRITES } from '../../render/things/figure';
import { chooseThing } from '../../store/editing';
import { useStore } from '../../store/store';
import { Sprite } from '../controls/Sprite';
import { Tip } from '../controls/Tip';
import { Section } from './Section';

export const THING_HELP: Record<ThingKind, string> = {
  player: 'Where play starts.',
  goal: 'Reach it to win. It opens once every pickup is taken.',
  pickup: 'Taken on touch, for points.',
  robot: 'Steps toward the player after every move.',
  hazard: 'Costs a life on touch, and destroys robots.',
  bear: 'Bounces round the map. Without a paddle, it costs a life on touch.',
  paddle: 'Follows the pointer and sends the bear back up. The bottom edge becomes a pit.',
  prize: 'Vanishes when the bear hits it, for points.',
};

export function ThingsPanel(): ReactNode {
  const chosen = useStore(({ tool, desk }) => (tool === 'place' ? desk.editor.thingKind : undefined));
  return (
    <Section title="Things">
      <div className="things" role="radiogroup" aria-label="Things">
        {THING_KINDS.map((kind) => (
          <Tip key={kind} text={THING_HELP[kind]}>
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
