import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { useStore } from '../../src/store/store';

// happy-dom has no Web Audio. A journey listens to the sounds.
vi.mock('../../src/runtime/sound');

afterEach(() => {
  cleanup();
  useStore.setState(useStore.getInitialState(), true);
});
