import { cell, flipped, grid, type Picture, shadow, symmetric } from '../picture';

const frontHead = grid(`
  ..KKK......KKK..
  .KkkkKKKKKKkkkK.
  .KkkWWWWWWWWkkK.
  ..KWWWWWWWWWWK..
  .KWWWWWWWWWWWWK.
  .KWWkkkWWkkkWWK.
  .KWkkWKWWKWkkWK.
  .KWkkkWWWWkkkWK.
  .KppWWWKKWWWppK.
  ..KcWWWWWWWWcK..
`);
const frontStanding = grid(`
  ...KRrrrrrrRK...
  ..KkkWWWWrRkkK..
  ..KkKWWWWWrKkK..
  ...KKcWWWWcKK...
  ....KkkKKkkK....
  .....KK..KK.....
`);
const frontStepping = grid(`
  ...KRrrrrrrRK...
  ..KkkkWWWrRkkK..
  ...KKKWWWWrKkkK.
  ....KcWWWkkKKK..
  ....KkkkKKK.....
  .....KKK........
`);

const backHead = grid(`
  ..KKK......KKK..
  .KkkkKKKKKKkkkK.
  .KkkkWWWWWWkkkK.
  ..KkWWWWWWWWkK..
  .KWWWWWWWWWWWWK.
  .KWWWWWWWWWWWWK.
  .KWWWWWWWWWWWWK.
  .KcWWWWWWWWWWcK.
  .KccWWWWWWWWccK.
  ..KccccccccccK..
`);
const backStanding = grid(`
  ...KRrrrrrrRK...
  ..KkkkkrrkkkkK..
  ..KkKWWWWWWKkK..
  ...KKcWkkWcKK...
  ....KkkKKkkK....
  .....KK..KK.....
`);
const backStepping = grid(`
  ...KRrrrrrrRK...
  ..KkkkkrrkkkkK..
  ...KKWWWWWWKkkK.
  ....KcWkkWkKKK..
  ....KkkKKKK.....
  .....KKK........
`);

const sideHead = grid(`
  ...KKK...KKK....
  ..KkkkKKKkkkK...
  ..KkkkWWWWWkK...
  ..KkkWWWWWWWWK..
  .KWWWWWWWWWWWWK.
  .KWWWWWWkkkWWWK.
  .KWWWWWkkWKWWWkK
  .KcWWWWkkkWWWWWK
  .KccWWppWWWWWWK.
  ..KccWWWWWWccK..
`);
const sideStanding = grid(`
  ..rKRrrrrrrKK...
  .rRKWkkkWWWK....
  ..KWWKkkKWWK....
  ...KccKKWWcK....
  ....KkkKkkK.....
  .....KKKKKK.....
`);
const sideReaching = grid(`
  .rrKRrrrrrrKK...
  ..RKWWkkkkKK....
  ..KWWWWKkkkK....
  ..KKccWWKKKK....
  ..KkkKKKKkkkK...
  ...KK....KKK....
`);
const sideSwinging = grid(`
  r.rKRrrrrrrKK...
  .RKkkkkWWWWKK...
  ..KkkKWWWWWKkK..
  ...KKcWWWWcKK...
  ...KkkKKKkkK....
  ....KK...KK.....
`);

const hurtHead = grid(`
  ................
  .KKK.KKKKKK.KKK.
  KkkkKWWWWWWKkkkK
  KkkWWWWWWWWWWkkK
  .KWWKWWWWWWKWWK.
  .KWWkKKWWKKkWWK.
  .KWkKkWWWWkKkWK.
  .KWxWWWKKWWWxWK.
  .KpxWWWRRWWWxpK.
  ..KcWWWrrWWWcK..
`);
const hurtBody = grid(`
  .KkKRrrrrrrRKkK.
  .KkkkWWWWrRkkkK.
  ..KKKWWWWWrKKK..
  ..KkkKWWWWKkkK..
  ..KkpkKccKkpkK..
  ...KKKKKKKKKK...
`);

function pose(head: Picture, body: Picture, nod = 0): Picture {
  return cell([shadow(12, 3), 2, 13], [body, 0, 10], [head, 0, nod]);
}

function walk(head: Picture, standing: Picture, step: Picture, otherStep = flipped(step)): Picture[] {
  return [pose(head, standing), pose(head, step), pose(head, standing), pose(head, otherStep)];
}

export const pandaDown = walk(frontHead, frontStanding, frontStepping);
export const pandaUp = walk(backHead, backStanding, backStepping);
export const pandaRight = walk(sideHead, sideStanding, sideReaching, sideSwinging);
export const pandaLeft = pandaRight.map(flipped);
export const pandaHurt = pose(hurtHead, hurtBody);

/** 16 px, so that the enlarged icon is still crisp in a browser tab. */
export const pandaFace = symmetric(
  grid(`
    ........
    .KKK....
    KkkkKKKK
    KkkkWWWW
    KkkWWWWW
    .KWWWWWW
    KWWWkkkW
    KWWkWKkW
    KWWkKKkW
    KWWkkkWW
    KWppWWWK
    KcppWWWq
    .KcWWWWW
    ..KKcccc
    ....KKKK
    ........
  `),
);
