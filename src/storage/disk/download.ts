/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000;

export function download(name: string, bytes: Uint8Array | Blob): void {
  // Without this type some browsers add an extension of their own.
  const href = URL.createObjectURL(
    new Blob([bytes instanceof Blob ? bytes : bytes.slice()], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
