// Tokens in git's configuration, which is a credential file only when it holds one.
const IN_URL = /(?<=https?:\/\/)(?:[^/@\s:]*:[^/\s]*|[^/@\s]{20,})(?=@)/;
// The sandbox's library takes a pattern as text, with no flags.
const IN_HEADER = String.raw`(?<=(?i:extraheader)[ \t]{0,8}=[ \t]{0,8}"?[\w-]{1,64}:[ \t]{0,8})[^\s"][^"\n]*`;
const AS_VALUE = String.raw`(?<=(?i:token|password|smtppass)[ \t]{0,8}=[ \t]{0,8}"?)[^\s"]+`;

/** Its one group is the token. */
export const GIT_TOKEN: RegExp = new RegExp(`(${IN_URL.source}|${IN_HEADER}|${AS_VALUE})`);

/** A repository's, a submodule's, a bare one's or the person's own, and copies such as `config.set-aside`. */
const CONFIG = /(?:(?:\.git\/(?:(?:modules|worktrees)\/.+\/)?|\.git)config(?:[.~][^/]*)?|\/git\/?config)$/i;

/** A larger one is not looked through, and counts as holding a token. */
export const MAX_GIT_CONFIG_BYTES = 256 * 1024;

export function isGitConfig(path: string): boolean {
  return CONFIG.test(path);
}

/** `content` is the whole file, or more of it than `MAX_GIT_CONFIG_BYTES`. */
export function holdsGitToken(path: string, content: Buffer): boolean {
  return isGitConfig(path) && (content.length > MAX_GIT_CONFIG_BYTES || GIT_TOKEN.test(content.toString()));
}
