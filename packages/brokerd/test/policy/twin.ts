// The decision again, slowly and with no index, straight from docs/grants.md. It shares no code with the real one.
const RANK = { public: 0, private: 1, secret: 2, allow: 0, ask: 1, deny: 2 };
const READS = ["read_file", "list_dir", "search"];
const WRITES = ["write_file", "edit_file"];

const segment = (glob) => glob.replaceAll(".", "\\.").replaceAll("?", "[^/]").replaceAll("*", "[^/]*");
const pattern = (glob) =>
  glob
    .split("/")
    .filter(Boolean)
    .map((part) => (part === "**" ? "(/[^/]+)*" : `/${segment(part)}`))
    .join("");

function hostFits(written, { host, port, private: isPrivate }) {
  const [name, only] = written.split(":");
  if (only === undefined ? ![80, 443].includes(port) : only !== "*" && Number(only) !== port) return 0;
  if (name.startsWith("*")) return host.endsWith(name.slice(1)) ? (isPrivate ? 1 : 2) : 0;
  return name === host ? 2 : 0;
}

/** 0: does not match. 1: binds, but gives no access. 2: matches. */
function fit(grant, { path, url, arguments: args }, nowMs) {
  if (grant.expires?.getTime() <= nowMs) return 0;
  if (grant.args && !grant.args.region.includes(args.region)) return 0;
  if (!grant.paths && !grant.hosts) return url?.private ? 1 : 2;
  if (path) return grant.paths?.some((glob) => new RegExp(`^${pattern(glob)}(/|$)`).test(path.real)) ? 2 : 0;
  if (!url || !grant.hosts) return 0;
  const route = new URL(url.href).pathname.replace(/\/$/, "");
  if (grant.routes && !grant.routes.some((one) => new RegExp(`^${pattern(one.slice(4))}$`).test(route)))
    return 0;
  return Math.max(...grant.hosts.map((host) => hostFits(host, url)));
}

const names = (grant, tool) =>
  grant.tool.some((one) => (one.endsWith(".*") ? tool.startsWith(one.slice(0, -1)) : one === tool));

function labelFor(grant, tool) {
  const fallback = WRITES.includes(tool)
    ? { class: "public", untrusted: false }
    : { class: "private", untrusted: true };
  return { ...fallback, ...grant.result };
}

export function twinDecide(grants, call, state, nowMs) {
  const { tool } = call;
  const inScope = grants
    .filter((grant) => fit(grant, call, nowMs) > 0)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const own = inScope.filter((grant) => names(grant, tool));
  const onFiles = [...READS, ...WRITES].includes(tool) ? inScope : [];
  const reading = onFiles.filter((grant) => names(grant, "read_file"));
  const labelling = onFiles.filter((grant) => names(grant, "read_file") || names(grant, "search"));
  const first = (list, mode) => inScope.find((grant) => list.includes(grant) && grant.mode === mode);

  const denying = first([...own, ...reading], "deny");
  if (denying) return { outcome: "denied", reason: "denied_by_grant", grant: denying.name };
  const opening = own.filter((grant) => fit(grant, call, nowMs) === 2);
  if (opening.length === 0) return { outcome: "denied", reason: "no_grant" };

  const local = READS.includes(tool);
  const serving = opening.filter(
    (grant) => RANK[state.taint] <= RANK[grant.max_taint ?? (local ? "secret" : "private")],
  );
  if (serving.length === 0) return { outcome: "denied", reason: "taint_too_high", grant: opening[0].name };
  const stance = (grant) => (state.untrusted ? (grant.when_untrusted ?? (local ? "allow" : "ask")) : "allow");
  const [laxest] = serving.toSorted((a, b) => RANK[stance(a)] - RANK[stance(b)]);
  if (stance(laxest) === "deny")
    return { outcome: "denied", reason: "untrusted_session", grant: laxest.name };

  const asking = first([...own, ...(["search", "edit_file"].includes(tool) ? reading : [])], "ask");
  const gates = [...(asking ? ["own"] : []), ...(stance(laxest) === "ask" ? ["taint"] : [])];
  const labels = own.map((grant) => labelFor(grant, tool));
  if (tool !== "write_file") {
    const lent = labelling
      .filter((grant) => grant.mode !== "deny")
      .map((grant) => labelFor(grant, "read_file"));
    labels.push(...lent.map((label) => (tool === "edit_file" ? { class: label.class } : label)));
    if (call.path?.real.endsWith("/.env")) labels.push({ class: "secret" });
  }
  const label = {
    class: labels.map((one) => one.class).sort((a, b) => RANK[b] - RANK[a])[0],
    untrusted: labels.some((one) => one.untrusted),
  };
  return { outcome: gates.length > 0 ? "pending" : "allowed", gates, label, grant: (asking ?? laxest).name };
}
