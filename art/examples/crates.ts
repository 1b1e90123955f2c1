import { grid } from '../picture';
import type { ExampleMap } from '../tiled/map';
import { TILEWALK } from '../tiles/sheet';
import { outdoors } from './outdoors';
import { sizeOf, thingsIn } from './plan';

/** From easy to hard. In a plan, $ is a crate and x a target. */
const PUZZLES = [
  {
    title: 'First push',
    plan: grid(`
      ..............
      .()..A.."..[].
      .".++++++++.,.
      A..+......+...
      ..;+@.$..x+.b.
      .t.+..$...+"..
      ...+..x...+.A.
      .m.++++++++...
      ..,..."..%!.t.
    `),
  },
  {
    title: 'Round the stone',
    plan: grid(`
      ...............
      .A.".().....A..
      ....#######,...
      [].;#.....#.~~~
      ..,.#.#$..#.~l~
      ."..#.$.xx#.~~~
      .b..##@.###.~r~
      ...!#######"...
      .t..."..m....b.
    `),
  },
  {
    title: 'No edges',
    wrap: 'x',
    plan: grid(`
      ...........
      .().A."[].,
      ###########
      ....###...@
      $#$.###.xx.
      ..$.###.#x.
      #..####....
      ###########
      ,.".%!.b.".
    `),
  },
  {
    title: 'Three in a row',
    plan: grid(`
      ................
      .().A..".,..[]..
      ....########....
      A.".##...###;.A.
      ..u.#.@#$$.#....
      .m..#.xxx$.#.()"
      ..."#...#..#....
      .().###...##,.t.
      ....########!...
      ."..%,..."...b..
    `),
  },
  {
    title: 'The old keep',
    plan: grid(`
      .................
      .A.()..A.".().A..
      ....#########....
      ().I###..#..#I.A.
      ...,#@$..$$.#"...
      .A..#.#x#x..#.().
      ..".#.$xxx$##....
      ~~~.##.#.#..#m.t.
      ~L~.##......#....
      ~~~;#########%.A.
      .."..!,..."......
    `),
  },
];

const nameOf = (index: number): string => (index === 0 ? 'crates' : `crates-${index + 1}`);

export const CRATES = Object.fromEntries(
  PUZZLES.map(({ plan, ...settings }, index): [string, ExampleMap] => [
    nameOf(index),
    {
      ...sizeOf(plan),
      tileset: TILEWALK,
      properties: {
        title: settings.title,
        ...(settings.wrap && { wrap: settings.wrap }),
        ...(index + 1 < PUZZLES.length && { next: { type: 'file', value: `${nameOf(index + 1)}.tmx` } }),
      },
      layers: outdoors(
        plan,
        thingsIn(plan, { x: { type: 'target' }, $: { type: 'crate' }, '@': { type: 'player' } }),
      ),
    },
  ]),
);
