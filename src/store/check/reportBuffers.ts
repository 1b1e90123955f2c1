import type { Report } from '../../check/report';

/** What passes between threads without a copy. Apart from `check/report.ts`, so that the relay loads no solver. */
export const reportBuffers = ({ shades, searched }: Report): ArrayBufferLike[] =>
  [shades, searched].flatMap((each) => [...(each?.values() ?? [])].map(({ cells }) => cells.buffer));
