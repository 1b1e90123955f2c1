/** Bad input or usage that is about no one file. */
export class UsageError extends Error {}

/** One line on standard error. Text from files could otherwise hold commands for the terminal. */
export function tell(message: string): void {
  console.error(message.trim().replace(/\p{Cc}+/gu, ' '));
}
