import { expect, test } from 'vitest';
import { moveOfKey } from '../../src/runtime/keys';
import { COMMANDS } from '../../src/store/commands';
import { chordOf } from '../../src/store/commands/chords';
import { keysIn } from '../../src/store/commands/command';

const chordsIn = (mode) => Object.values(COMMANDS).flatMap((command) => keysIn(command, mode));

test.each(['edit', 'play'])('no two commands share a key in %s mode', (mode) => {
  expect(chordsIn(mode).filter((chord, index, all) => all.indexOf(chord) !== index)).toEqual([]);
});

test('no command has a key that moves the player', () => {
  expect(
    chordsIn('play').filter((chord) => moveOfKey(`Key${chord.toUpperCase()}`) ?? moveOfKey(chord)),
  ).toEqual([]);
  expect(chordsIn('edit').filter((chord) => /^(shift\+)?[wasd]$/.test(chord))).toEqual([]);
});

test.each([
  ['Ctrl+Z on AZERTY goes by letter', { key: 'z', code: 'KeyW', ctrlKey: true }, 'mod+z'],
  ['Cmd stands for Ctrl', { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'mod+shift+z'],
  ['Ctrl+Z on a Cyrillic layout goes by place', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'mod+z'],
  ['a plain letter goes by place', { key: 'X', code: 'KeyB' }, 'b'],
  ['Ctrl+0 on AZERTY', { key: 'à', code: 'Digit0', ctrlKey: true }, 'mod+0'],
  ['Ctrl+/ on a German layout', { key: '/', code: 'Digit7', ctrlKey: true, shiftKey: true }, 'mod+/'],
  ['the question mark', { key: '?', code: 'Slash', shiftKey: true }, '?'],
])('%s', (_, press, chord) => {
  expect(chordOf(press)).toBe(chord);
});
