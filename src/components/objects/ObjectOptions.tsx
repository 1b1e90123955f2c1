import type { ReactNode } from 'react';

export function ObjectOptions(): ReactNode {
  return null;
}
