import type { ReactNode } from 'react';

export function Minimap(): ReactNode {
  return null;
}
