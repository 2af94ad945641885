export const PASSWORD = "a password for tests";

export interface Reply {
  readonly status: number;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever came back
  readonly body: any;
}

/** What a browser at the console's page would send, or with a token what `bx` would. */
export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;
  id = "";
  email = "";

  constructor(url: string, headers: Record<string, string> = { origin: url }) {
    this.url = url;
    this.headers = headers;
  }

  /** The same person at another instance, or with other headers. */
  at(url: string, headers: Record<string, string> = {}): Client {
    return Object.assign(new Client(url, { ...this.headers, ...headers }), {
      id: this.id,
      email: this.email,
    });
  }

  async fetch(method: string, path: string, body?: unknown): Promise<Response> {
    const response = await fetch(new URL(path, this.url), {
      method,
      redirect: "manual",
      headers: { ...(body !== undefined && { "content-type": "application/json" }), ...this.headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    if (cookies.length > 0)
      this.headers.cookie = cookies.filter((cookie) => !cookie?.endsWith("=")).join("; ");
    return response;
  }

  async send(method: string, path: string, body?: unknown): Promise<Reply> {
    const response = await this.fetch(method, path, body);
    return { status: response.status, body: await response.json() };
  }

  /** The body of a 200. Anything else throws. */
  async ok(method: string, path: string, body?: unknown): Promise<Reply["body"]> {
    const reply = await this.send(method, path, body);
    if (reply.status !== 200)
      throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  get(path: string): Promise<Reply["body"]> {
    return this.ok("GET", path);
  }

  post(path: string, body: unknown = {}): Promise<Reply["body"]> {
    return this.ok("POST", path, body);
  }

  async signIn(email: string, password: string = PASSWORD): Promise<this> {
    const { user } = await this.post("/api/auth/sign-in/email", { email, password });
    return Object.assign(this, { id: user.id, email });
  }

  async approveDevice(userCode: string): Promise<void> {
    await this.get(`/api/auth/device?user_code=${userCode}`);
    await this.post("/api/auth/device/approve", { userCode });
  }

  /** Goes through the device flow, as `bx login` does. */
  async terminal(): Promise<Client> {
    const program = new Client(this.url, {});
    const { device_code, user_code } = await program.post("/api/auth/device/code", { client_id: "bx" });
    await this.approveDevice(user_code);
    const grant_type = "urn:ietf:params:oauth:grant-type:device_code";
    const { access_token } = await program.post("/api/auth/device/token", {
      grant_type,
      device_code,
      client_id: "bx",
    });
    return new Client(this.url, { authorization: `Bearer ${access_token}` });
  }
}
