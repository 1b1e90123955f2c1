import type { Exporter } from '../exporter';

export const PHASER: Exporter = {
  name: 'phaser',
  label: 'JSON for Phaser',
  about: 'The map with its images and a layer of what blocks, which Phaser and Excalibur load as it is.',
  extensions: ['json'],
  takes: ['map'],
  write: async ({ level, out, art }) => (await import('./bundle')).engineBundle(level, out, art),
  caveats: async (level) => (await import('./caveats')).engineCaveats(level),
};
