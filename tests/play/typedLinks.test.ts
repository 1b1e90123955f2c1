import { expect, test } from 'vitest';
import { readLevel } from '../../src/formats';
import { linkedMaps } from '../../src/play';

test.each(['string', 'file'])('a link of the type %s is relative to its map', (type) => {
  const link = (name, value) =>
    `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;
  const text = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${link('next', 'two.tmx')}
    <objectgroup><object type="portal">${link('map', '../caves/deep.tmx')}</object></objectgroup></map>`;
  const { level } = readLevel('game/town/one.tmx', () => new TextEncoder().encode(text));
  expect(linkedMaps(level)).toEqual({ next: ['game/town/two.tmx'], portals: ['game/caves/deep.tmx'] });
});
