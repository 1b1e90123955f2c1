/** The time of one frame, which also collects when the picture will next change by itself. */
export class FrameClock {
  /** Infinite while nothing that was drawn is animated. */
  nextChange = Infinity;

  /**
   * @param isLive Whether a frame will follow at `nextChange`, so that work can be left for it.
   * @param isStill Whether animations rest on their first frame.
   */
  constructor(
    readonly time: number,
    readonly isLive = false,
    readonly isStill = false,
  ) {}

  /**
   * Which of a looping run of frames shows now, given their durations in milliseconds. As in Tiled, the run
   * stops for good at a frame without a duration.
   */
  frameOf(durations: readonly number[]): number {
    if (durations.length < 2 || this.isStill) return 0;
    const stop = durations.findIndex((duration) => !(duration > 0));
    const played = stop < 0 ? durations : durations.slice(0, stop);
    const total = played.reduce((sum, duration) => sum + duration, 0);
    if (stop >= 0 && this.time >= total) return stop;
    let end = this.time - (this.time % total);
    const index = durations.findIndex((duration) => (end += duration) > this.time);
    this.changesAt(end);
    return Math.max(0, index);
  }

  changesAt(time: number): void {
    this.nextChange = Math.min(this.nextChange, time);
  }
}
