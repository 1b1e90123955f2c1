import { grid, stack, transposed } from '../picture';

// Bridges are opaque and replace the water in its layer, since water left under them would still block.
export const planks = grid(`
  aUUuaUUuaUUuaUUu
  aUUuaUUuaUUuaUUu
  aUUuauUuaUUuaUUu
  aUUuaUUuaUUuaUUu
  aUUuaUUuaUUuauUu
  aUUuaUUuaUUuauUu
  auUuaUUuaUUuaUUu
  auUuaUUuaUUuaUUu
  aUUuaUUuaUuuaUUu
  aUUuaUUuaUuuaUUu
  aUUuaUUuaUUuaUUu
  aUUuaUuuaUUuaUUu
  aUUuaUuuaUUuaUUu
  aUUuaUUuaUUuaUUu
  aUUuaUUuaUUuaUUu
  aUUuaUUuaUUuaUUu
`);

const rail = grid(`
  BBBBBBBBBBBBBBBB
  iABAAAAAAAAAABiA
  UuBuuuuuuuuuuBUu
  ubBBBBBBBBBBBBub
`);
const railShadow = ['BBuuuuuuuuuuuuBB'];

export const bridgeNorthHalf = stack(planks, [rail], [railShadow, 0, 4]);
export const bridgeSouthHalf = stack(planks, [rail, 0, 11], [['BBbbbbbbbbbbbbBB'], 0, 15]);
export const bridgeAcross = stack(bridgeSouthHalf, [rail]);

export const planksDown = transposed(planks);
export const bridgeWestHalf = transposed(bridgeNorthHalf);
export const bridgeEastHalf = transposed(bridgeSouthHalf);
export const bridgeDown = transposed(bridgeAcross);
