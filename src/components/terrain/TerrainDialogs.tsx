import type { ReactNode } from 'react';

export function TerrainDialogs(): ReactNode {
  return null;
}
