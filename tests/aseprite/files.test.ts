import { expect, test } from 'vitest';
import { GameCheck } from '../../src/check/game/gameCheck';
import { headOf } from '../../src/formats/image';
import { whyUndecodable } from '../../src/formats/images/whyUndecodable';
import { finished } from '../../src/project/transaction';
import { importedProject } from '../../src/storage/importedProject';
import { sheetGame } from '../pixels/support';
import { figureFile } from '../support/aseprite';

const WHOLE = figureFile([1, 2]);
const CUT = WHOLE.slice(0, -9);

test('checking a game, which gets only the start of an image, names no whole file and no palette of Adobe’s', () => {
  const game = new GameCheck();
  const long = figureFile(Array(20).fill(1));
  expect(headOf(long).length).toBeLessThan(long.length);
  const files = {
    'whole.aseprite': headOf(long),
    'cut.ase': WHOLE.slice(0, 9),
    'colours.ase': new TextEncoder().encode('ASEF\0\x01'),
  };
  game.update(new Map([...sheetGame(), ...Object.entries(files)]), { shipped: new Map(), leftOut: [] });
  expect(finished(game.findings()).newList().faults).toMatchObject([
    { kind: 'unreadable-file', path: 'cut.ase' },
  ]);
});

test('a file that cannot be shown is given its cause', async () => {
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
