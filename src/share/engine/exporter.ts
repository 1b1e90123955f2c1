import type { Exporter } from '../exporter';

export const PHASER: Exporter = {
  name: 'phaser',
  label: 'JSON for Phaser',
  extensions: ['json'],
  takes: ['map'],
  write: async ({ level, path, art }) => (await import('./bundle')).engineBundle(level, path, art),
  caveats: async (level) => (await import('./caveats')).engineCaveats(level),
};
