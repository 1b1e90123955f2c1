import type { ReactNode } from 'react';

export function ObjectsPanel(): ReactNode {
  return null;
}
