import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';
import { useStore } from '../../src/store/store';

afterEach(() => {
  cleanup();
  useStore.setState(useStore.getInitialState(), true);
});
