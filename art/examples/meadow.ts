import { grid } from '../picture';
import type { ExampleMap, Thing } from '../tiled/map';
import { TILEWALK } from '../tiles/sheet';
import { outdoors } from './outdoors';
import { sizeOf } from './plan';

const plan = grid(`
  ........'o.~~...."....==.tA().A.()()A....().
  .A()A..()..~~..A.A()..==..()A()mA()().."....
  A()()......~l~.()...."==.".A.Amu..A..A...*..
  .A().....t.~~~.*()A.====.().."A.A.()A.A..A.A
  ...A.().....~~~b**..====..A.A()..A.A().Am"m.
  A().()".....~~~.*,..==,.A".b...b..A..A..""..
  ..A.A"m"m()..~~.().===.%.*......."......()()
  .....o"m,,(),~~..b.===A++++++++++...()."A..A
  .A."A"..A;;..~~~..t==..+.,....."+...*...()A.
  ..u....(),;A,~r~.o;==..+........+.A.;.t..A'.
  ".....b...."A"~~~;,===t+..".....+...o......*
  =====...."b...~~~;;===.+........+t;,,..=====
  =========....t,~~[].==.+,....;..+b.=========
  ...==========**~~..S===++++-+++++..======...
  .t.==..========nn=======;;.-...======!.!*b..
  .".==....*"====ss====================*!!*...
  ...==..%...%.o.~~,**=============,..*!!.!.A.
  ().=="[]b%..~~~~~*.,..==!!.,..u.;,t..b!().".
  .;b==.....~~~rl~~~.b%%==!!!.t...,,.........'
  ,;,===...~~l~~~~~r~%..==.[]'.####.###...u..A
  ;;;===".o~~~L~~~l~~..,===...b#"%-.-,#.o.*"..
  A..*==...~r~~~~L~r~...===....I"-:::.#....().
  "A..=='t..~r~l~~~~.[],.=====--:::::-I[].."()
  ()A.==....~~~~~~..*..**=====.--.:::.o...t().
  .().====".~~!,.!o..,t,"==.*..I,.-"%%#...."mA
  'A..======nn=======...===*b.*##o.####b...A..
  ()A..*====ss=============.***."....*%%..()A.
  )......"..~~~..t.=======...o....."%%%.().A.(
  ...()u()A.~~~.........==..()().A()A()%.."...
  .".....A.*.~~.().()()b==.'...A...A.A....A..A
`);

function inCell(type: string, column: number, row: number): Thing {
  return { type, x: column * TILEWALK.tileSize, y: row * TILEWALK.tileSize };
}

export const meadow: ExampleMap = {
  ...sizeOf(plan),
  tileset: TILEWALK,
  properties: { lives: 3, wrap: 'both' },
  layers: outdoors(plan, [
    inCell('player', 21, 15),
    inCell('goal', 33, 22),
    inCell('pickup', 18, 15),
    inCell('pickup', 29, 10),
    inCell('pickup', 7, 19),
    inCell('pickup', 6, 2),
    inCell('pickup', 40, 2),
    inCell('pickup', 41, 18),
    inCell('pickup', 13, 27),
    // Twice as wide as the paddock's gate, so it can never get out.
    { ...inCell('bear', 25, 9), width: 32, height: 32, properties: { speed: 0.5 } },
  ]),
};
