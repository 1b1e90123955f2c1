import type { ReactNode } from 'react';

export function TerrainOptions(): ReactNode {
  return null;
}
