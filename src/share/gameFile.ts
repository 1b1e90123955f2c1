import { toBase64 } from '../formats/base64';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { baked } from '../level/rules/baked';
import { usedTypes } from '../level/properties/statedDefaults';
import { packGame, type SharedGame } from '../player/pack';
import type { Art } from '../render/art';
import { artStripper, withoutUnseenArt } from './gameArt';
import { pixelsOnly } from './images/pixelsOnly';
import { editionFor, SCRIPTS } from './playerScript';
import { NeutralPaths, withNeutralPaths } from './privatePaths';

const asText = (text: string): string => text.replace(/[&<>\p{Cc}]/gu, (mark) => `&#${mark.charCodeAt(0)};`);

/** The page may run its own script, and can ask the network for nothing. */
const policyOf = (scriptHash: string): string =>
  `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:`;

/** The game as one page that needs nothing else. Apart from the title, users' data is in it only as base64. */
export async function gameFile(game: SharedGame, art: Art): Promise<Uint8Array> {
  const { title, start, levels: whole, stages, music, sprites } = game;
  const { script, scriptHash, style } = await SCRIPTS[editionFor([...whole.values()])]();
  const strip = artStripper(art);
  const levels = new Map<ProjectPath, Level>();
  const paths = new NeutralPaths(whole.keys());
  for (const [path, level] of whole) {
    const bare = { ...(await strip(withoutUnseenArt(baked(level)))), types: usedTypes(level) };
    levels.set(paths.path(path), withNeutralPaths(bare, path, paths));
  }
  const byNeutralPath = <Value>(values: ReadonlyMap<ProjectPath, Value>): Map<ProjectPath, Value> =>
    new Map([...values].map(([path, value]) => [paths.path(path), value]));
  const pack = await packGame({
    ...game,
    sprites: {
      ...sprites,
      path: undefined,
      bytes: sprites.bytes && (await pixelsOnly(art, sprites.bytes, sprites.colourKey)),
      colourKey: undefined,
    },
    start: paths.path(start),
    levels,
    stages: byNeutralPath(stages),
    music: byNeutralPath(music),
  });
  return new TextEncoder().encode(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(scriptHash)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Tilewalk">
<link rel="icon" href="data:,">
<title>${asText(title)}</title>
<style>${style}</style>
<body>
<noscript>This game needs JavaScript.</noscript>
<template>${toBase64(pack)}</template>
<script>${script}</script>
</html>
`);
}
