/** Bad input or usage that is about no one file. */
export class UsageError extends Error {}

/** Commands for the terminal, and marks that turn the rest of a line round. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu;

/** One line on standard error. Text from files could otherwise hold commands for the terminal. */
export function tell(message: string): void {
  console.error(message.trim().replace(UNSAFE, ' '));
}

/** One line of results on standard output, as safe for a terminal as `tell`. */
export function say(line: string): void {
  console.log(line.replace(UNSAFE, ' '));
}

/** One line of JSON, with all that is unsafe escaped. */
export function sayJson(value: object): void {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value).replace(UNSAFE, (marks) => Array.from(marks, escaped).join('')));
}

export const BAD_INPUT = 2;

/** The exit code for a level that has problems or is not solved. */
export const FALLS_SHORT = 1;

/** Told once the command has done its work. Bad input gets its one line, and none of these. */
export const warnings = new Set<string>();
