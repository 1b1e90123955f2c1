import { describe, expect, test } from 'vitest';
import { follow } from '../../src/runtime/camera';
import { advance } from '../../src/runtime/advance';
import { pressKey, releaseKey } from '../../src/runtime/controls';
import { asciiLevel } from '../support/levels';
import { runOf, wait } from '../support/runs';

const corridor = (settings) => runOf(asciiLevel(['@' + ' '.repeat(19)], settings));

test('the bear is in the same place after 3 s at 30, 60 and 144 frames a second', () => {
  const start = runOf(asciiLevel(['         ', '    B    ', '         ', '#########', '@        ']));
  const games = [30, 60, 144].map((rate) => advance(wait(start, 3000, 1000 / rate), 5).game);
  expect(games[0].tick).toBe(300);
  expect(games[0].bears[0].box).not.toEqual(start.game.bears[0].box);
  expect(games.slice(1)).toEqual([games[0], games[0]]);
});

describe('keys', () => {
  test('a tap is one step', () => {
    const tapped = releaseKey(wait(pressKey(corridor(), 'KeyD'), 150), 'KeyD');
    expect(wait(tapped, 1000).game.player.cell.x).toBe(1);
  });

  test('a held key repeats', () => {
    expect(wait(pressKey(corridor(), 'ArrowRight'), 1000).game.player.cell.x).toBe(9);
  });

  test('the key still held takes over when the later one is let go', () => {
    const both = pressKey(pressKey(corridor(), 'KeyD'), 'KeyW');
    expect(wait(both, 500).game.player.cell.x).toBe(1);
    expect(wait(releaseKey(both, 'KeyW'), 500).game.player.cell.x).toBeGreaterThan(3);
  });

  test('a held key costs one life, not all of them', () => {
    expect(wait(pressKey(runOf(asciiLevel(['@ !'], { lives: 3 })), 'KeyD'), 3000).game.lives).toBe(2);
  });
});

describe('the player on screen', () => {
  test('turns toward a wall that blocks it', () => {
    const run = pressKey(corridor(), 'KeyW');
    expect([run.pose.player.facing, run.game.turn]).toEqual(['up', 0]);
  });

  test('glides over a seam the short way', () => {
    const run = releaseKey(pressKey(corridor({ wrap: 'x' }), 'KeyA'));
    expect(advance(run, 55).pose.player).toMatchObject({ cell: { x: -0.5, y: 0 }, walking: true });
    expect(wait(run, 200).pose.player).toMatchObject({ cell: { x: 19, y: 0 }, walking: false });
  });
});

describe('the camera', () => {
  const size = { width: 320, height: 160 };
  const field = (wrap) => asciiLevel(Array(5).fill(' '.repeat(100)), { wrap });
  const settled = (level, view, cell) => follow(level, view, size, cell, 10_000);

  test('follows onto the nearest copy', () => {
    const view = settled(field('x'), { x: 3200 - 160, y: -40, zoom: 1 }, { x: 90, y: 2 });
    expect(view.x + 160).toBeCloseTo(3200 - 152 + 25.6);
  });

  test('stops near an edge', () => {
    expect(settled(field('none'), { x: 500, y: -40, zoom: 1 }, { x: 0, y: 2 }).x).toBeCloseTo(-48);
  });

  test('stands still while the whole map is in view', () => {
    const view = { x: -100, y: -30, zoom: 1 };
    expect(settled(asciiLevel(['    ', '    ']), view, { x: 3, y: 1 })).toBe(view);
  });
});

test('a stall while a key is down does not make a tap two steps', () => {
  const stalled = advance(advance(pressKey(corridor(), 'KeyD'), 200), 200);
  expect(stalled.game.player.cell.x).toBe(1);
});
