/** Some chat programs refuse a longer message. */
const SAFE_LENGTH = 2000;

const OWN_COMPUTER = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])\.?$/;
const OWN_NETWORK =
  /^(10(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.*\.local|[^.:]+|\[f[cde].*)$/;

/** Why a link may not reach a friend: a sentence for each reason. */
export function linkWarnings(link: string): string[] {
  const { hostname } = new URL(link);
  const where = OWN_COMPUTER.test(hostname)
    ? [`This link points at ${hostname || 'a file'}, so it works only on this computer.`]
    : OWN_NETWORK.test(hostname)
      ? [`This link points at ${hostname}, so it works only on your own network.`]
      : [];
  const length = `With ${link.length.toLocaleString('en')} characters it is too long for many chat and mail programs.`;
  return link.length < SAFE_LENGTH ? where : [...where, length];
}
