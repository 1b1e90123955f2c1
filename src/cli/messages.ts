/** Bad input or usage that is about no one file. */
export class UsageError extends Error {}

/** One line on standard error. Text from files could otherwise hold commands for the terminal. */
export function tell(message: string): void {
  console.error(message.trim().replace(/\p{Cc}+/gu, ' '));
}

/** One line of results on standard output, as safe for a terminal as `tell`. */
export function say(line: string): void {
  console.log(line.replace(/\p{Cc}+/gu, ' '));
}

export const BAD_INPUT = 2;

/** The exit code for a level that has problems or is not solved. */
export const FALLS_SHORT = 1;

/** Told once the command has done its work. Bad input gets its one line, and none of these. */
export const warnings = new Set<string>();
