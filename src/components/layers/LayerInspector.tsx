import type { ReactNode } from 'react';

export function LayerInspector(): ReactNode {
  return null;
}
