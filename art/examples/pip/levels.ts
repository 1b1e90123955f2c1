import { grid, recoloured } from '../../picture';
import type { ExampleMap, Layer, Thing } from '../../tiled/map';
import type { Properties } from '../../tiled/xml';
import { TILES, TILEWALK } from '../../tiles/sheet';
import type { Tile } from '../../tiles/tile';
import { indoors } from '../indoors';
import { outdoors } from '../outdoors';
import { along, inOrder, type Legend, line, type Plan, sizeOf, thingsIn } from '../plan';
import { lines, PIP_TILES, THINGS } from './things';

const a = (tile: Tile, properties?: Properties): Legend[string] => ({ type: '', tile, properties });
const built = (type: string, properties?: Properties): Legend[string] => ({ type, properties });

const EVERYWHERE: Legend = { G: built('goal'), C: built('checkpoint'), '@': built('player') };

function map(plan: Plan, layers: Layer[], properties: Properties): ExampleMap {
  return {
    ...sizeOf(plan),
    tileset: TILEWALK,
    extras: [PIP_TILES],
    properties: { lives: 5, ...properties },
    layers,
  };
}

/** `ground` gives the letter of what lies under a thing, where that is not grass. */
function landscape(
  plan: Plan,
  ground: Record<string, string>,
  legend: Legend,
  routes: Thing[] = [],
): Layer[] {
  const bare = recoloured(plan, Object.keys(ground).join(''), Object.values(ground).join(''));
  return outdoors(bare, [...routes, ...thingsIn(plan, { ...legend, ...EVERYWHERE })]);
}

const pondPlan = grid(`
  ..................+...
  A.().A..[]..A.()..+().
  .."....,...."....b+...
  .b..~~~~~~..!%.h..+.A.
  ..~~~l~~~~~......b+;..
  ..~r~~~L~l~.,..F..+...
  ..~~~~~~~~========+.".
  A..31M2...========D--G
  ..%.....@.========+,..
  .()..."..!...b....+.A.
  ....,....k.....d..+...
  .A.b..t.[].."..,.b+().
  ......m.....A.....+...
`);

const pond = map(
  pondPlan,
  landscape(
    pondPlan,
    { D: '-', G: '-' },
    {
      M: a(THINGS.duck, {
        onBump: lines(
          'if found < 3 then say "My ducklings are hiding, and it is nearly supper. Would you find three of them? You have {found}."',
          'if found == 3 then say "One, two, three... and where is Pip? Oh, not the road to Echo Hill! Hurry, I have opened the gate."',
          'if found == 3 then set asked',
        ),
      }),
      1: a(THINGS.paddler, { when: 'found >= 1', text: 'I was hiding best.' }),
      2: a(THINGS.paddler, { when: 'found >= 2', text: 'No, I was!' }),
      3: a(THINGS.paddler, { when: 'found >= 3', text: 'Pip took the bucket. He said it was a helmet.' }),
      d: a(THINGS.duckling),
      k: a(THINGS.duckling),
      h: a(THINGS.hideout),
      F: built('npc', { text: 'I saw nothing. But bushes do not wag, and cherry trees do not say peep.' }),
      D: built('gate', { flag: 'asked', onBump: 'say "Mother Duck looks worried. Better ask her first."' }),
    },
  ),
  {
    title: 'Where is Pip?',
    about: 'A small adventure about a missing duckling, and the Beast of Echo Hill.',
    name: 'Hide and seek',
    message:
      'It is a quiet evening at the pond. Too quiet.\n\nWalk into anyone to talk, and into anything to try it.',
  },
);

const riverPlan = grid(`
  ................~~~~..
  A.+++++.A.().A..~l~~.A
  ..+,K.+.."....B.~~~~..
  ..+..;+.+++++...~~r~()
  A.++D++.-c-P-!..~~~~..
  ..."-...+++++.W.~~~~,.
  .===============nXnn==
  .=@=============sYss=G
  ..,......"......~~~~..
  bbtbbbBbtbb..%..~~L~.A
  ..m..."..mb.()..~~~~..
  .B..,..u..t....,~r~~()
  A..t...."Ab.A...~~~~..
`);

const gap = a(TILES.stillWater, {
  when: 'not mended',
  onBump: 'say "The middle of the bridge has floated away."',
});

const river = map(
  riverPlan,
  landscape(
    riverPlan,
    { '@': '=', G: '=', X: 'n', Y: 's', D: '-', c: '-' },
    {
      X: gap,
      Y: gap,
      P: built('plate', { flag: 'shed' }),
      D: built('gate', { flag: 'shed' }),
      c: built('crate'),
      K: a(THINGS.chest, {
        onBump: 'set axe; sound key; say "An axe! It is only a little chewed."; become emptied',
      }),
      B: a(THINGS.birch),
      W: a(THINGS.beaver, {
        onBump: lines(
          'if logs < 3 then say "A duckling? He crossed just before the bridge broke. Bring me three golden birches and I will mend it."',
          'if not axe then say "My axe is in the yard. The gate needs something heavy on its plate."',
          'if logs == 3 then say "There, good as new. Do be careful: something on Echo Hill has been roaring all day."',
          'if logs == 3 then set mended',
        ),
      }),
    },
  ),
  { name: 'The broken bridge', message: 'Small, flat footprints lead down to the river.' },
);

const gardenPlan = grid(`
  ..................b....
  A.[].bbbbbbbbb.[].b.A..
  ..,..b2..H..%b.,..b;..A
  .bbb.b.bbbbb.b..R.b.().
  .bHb.b.b!%!b.b.!..b....
  .b.b.b.bbbbb.b....b.,.A
  .b.b.b;......b.;.bb....
  .b1bbbbb.bbbbb...bo."..
  ...-..-.C.-..-..-Z---G.
  .@..,...;....".C.bo..".
  ..S..bbbbbbbbbb.bbb...A
  .%..!bH.....3...b.,.t..
  A.[].bbbb,bbbbbbb[]..()
  ..,.....bbb.....b......
`);

const garden = map(
  gardenPlan,
  landscape(
    gardenPlan,
    { Z: '-', G: '-' },
    {
      H: a(THINGS.honey),
      1: a(THINGS.bee, along(1)),
      2: a(THINGS.bee, along(2)),
      3: a(THINGS.bee, along(3)),
      S: built('sign', {
        text: 'Bees at work. They step when you do, and keep to their rounds.\n\nSpace lets a turn go by.',
      }),
      R: { type: '', name: 'picnic' },
      Z: a(THINGS.sleeper, {
        onBump: lines(
          'if honey < 3 then say "Zzz... honey... three pots... zzz... you have {honey}..."',
          'if honey == 3 then say "Is that for me? I was hiding from the Beast. It has an iron head, you know, and no face."',
          'if honey == 3 then move picnic',
          'if honey == 3 then become picnicker',
        ),
      }),
    },
    [
      line('polyline', [2, 7], [2, 8], [6, 8]),
      line('polygon', [6, 2], [12, 2], [12, 6], [6, 6]),
      line('polyline', [12, 11], [7, 11]),
    ],
  ),
  {
    name: 'Three pots of honey',
    message: 'The road goes on through a garden. Somebody large is asleep on it.',
  },
);

const keepPlan = grid(`
  ....................
  A.A.ooo#####oooo.A.A
  ..oooAo##G##oAoo....
  ooo.oooo#V#ooo.ooooo
  .".....I.-.I..".....
  A..,.F...-...####.#.
  ...-..-..-..,#:::.#A
  .@..."...-..-::O::#.
  ..%...~~~...."#::m#.
  ().,.~~l~~....###.#.
  .....~~~r~.t....."..
  .A.t.........A..().A
`);

const stairs = (file: string, to: string): Legend[string] => ({
  ...a(THINGS.stairs, { map: { type: 'file', value: file }, to }),
  name: 'stairs',
});

const keep = map(
  keepPlan,
  landscape(
    keepPlan,
    { O: ':', G: ':', V: ':' },
    {
      O: stairs('pip-7.tmx', 'stairs'),
      V: a(THINGS.cave, {
        solid: true,
        when: 'not lantern',
        onBump: 'say "It is far too dark. Deep inside, something booms: WAAAK."',
      }),
      F: built('npc', {
        onBump: lines(
          'if not lantern then say "The footprints go into the cave, and so would I, of course, if I had a light. There is a lantern under the old keep."',
          'if lantern then say "You found it! Well. I had better stay here and guard the, um, grass."',
        ),
      }),
    },
  ),
  { name: 'The old keep', message: 'At the foot of Echo Hill stand a few old walls, and one nervous fox.' },
);

const cellarPlan = grid(`
  ######################
  ##T#####T###T#####T###
  #...##m.......#.....m#
  #.O.##..I.z.I.E......#
  #.@..D........#..II.K#
  #...##..I.z.I.E......#
  ##.###........#'...C.#
  #m.L###T##.#T#########
  ##########N###########
  ######################
`);

const underground = (plan: Plan, things: Thing[]): Layer[] =>
  indoors(
    plan,
    [TILES.dungeonFloor, TILES.dungeonFloor, TILES.dungeonFloor, TILES.mossyFloor],
    [TILES.brickWall, TILES.darkBrickWall],
    things,
  );

const cellar = map(
  cellarPlan,
  underground(cellarPlan, [
    ...thingsIn(cellarPlan, {
      O: stairs('pip-4.tmx', 'stairs'),
      L: built('switch', { flag: 'hall' }),
      D: built('gate', { flag: 'hall' }),
      N: built('switch', { flag: 'store' }),
      E: built('gate', { flag: 'store' }),
      C: built('checkpoint'),
      K: a(THINGS.chest, {
        onBump: 'set lantern; sound key; say "The lantern! Behind you, the snoring stops."; become emptied',
      }),
      z: a(THINGS.snorer),
    }),
    ...thingsIn(cellarPlan, { z: a(THINGS.biter), '@': built('player') }),
  ]),
  { name: 'Under the keep' },
);

const cavePlan = grid(`
  ###################
  ####m.F####.F.#####
  ###.'...##....m####
  ##...B..........'##
  #m....oo###oo.....#
  #..o..o#####o..o..#
  #'....oo###oo....m#
  ##...............##
  ###F..m#.C.#..'F###
  ########.@.########
  ###################
`);

/** A brazier makes way for its fire. With `become`, a lost life would put the fire out and let it count twice. */
const kindled = (brazier: Thing, index: number): Thing[] => [
  {
    ...brazier,
    properties: {
      onBump: lines(
        `set fire${index + 1}; add lit 1; remove`,
        'if lit < 4 then say "Fires lit: {lit} of 4. WAAAK, booms the dark."',
        'if lit == 4 then say "The last fire catches. The Beast is... a bucket? With feet? Catch it!"',
      ),
    },
  },
  { ...brazier, ...a(THINGS.fire, { when: `fire${index + 1}` }) },
];

const gloom = (lit: number): Thing => {
  const { width, height } = sizeOf(cavePlan);
  return {
    ...a(THINGS.darkness, { when: `lit < ${lit}` }),
    x: 0,
    y: 0,
    width: width * 16,
    height: height * 16,
  };
};

const cave = map(
  cavePlan,
  underground(cavePlan, [
    line('polygon', [5, 3], [13, 3], [13, 7], [5, 7]),
    ...thingsIn(cavePlan, { B: a(THINGS.beast, along(1)) }),
    ...thingsIn(cavePlan, { B: a(THINGS.bucket, along(1)), ...EVERYWHERE }),
    ...thingsIn(cavePlan, { F: a(THINGS.brazier) }).flatMap(kindled),
    ...[1, 3, 4].map(gloom),
  ]),
  {
    name: 'The Beast of Echo Hill',
    message:
      'Your lantern is small, and something is running round and round in the dark.\n\nWalk into the four cold braziers to light them, and keep out of its way.',
  },
);

const homePlan = grid(`
  ..................
  A.().A..[]..A.().A
  ..,.~~~~~~..!%..".
  ..~~~l~~~~~...Z...
  ..~r~~~L~l~.W..H..
  ..~~~~~~~~..,.....
  A..31M2...=======.
  ..%.....f.====4@=.
  .()...F..!.......,
  ....,....[].."..A.
`);

const home = map(
  homePlan,
  landscape(
    homePlan,
    { '@': '=', 4: '=' },
    {
      M: a(THINGS.duck, { onBump: 'win' }),
      1: a(THINGS.paddler, { text: 'Pip says he fought the Beast.' }),
      2: a(THINGS.paddler, { text: 'Pip says he won.' }),
      3: a(THINGS.paddler, { text: 'It is my turn with the bucket.' }),
      4: a(THINGS.paddler, { text: 'I only said quack. It was the bucket that shouted. Will you tell Mum?' }),
      f: a(THINGS.fire),
      H: a(THINGS.honey, { onEnter: 'say "The bear saved you a pot. Well, most of a pot."' }),
      W: a(THINGS.beaver, { text: 'So that is who broke my bridge. Walked into every post, I expect.' }),
      Z: a(THINGS.picnicker, { text: 'An iron head and no face. I was right, you know.' }),
      F: built('npc', { text: 'The grass is quite safe. You are welcome.' }),
    },
  ),
  {
    name: 'Supper',
    message:
      'It is Pip! He has been stuck under that bucket since lunch.\n\nEveryone has come to see him home. Tell Mother Duck when you are ready.',
    ending:
      'One, two, three, four. Mother Duck counts them twice, and then hugs you as well.\n\nThe bucket now has flowers in it.',
  },
);

export const PIP = { ...inOrder('pip', [pond, river, garden, keep, cave, home]), 'pip-7': cellar };
