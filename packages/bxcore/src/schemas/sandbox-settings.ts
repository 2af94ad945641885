import { z } from "zod";
import { HostPattern, PathPattern } from "./scope.ts";
import { expecting, oneOrMore, SecretFile, Span, table, VariableName, word } from "./written.ts";

/** `[sandbox]` in `brokerd.toml`. */
export const SandboxSettings = table(
  {
    /** More folders and files to open for reading, such as a toolchain that `PATH` does not lead to. */
    toolchain: oneOrMore(PathPattern).optional(),
    env: z
      .record(VariableName, z.string(expecting("text in quotes")), expecting('a table, such as { CI = "1" }'))
      .optional(),
    /** Variables that keep the value that they have outside. */
    pass_env: oneOrMore(VariableName).optional(),
    unix_sockets: z.boolean(expecting("true or false, without quotes")).optional(),
    /** Hosts whose TLS the proxy leaves alone, for WebSockets, pinned certificates and client certificates. */
    tunnel: oneOrMore(HostPattern).optional(),
    /** How long a connection is held at a gate before it fails. */
    hold: Span.optional(),
  },
  "[sandbox]",
);
export type SandboxSettings = z.infer<typeof SandboxSettings>;

/** `[[credential]]`: a key that the proxy adds to requests for one host. */
export const Credential = table(
  {
    host: HostPattern.refine(
      ({ subdomains, port }) => !subdomains && port !== "*",
      'must be one host, with no "*"',
    ),
    secret_file: SecretFile,
    /** Default: `Authorization`. */
    header: z
      .string(expecting("a header's name in quotes"))
      .regex(/^[\w-]{1,100}$/, 'must be the name of a header, such as "x-api-key"')
      .optional(),
    /** Default: `basic` with a `user`, `plain` with a `header`, and otherwise `bearer`. */
    scheme: word(["bearer", "basic", "plain"]).optional(),
    user: z
      .string(expecting("a name in quotes"))
      .regex(/^[^:]*$/, 'must not hold ":"')
      .optional(),
    /** Variables that get a stand-in value inside, for programs that will not start without one. */
    env: oneOrMore(VariableName).optional(),
  },
  "[[credential]]",
);
export type Credential = z.infer<typeof Credential>;
