import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { useStore } from '../../src/store/store';

// happy-dom would ask whatever listens on localhost. A test that needs a file stubs `fetch` itself.
vi.hoisted(() => {
  globalThis.fetch = (url) => Promise.reject(new Error(`A test fetched ${url}`));
});

// happy-dom has no Web Audio. A journey listens to the sounds.
vi.mock('../../src/runtime/sound');

afterEach(() => {
  cleanup();
  useStore.setState(useStore.getInitialState(), true);
});
