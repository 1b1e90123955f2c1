import type { ReactNode } from 'react';
import { COMMAND_GROUPS } from '../../store/commands';
import { Keys } from '../controls/Tip';
import { Modal } from './Modal';

type Row = readonly [label: string, how: ReactNode];

/** What is not a command: gestures, and keys that are held. */
const GESTURES: Readonly<Record<string, readonly Row[]>> = {
  Playing: [
    ['Move (and start playing)', <kbd>W A S D</kbd>],
    ['Diagonals', <kbd>Q E Z C</kbd>],
    ['Wait a turn', <kbd>Space</kbd>],
    ['Teleport away from robots', <kbd>T</kbd>],
  ],
  Tools: [
    ['Pick a tile from the map', 'Right click'],
    ['Line from the last cell', 'Shift + click'],
    ['Move a thing by pixels', 'Alt + drag'],
  ],
  View: [
    ['Scroll', 'Space + drag, middle drag, wheel'],
    ['Zoom about the pointer', 'Ctrl + wheel, pinch'],
  ],
};

function rowsOf(group: string): Row[] {
  const commands = Object.values(COMMAND_GROUPS[group] ?? {}).flatMap(({ label, keys, playKeys }): Row[] => {
    const chord = keys?.[0] ?? playKeys?.[0];
    return chord ? [[label, <Keys chord={chord} />]] : [];
  });
  return [...(GESTURES[group] ?? []), ...commands];
}

export function KeyHelpDialog(): ReactNode {
  return (
    <Modal title="Keys" width={760}>
      <div className="key-help">
        {Object.keys(COMMAND_GROUPS).map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {rowsOf(group).map(([label, how]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{how}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
