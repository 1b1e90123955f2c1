import type { ReactNode } from 'react';
import { COMMANDS, GROUP_NAMES, type GroupName, offeredIn } from '../../store/commands';
import { PIXEL_COMMANDS } from '../../store/pixels/commands';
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

const CURSOR: readonly Row[] = [
  ['Move the cursor', <kbd>← ↑ ↓ →</kbd>],
  ['Move it ten cells', <Keys chord="mod+Arrows" />],
  ['Use the tool, as a click does', <Keys chord="Enter" />],
  ['Take hold to drag, and let go', <Keys chord="Space" />],
  ['Take a block of tiles in the palette', <Keys chord="shift+Arrows" />],
  ['Back from a panel to the map', <Keys chord="Escape" />],
];

const TOUCH: readonly Row[] = [
  ['Scroll and zoom', 'Two fingers'],
  ['See what a cell holds', 'Tap with the hand'],
  ['Take a block of tiles in the palette', 'Hold, then drag'],
  ['A layer’s menu', 'Hold its row'],
];

const PIXELS: readonly Row[] = [
  ['Pick a colour from the picture', 'Right click'],
  ['Line from the last pixel', 'Shift + click'],
  ...Object.values(PIXEL_COMMANDS).map(({ label, keys = [] }): Row => [
    label,
    <Keys chord={keys[0] ?? ''} />,
  ]),
];

function rowsOf(group: GroupName): Row[] {
  const commands = offeredIn(group).flatMap((name): Row[] => {
    const { label, keys, playKeys } = COMMANDS[name];
    const chord = keys?.[0] ?? playKeys?.[0];
    return chord ? [[label, <Keys chord={chord} />]] : [];
  });
  return [...(GESTURES[group] ?? []), ...commands];
}

export function KeyHelpDialog(): ReactNode {
  const sections: (readonly [string, readonly Row[]])[] = [
    ['Without a mouse', CURSOR],
    ...GROUP_NAMES.map((group) => [group, rowsOf(group)] as const),
    ['In the pixel editor', PIXELS],
    ['By touch', TOUCH],
  ];
  return (
    <Modal title="Keys" width={1040}>
      <div className="key-help" role="group" aria-label="Every key" tabIndex={0}>
        {sections.map(([group, rows]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {rows.map(([label, how]) => (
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
