import fc from 'fast-check';
import { line, objectLevel, on } from '../play/plans';
import { newThings, PATH } from '../play/randomParts';

export const [WIDTH, HEIGHT] = [5, 4];

const THINGS = [
  [['goal']],
  [['goal']],
  [['pickup']],
  [['pickup', { optional: true }]],
  [['crate']],
  [['crate'], ['target']],
  [['crate'], ['target']],
  [['key'], ['door']],
  [
    ['key', { color: 'red' }],
    ['door', { color: 'red' }],
    ['door', { color: 'red' }],
  ],
  [['door']],
  [['robot']],
  [['robot'], ['hazard']],
  [['npc', { text: 'Hello' }]],
];

const cell = fc.tuple(fc.nat(WIDTH - 1), fc.nat(HEIGHT - 1));

/** Things may land on each other and in walls. Object 1 is the player, and a portal may lead to any object. */
export const levelWith = (maps, group = fc.constantFrom(...THINGS), most = 4) =>
  fc
    .record({
      walls: fc.array(cell, { minLength: 2, maxLength: 9 }),
      cells: fc.array(cell, { minLength: 32, maxLength: 32 }),
      groups: fc.array(group, { minLength: 1, maxLength: most }),
      portals: fc.array(fc.record({ to: fc.nat(6), map: fc.constantFrom(...maps) }), {
        minLength: maps.length - 1,
        maxLength: 2,
      }),
      wrap: fc.constantFrom('none', 'x', 'y', 'both'),
      movement: fc.constantFrom('grid', 'grid', 'grid8'),
    })
    .map(({ walls, cells, groups, portals, wrap, movement }) => {
      const rows = Array.from({ length: HEIGHT }, (_, y) =>
        Array.from({ length: WIDTH }, (_, x) =>
          walls.some(([a, b]) => a === x && b === y) ? '#' : ' ',
        ).join(''),
      );
      const things = [['player'], ...groups.flat(), ...portals.map((values) => ['portal', values])];
      const objects = things.map(([kind, values, size], index) => on(kind, ...cells[index], values, size));
      const path = { ...line('polyline', ...cells.slice(-3)), id: PATH };
      const level = objectLevel(rows, { wrap, movement }, [...objects, path]);
      const told = things.map((thing, index) => [index + 1, ...cells[index], ...thing]);
      return {
        ...level,
        [fc.toStringMethod]: () => JSON.stringify([rows, wrap, movement, told, cells.slice(-3)]),
      };
    });

export const anyThings = fc.oneof(fc.constantFrom(...THINGS), { arbitrary: newThings, weight: 2 });
