import type { ReactNode } from 'react';

export function TerrainPanel(): ReactNode {
  return null;
}
