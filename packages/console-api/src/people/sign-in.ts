import type { SignIn } from "../http/app.ts";
import type { Settings } from "../settings.ts";
import type { World } from "../world.ts";
import { createAuth } from "./auth.ts";
import { authRoutes } from "./auth-routes.ts";
import { identifyWith } from "./identify.ts";
import { countAdmins } from "./members.ts";
import { peopleRoutes } from "./routes.ts";

export function teamSignIn(world: World, { url, oidc, proxies }: Settings, secret: string): SignIn {
  const auth = createAuth(world, url, secret, oidc);
  return {
    identify: identifyWith(world.db, auth),
    methods: oidc ? ["password", "oidc"] : ["password"],
    setupPending: async () => (await countAdmins(world.db)) === 0,
    routes: peopleRoutes(world, url).route("/", authRoutes(world, auth, proxies)),
  };
}
