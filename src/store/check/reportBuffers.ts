import type { Report } from '../../check/report';

/** What passes between threads without a copy. Apart from `check/report.ts`, so that the relay loads no solver. */
export const reportBuffers = ({ shades, lostShades, searched }: Report): ArrayBufferLike[] =>
  [shades, lostShades, searched].flatMap((each) =>
    [...(each?.values() ?? [])].map(({ cells }) => cells.buffer),
  );
