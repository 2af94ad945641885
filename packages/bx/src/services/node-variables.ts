/** Each makes Node run code from a file that it names, and a project can set them. */
export const NODE_VARIABLES: readonly string[] = ["NODE_OPTIONS", "NODE_COMPILE_CACHE"];

/**
 * A service outlives the command that started it, and serves every project. Asking to pass the variables on
 * gains a project nothing: it passes only what this process has obeyed already.
 */
export function serviceEnv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (env.BX_PASS_NODE_ENV === "true") return env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !NODE_VARIABLES.includes(name)));
}
