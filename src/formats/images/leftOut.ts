import { imageFormat, imageSize } from '../image';

/** What a file that has been decoded holds and its picture lacks, in words that follow the file's name and a colon. */
export async function leftOutOf(bytes: Uint8Array): Promise<string | undefined> {
  const size = imageFormat(bytes) === 'svg' && imageSize(bytes);
  if (!size) return undefined;
  const { leftOut } = (await import('./svgText')).drawingOf(bytes, size);

  const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);
  const [parts, remedies] = [leftOut.map(({ name }) => name), leftOut.map(({ remedy }) => remedy)];
  return parts.length > 0
    ? `drawn without ${listed(parts)}. In the program that made it, ${listed(remedies)}`
    : undefined;
}
