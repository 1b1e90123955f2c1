import { expect, test } from 'vitest';
import { tagsByName } from '../../src/edit/characters/tags';

test.each([
  [
    ['Idle', 'Run', 'Walk', 'Fall', 'Jump', 'Attack'],
    { 'idle right': 'Idle', 'walk right': 'Walk', 'jump right': 'Jump' },
  ],
  [
    ['run_shoot', 'hero_stand', 'run', 'jump_up'],
    { 'walk right': 'run', 'idle right': 'hero_stand', 'jump right': 'jump_up' },
  ],
  [
    ['idle', 'WalkSouth', 'walk-n', 'walkleft2', 'walk up right'],
    { 'idle down': 'idle', 'walk down': 'WalkSouth', 'walk up': 'walk-n', 'walk left': 'walkleft2' },
  ],
  [['Front', 'Side', 'attack back', 'Tag 1'], { 'walk down': 'Front', 'walk right': 'Side' }],
])('the poses of %j', (names, wanted) => {
  expect(Object.fromEntries(tagsByName(names))).toEqual(wanted);
});
