import { expect, test } from 'vitest';
import { GameCheck } from '../../src/check/game/gameCheck';
import { whyUndecodable } from '../../src/formats/images/whyUndecodable';
import { finished } from '../../src/project/transaction';
import { importedProject } from '../../src/storage/importedProject';
import { sheetGame } from '../pixels/support';
import { figureFile } from '../support/aseprite';

const WHOLE = figureFile([1, 2]);
const CUT = WHOLE.slice(0, -9);

test('checking a game names a damaged file, but no whole one, and no palette of Adobe’s', async () => {
  const game = new GameCheck();
  const files = {
    'whole.aseprite': WHOLE,
    'cut.ase': CUT,
    'colours.ase': new TextEncoder().encode('ASEF\0\x01'),
  };
  game.update(new Map([...sheetGame(), ...Object.entries(files)]), { shipped: new Map(), leftOut: [] });
  expect(finished(game.findings()).newList().faults).toMatchObject([
    { kind: 'unreadable-file', path: 'cut.ase' },
  ]);
  expect(await whyUndecodable(CUT)).toBe('it is cut short or damaged');
});

test('an import keeps an Aseprite file that no map uses', () => {
  const incoming = {
    files: new Map([
      ['hero.aseprite', WHOLE],
      ['other.png', CUT],
    ]),
    extras: new Map(),
  };
  const { files, leftOut } = importedProject('Game', incoming, {});
  expect([[...files.keys()], leftOut]).toEqual([['hero.aseprite'], ['other.png']]);
});
