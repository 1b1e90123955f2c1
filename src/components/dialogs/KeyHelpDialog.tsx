import type { ReactNode } from 'react';
import { COMMANDS, GROUP_NAMES, type GroupName, namesIn } from '../../store/commands';
import { Keys } from '../controls/Tip';
import { Modal } from './Modal';

type Row = readonly [label: string, how: ReactNode];

/** What is not a command: gestures, and keys that are held. */
const GESTURES: Partial<Record<GroupName, readonly Row[]>> = {
  Level: [
    ['Move (and start playing)', <kbd>W A S D</kbd>],
    ['Diagonals', <kbd>Q E Z C</kbd>],
    ['Walk to a cell', 'Click with the hand'],
    ['Wait, jump or talk', <kbd>Space</kbd>],
    ['Teleport away from robots', <kbd>T</kbd>],
  ],
  Tools: [
    ['Pick a tile from the map', 'Right click'],
    ['Capture a stamp', 'Right drag'],
    ['Line from the last cell', 'Shift + click'],
    ['Move a thing by pixels', 'Alt + drag'],
  ],
  View: [
    ['Scroll', 'Space + drag, middle drag, wheel'],
    ['Zoom about the pointer', 'Ctrl + wheel, pinch'],
  ],
};

function rowsOf(group: GroupName): Row[] {
  const commands = namesIn(group).flatMap((name): Row[] => {
    const { label, keys, playKeys } = COMMANDS[name];
    const chord = keys?.[0] ?? playKeys?.[0];
    return chord ? [[label, <Keys chord={chord} />]] : [];
  });
  return [...(GESTURES[group] ?? []), ...commands];
}

export function KeyHelpDialog(): ReactNode {
  return (
    <Modal title="Keys" width={1040}>
      <div className="key-help">
        {GROUP_NAMES.filter((group) => rowsOf(group).length > 0).map((group) => (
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
