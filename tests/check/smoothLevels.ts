// Small levels with smooth movement, each of which takes one thing to win.
import { line, objectLevel, on } from '../play/plans';

const MARKS = {
  H: ['ladder'],
  '-': ['oneway'],
  '^': ['spring', { height: 6 }],
  '~': ['crumble'],
  e: ['enemy'],
  s: ['enemy', { stomp: true, speed: 0 }],
  c: ['enemy', { moves: 'chase', speed: 3 }],
  S: ['switch'],
  '|': ['gate'],
  _: ['plate'],
};

/** The first of `more` has the id 1. */
export function smoothLevel(movement, rows, settings = {}, more = []) {
  const marked = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (MARKS[mark] ? on(MARKS[mark][0], x, y, MARKS[mark][1]) : [])),
  );
  return objectLevel(rows, { movement, ...settings }, [...more, ...marked]);
}

export const sideOn = (rows, settings, more) => {
  const sky = Array(4).fill(' '.repeat(rows[0].length));
  return smoothLevel('platformer', [...sky, ...rows], settings, more);
};

export const overGap = (width, settings) =>
  sideOn([`@   ${' '.repeat(width)} G`, `####${' '.repeat(width)}##`], settings);

const free = (...plan) => smoothLevel('free', ...plan);
const tall = (row, times) => Array(times).fill(row);
const ferry = (from, to, values) => [
  line('polyline', from, to),
  on('platform', ...from, { path: 1, ...values }),
];

export const WINNABLE = {
  'the widest gap': overGap(7),
  'a wide gap at speed': overGap(20, { runSpeed: 20, jumpHeight: 4, jumpTime: 0.5 }),
  'a ladder, with no jumping': sideOn(['   G', ...tall(' H##', 6), '@H##', '####'], { jumpHeight: 0 }),
  'one-way platforms, up and down': sideOn(['  # ', '--#-', '  # ', '  # ', '--#-', '  # ', '@ #G', '####']),
  'a spring that lies the wrong way': sideOn([
    '        G',
    ...tall('      ###', 4),
    '^  @  ###',
    '#########',
  ]),
  crumbles: sideOn(['@                  G', '##    ~    ~    ~  #']),
  'crumbles that must come back for the way home': smoothLevel('platformer', [
    ...tall('  #'.padEnd(30), 5).with(0, '#'.repeat(30)),
    'G K @                        k',
    '######~~~~~~~~~~~~~~~~~~~~~~##',
  ]),
  'hazards under a low ceiling': smoothLevel('platformer', [
    '#'.repeat(30),
    ' '.repeat(30),
    '@   !    !    !    !    !    G',
    '#'.repeat(30),
  ]),
  'pickups over pits, some taken while falling': sideOn([
    '*  *  *  '.repeat(7).replace(/^./, '@') + 'G',
    '#####    '.repeat(7) + '#',
  ]),
  'a bounce off an enemy': sideOn(['@                G', '###      s      ##', '###     !#!     ##']),
  'an enemy in a tunnel': smoothLevel('platformer', [
    ...tall('     #######  ', 4),
    '@       e    G',
    '##############',
  ]),
  'a key behind the start': smoothLevel('platformer', [
    '           # ',
    'k          # ',
    '##         # ',
    '           # ',
    '    @      KG',
    '#############',
  ]),
  'a pickup before a drop': sideOn([
    '*     @   ',
    '######## #',
    ...tall('          ', 5),
    '     *   G',
    '##########',
  ]),
  'a crate as a step': sideOn(['         G', ...tall('        ##', 3), '@  $    ##', '##########']),
  'a crate onto a plate behind the start': smoothLevel('platformer', [
    ...tall('           # ', 4),
    '_   $  @   |G',
    '#############',
  ]),
  'a switch used twice': smoothLevel(
    'platformer',
    [...tall('      #     # ', 4), ' S  @ |  S   G', '##############'],
    {},
    [on('zone', 12, 4, { when: 'main', solid: true })],
  ),
  'a block bumped three times': sideOn(['        ', '        ', '@       ', '########'], {}, [
    on('zone', 3, 4, { solid: true, onBump: 'add hits 1' }),
    on('goal', 7, 6, { when: 'hits >= 3' }),
  ]),
  'a slow ferry that has just left': sideOn(
    ['@                        G', '##                      ##'],
    {},
    [line('polyline', [3, 5], [22, 5]), on('platform', 11, 5, { path: 1, speed: 1 })],
  ),
  'from one platform to another': sideOn(
    ['@                              G', '##                            ##'],
    {},
    [
      ...ferry([3, 5], [13, 5]),
      line('polyline', [18, 5], [28, 5]),
      on('platform', 22, 5, { path: 3, speed: 3 }),
    ],
  ),
  'a lift': sideOn(['     G', ...tall('     #', 12), '@    #', '######'], {}, ferry([3, 5], [3, 16])),
  'the seam': smoothLevel('platformer', [...tall('    #    ', 4), '  @ # G  ', ' ####### '], { wrap: 'x' }),
  'a fall through the bottom': smoothLevel(
    'platformer',
    ['      ', '    G ', '  ####', '######', '    @ ', '  ####'],
    { wrap: 'y' },
  ),
  'a portal': smoothLevel('platformer', [...tall('    #   ', 3), '  @ #  G', '########'], {}, [
    on('portal', 0, 3, { toX: 5, toY: 0 }),
  ]),
  'ice and a belt': sideOn(['@              G', '##    #    ##  #'], {}, [
    on('ice', 6, 5),
    on('conveyor', 11, 5, { direction: 'left' }),
  ]),
  'a maze from above': free(['@#   ##G', ' # # ## ', ' # #k##K', '   ###  ', '##     #']),
  'a chaser from above': free(['@      ', ' ##### ', ' ##### ', '   c  G']),
  'a raft from above': free(['@ !!!!!!! G', '  !!!!!!!  '], {}, [
    line('polyline', [2, 0], [8, 0]),
    on('platform', 5, 0, { path: 1 }),
  ]),
  'crates from above': free(['       ', ' @ $   ', '    $ x', ' x     ', '       ']),
  'an isometric map': { ...free(['@ # G', '  #  ', '     ']), orientation: 'isometric' },
  'from a grid to a platformer and back': {
    a: objectLevel(['@  #  KG'], {}, [on('portal', 2, 0, { map: 'b' })]),
    b: sideOn(['    k    ', '@        ', '###   ###'], {}, [
      on('portal', 8, 5, { map: 'a', toX: 4, toY: 0 }),
    ]),
  },
  'from a platformer to a grid': {
    a: sideOn(['@        ', '###   ###'], {}, [on('portal', 8, 4, { map: 'b' })]),
    b: objectLevel(['@ $ x', '    G']),
  },
};
