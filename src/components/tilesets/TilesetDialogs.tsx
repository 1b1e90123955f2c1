import type { ReactNode } from 'react';

export function TilesetDialogs(): ReactNode {
  return null;
}
