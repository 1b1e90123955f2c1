/** After a stall the game goes on from where it was seen, and does not rush to catch up. */
const LONGEST_FRAME_MS = 200;

/** Calls `onFrame` with the milliseconds since the last frame, until the returned function is called. */
export function startLoop(onFrame: (ms: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const ms = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
    last = now;
    onFrame(ms);
  });
  return () => cancelAnimationFrame(request);
}
