import type { ReactNode } from 'react';

export function TerrainButton(): ReactNode {
  return null;
}
