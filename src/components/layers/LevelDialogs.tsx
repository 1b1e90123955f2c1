import type { ReactNode } from 'react';

export function LevelDialogs(): ReactNode {
  return null;
}
